package shell

import (
	"bytes"
	"path/filepath"
	"time"

	"gridwork/fileio/source"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell/watch"
)

const pollInterval = time.Second

// reloading keeps a [Reloader] up to date with the files that go with its document.
type reloading struct {
	files watch.Files
	stop  func() // the next poll, or the one under way
}

// PickFile asks for a file that belongs in the document, such as a tile sheet, and reads it.
func (w *Window) PickFile(picked func(source.File)) {
	w.app.picker.pickToRead(w, func(file source.File, path string) {
		if path != "" {
			w.reloading.files = w.reloading.files.Picking(path, file.Data)
			w.pollLater()
		}
		picked(file)
	})
}

// reloadNow comes before a write, so that a change of a moment ago is not undone.
func (w *Window) reloadNow() {
	if _, ok := w.view.(Reloader); ok && len(w.writes.jobs) == 0 {
		w.reload(w.reloading.files.Poll(w.file.Claim))
	}
}

func (w *Window) reload(files watch.Files, changes []watch.Change) {
	w.reloading.files = files
	for _, change := range changes {
		if bytes.Equal(change.Data, change.Before) {
			continue
		}
		name := filepath.Base(change.Path)
		used := w.view.(Reloader).Reload(source.File{Name: name, Data: change.Data}, change.Before)
		if used {
			w.reloading.files = w.reloading.files.Using(change)
			w.Notify(Notice{Text: tr.F("Reloaded %s", name)})
			w.Autosave()
		}
	}
	w.pollLater()
}

func (w *Window) stopPolling() {
	if w.reloading.stop != nil {
		w.reloading.stop()
	}
}

// pollLater goes round tasks, each of which would refresh the window's actions.
func (w *Window) pollLater() {
	w.stopPolling()
	if _, ok := w.view.(Reloader); !ok {
		return
	}
	executor := w.app.executor
	w.reloading.stop = executor.After(pollInterval, func() {
		files, claim, wanted := w.reloading.files, w.file.Claim, true
		w.reloading.stop = func() { wanted = false }
		executor.Go(func() {
			files, changes := files.Poll(claim)
			executor.Do(func() {
				if wanted {
					w.reload(files, changes)
				}
			})
		})
	})
}
