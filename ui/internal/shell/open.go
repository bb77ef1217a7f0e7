package shell

import (
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell/store"
	"gridwork/ui/internal/widgets"
)

// Open opens a file: in this window if it is of the window's kind, or else in a new one.
func (w *Window) Open(path string) { w.app.open(w.frame, w, path) }

// OpenDocument opens a document that is in no file, in a new window of its part. This window stays
// as it is, and is what closing the new one comes back to on a phone.
func (w *Window) OpenDocument(document fileio.Document) *Window {
	file := origin{name: stem(w.documentName()), unsaved: true}
	opened := w.app.newWindow(document.Kind())
	opened.view.Load(document, false, func(show func()) { opened.adopt(file, show) })
	return opened
}

// PickFile asks for a file that belongs in the document, such as a tile sheet, and reads it.
func (w *Window) PickFile(picked func(source.File)) {
	w.app.picker.pickToRead(w, func(file source.File, _ string) { picked(file) })
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// open reads a file for the picker, the recent files or a drop. If that fails, nothing changes but a notice.
func (a *App) open(from *frame, into *Window, path string) {
	run(from, Task[fileio.Opened]{
		Label: tr.F("Opening %s…", filepath.Base(path)),
		Work: func(context.Context, func(float64)) (fileio.Opened, error) {
			return fileio.ReadFile(path, source.Detect)
		},
		Done: func(opened fileio.Opened, err error) {
			if err != nil {
				from.Fail(tr.T("The file could not be opened"), err)
			} else {
				a.present(into, path, opened)
			}
		},
	})
}

func (a *App) openDropped(from *frame, into *Window, uris []fyne.URI) {
	if len(uris) > 1 || from.busy() {
		into = nil // each gets a window of its own
	}
	for _, uri := range uris {
		if uri.Scheme() == "file" {
			a.open(from, into, uri.Path())
		} else {
			from.Fail(tr.T("The file could not be opened"), errNotLocal())
		}
	}
}

// present is where every opened file ends up, whichever way it came.
func (a *App) present(into *Window, path string, opened fileio.Opened) {
	path, _ = filepath.Abs(path) // it was just read, so the working folder exists
	file := origin{stamps: opened.Stamps, newer: opened.Newer, name: stem(filepath.Base(path))}
	if opened.SaveName != "" {
		file.path = fileio.Folder(filepath.Dir(path)).Path(opened.SaveName)
	}
	kind := opened.Document.Kind()
	a.remember(path, kind)

	if other := a.windowOf(file.path); other != nil && other != into {
		other.raise() // two windows on one file would undo each other's saves
		return
	}
	w := into
	if w == nil || w.closed || w.part.Kind != kind {
		w = a.newWindow(kind)
	}
	w.view.Load(opened.Document, false, func(show func()) {
		w.confirmLeaving(func() {
			w.adopt(file, show)
			w.mentionFindings(opened.Findings)
			w.offerRecovery()
		})
	})
}

func (a *App) windowOf(path string) *Window {
	for _, w := range a.windows {
		if path != "" && w.file.path == path {
			return w
		}
	}
	return nil
}

func (w *Window) mentionFindings(findings []source.Finding) {
	const mostShown = 4
	if len(findings) == 0 {
		return
	}
	var lines []string
	for _, finding := range findings[:min(len(findings), mostShown)] {
		lines = append(lines, describe(finding))
	}
	w.Notify(Notice{
		Tone:   Warning,
		Text:   tr.N(len(findings), "The file was opened with %d remark", "The file was opened with %d remarks"),
		Detail: strings.Join(lines, "\n"),
	})
}

// resume continues autosaved work, in a new window unless one is given.
func (a *App) resume(from *frame, into *Window, work store.Autosave) {
	slot, document, err := a.store.Resume(work)
	if err != nil {
		from.Fail(tr.T("The work could not be brought back"), err)
		a.refreshHome()
		return
	}
	w := into
	if w == nil {
		w = a.newWindow(work.Kind)
	}
	w.view.Load(document, true, func(show func()) {
		w.autosave.take(slot)
		w.adopt(origin{path: work.Path, stamps: work.Stamps, newer: work.Newer, unsaved: work.Modified}, show)
	})
	a.refreshHome()
}

// offerRecovery asks whether to go on from the changes to this very file that a crash left behind.
func (w *Window) offerRecovery() {
	if w.part.isGame() || w.file.path == "" {
		return
	}
	for _, work := range w.app.store.Autosaves() {
		if work.Path != w.file.path {
			continue
		}
		w.Ask(widgets.Question{
			Title:   tr.T("Recover unsaved changes?"),
			Message: tr.F("Gridwork ended before your changes to %s were saved. It kept a copy of them (%s).", w.documentName(), timeLabel(work.Time)),
			Choices: []widgets.Choice{
				{Label: tr.T("Discard"), Role: widgets.Destructive, Run: func() { work.Discard(); w.app.refreshHome() }},
				{Label: tr.T("Later"), Role: widgets.Cancelling},
				{Label: tr.T("Recover"), Role: widgets.Default, Run: func() { w.app.resume(w.frame, w, work) }},
			},
		})
		return
	}
}

// mentionRecovery stands in for the home window's list, when the program was started on other files.
func (w *Window) mentionRecovery() {
	for _, work := range w.app.store.Autosaves() {
		if !w.app.part(work.Kind).isGame() && w.app.windowOf(work.Path) == nil {
			w.Notify(Notice{
				Tone: Warning, Text: tr.T("A scenario has unsaved changes from last time"),
				ButtonLabel: tr.T("Recover"), OnButton: func() { w.app.resume(w.frame, nil, work) },
			})
			return
		}
	}
}
