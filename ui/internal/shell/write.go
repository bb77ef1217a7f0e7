package shell

import (
	"bytes"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/widgets"
)

// writeJob is a save or an export: the files are made, what they would replace is asked about, and they are written.
type writeJob struct {
	saveTarget
	own   bool // the files are the document's, so unchanged ones are replaced unasked
	label string
	files func(context.Context, func(float64)) ([]source.File, error)
	retry func() // after the encoding has been changed; may be nil
	done  func(written fileio.Stamps)
}

// writeQueue makes a window's writes follow each other, so that each sees the files as the last one left them.
type writeQueue struct {
	active  bool
	waiting []writeJob
	then    func() // put off until a save has succeeded
}

// afterSaving does something that would cancel a save once that is on disk. If the save
// fails or asks a question, it is not done, as the user must see that.
func (w *Window) afterSaving(then func()) {
	if w.saving() {
		w.writes.then = then
	} else {
		then()
	}
}

func (w *Window) saving() bool {
	return slices.ContainsFunc(w.tasks, func(t *runningTask) bool { return t.saves })
}

// awaitWrites blocks until what is being written is on disk.
func (w *Window) awaitWrites() {
	for _, t := range w.tasks {
		if t.unstoppable {
			t.wait()
		}
	}
}

func (w *Window) write(job writeJob) {
	w.writes.then = nil
	if !w.writes.active && !w.saving() {
		w.writes.waiting = nil // they were behind a save that did not go through
	}
	w.prepare(job)
}

func (w *Window) prepare(job writeJob) {
	if w.writes.active || job.own && w.saving() {
		w.writes.waiting = append(w.writes.waiting, job)
		return
	}
	run(w.frame, Task[[]source.File]{Label: job.label, Work: job.files, saves: job.own, Done: func(files []source.File, err error) {
		switch {
		case err != nil:
			w.writeFailed(job, err)
		case w.writes.active:
			w.writes.waiting = append(w.writes.waiting, job)
		default:
			w.confirmReplacing(job, files, func() { w.commit(job, files) })
		}
	}})
}

func (w *Window) confirmReplacing(job writeJob, files []source.File, replace func()) {
	dir := fileio.Folder(filepath.Dir(job.path))
	var changed, unrelated []string
	for _, file := range files {
		state := w.file.stamps.State(dir.Path(file.Name))
		switch {
		case state == fileio.Absent, state == fileio.Unchanged && job.own, holds(dir, file):
		case job.confirmed && dir.Path(file.Name) == job.path:
		case state == fileio.Changed && job.own:
			changed = append(changed, file.Name)
		default:
			unrelated = append(unrelated, file.Name)
		}
	}
	var reasons []string
	if len(changed) > 0 {
		reasons = append(reasons, tr.F("Changed by another program since you opened or saved: %s.", strings.Join(changed, ", ")))
	}
	if len(unrelated) > 0 {
		reasons = append(reasons, tr.F("Already in the folder: %s.", strings.Join(unrelated, ", ")))
	}
	if w.file.newer && job.path == w.file.path {
		reasons = append(reasons, tr.F("%s is from a newer version of Gridwork. What this version doesn't know of it will be lost.", w.documentName()))
	}
	if len(reasons) == 0 {
		replace()
		return
	}
	choices := []widgets.Choice{{Label: tr.T("Replace"), Role: widgets.Destructive, Run: replace}, widgets.Cancel()}
	if job.own {
		choices = append(choices, widgets.Choice{Label: tr.T("Save As…"), Role: widgets.Default, Run: w.SaveAs})
	}
	w.writes.then = nil
	w.Ask(widgets.Question{Title: tr.T("Replace what is on disk?"), Message: strings.Join(reasons, "\n"), Choices: choices})
}

// holds reports whether writing a file would change nothing.
func holds(dir fileio.Folder, file source.File) bool {
	if info, err := dir.Stat(file.Name); err != nil || info.Size() != int64(len(file.Data)) {
		return false
	}
	data, err := source.ReadCompanion(dir, file.Name)
	return err == nil && bytes.Equal(data, file.Data)
}

func (w *Window) commit(job writeJob, files []source.File) {
	dir, generation := fileio.Folder(filepath.Dir(job.path)), w.generation
	w.writes.active = true
	run(w.frame, Task[fileio.Stamps]{
		Label: job.label, unstoppable: true, saves: job.own,
		Work: func(context.Context, func(float64)) (fileio.Stamps, error) {
			err := dir.Write(files...)
			written := fileio.Stamps{}
			for _, file := range files {
				written.Note(dir.Path(file.Name))
			}
			return written, err
		},
		Done: func(written fileio.Stamps, err error) {
			waiting := w.writes.waiting
			w.writes.active, w.writes.waiting = false, nil
			then := w.writes.then
			w.writes.then = nil
			if err != nil {
				w.writeFailed(job, err)
			} else if generation == w.generation && !w.closed {
				job.done(written)
			}
			for _, next := range waiting {
				if generation == w.generation && !w.closed {
					w.prepare(next)
				}
			}
			if then != nil && err == nil && !w.closed {
				w.afterSaving(then)
			}
		},
	})
}
