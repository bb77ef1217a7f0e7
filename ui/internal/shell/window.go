package shell

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/history"
	"gridwork/fileio"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell/lifecycle"
	"gridwork/ui/internal/shell/store"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// Window holds a view, and takes its document through New, Open, Save and Close.
type Window struct {
	*frame
	part     Part
	view     View
	file     origin
	autosave *autosaver
	writes   writeQueue

	generation int // counts the documents that the window has held
}

// origin is a document's tie to the user's file.
type origin struct {
	path    string // that Save writes; empty until there is one
	name    string // to suggest, for a document that was imported
	stamps  fileio.Stamps
	newer   bool
	saved   history.Revision // the one that was opened or last saved
	unsaved bool             // not even that one is in a file
}

func (a *App) newWindow(kind fileio.Kind) *Window {
	w := &Window{part: a.part(kind)}
	w.frame, w.autosave = &frame{app: a, owner: w}, &autosaver{window: w}
	w.open(w.part.Size, w.build)
	a.windows = append(a.windows, w)
	bind.Watch(w.view.Status(), func(lifecycle.Status) { w.changed() })
	return w
}

func (w *Window) build() fyne.CanvasObject {
	w.view = w.part.NewView(w)
	w.file.saved = w.status().Revision
	w.updateTitle()
	toolbar := widgets.NewPanel(theme.Surface, w.installActions())
	return container.NewBorder(widgets.Column(0, toolbar, widget.NewSeparator()), nil, nil, nil, w.view.Content())
}

func (w *Window) keyboard() fyne.Focusable { return w.view.Keyboard() }

func (w *Window) dropped(uris []fyne.URI) { w.app.openDropped(w.frame, w, uris) }

// View returns the window's view.
func (w *Window) View() View { return w.view }

// App returns the program that the window is in.
func (w *Window) App() *App { return w.app }

// Store returns the app's storage, for statistics and a part's own options.
func (w *Window) Store() *store.Store { return w.app.store }

// Settings returns the settings that all parts share.
func (w *Window) Settings() Settings { return bind.Get(w.app.settings) }

// Path returns the file that Save writes, or "" if there is none yet.
func (w *Window) Path() string { return w.file.path }

// Title returns the window's title: the file, with a star if it has unsaved changes, and the part.
func (w *Window) Title() string { return w.window.Title() }

// Modified reports whether the document differs from what was opened or last saved.
func (w *Window) Modified() bool {
	return (w.file.unsaved || w.status().Revision != w.file.saved) && w.view.Document() != nil
}

// Autosave asks for an autosave soon, after a change that the status doesn't show, such as a clock's.
func (w *Window) Autosave() { w.autosave.schedule() }

// Replace puts a new, unnamed document in the window by calling start, once
// the user has agreed to part with the present one.
func (w *Window) Replace(start func()) {
	w.confirmLeaving(func() { w.adopt(origin{}, start) })
}

func (w *Window) adopt(file origin, show func()) {
	w.generation++
	w.cancelTasks()
	w.notices.clear()
	show()
	file.saved = w.status().Revision
	w.file = file
	w.changed()
	w.restoreFocus()
}

func (w *Window) status() lifecycle.Status { return bind.Get(w.view.Status()) }

func (w *Window) changed() {
	if !w.closed {
		w.updateTitle()
		w.actions.Refresh()
		w.autosave.schedule()
	}
}

func (w *Window) documentName() string {
	switch {
	case w.file.path != "":
		return filepath.Base(w.file.path)
	case w.file.name != "":
		return w.file.name
	}
	return tr.T("Untitled")
}

func (w *Window) updateTitle() {
	title := w.part.Title
	if w.file.path != "" || !w.part.isGame() {
		title = w.documentName() + " – " + title
		if w.Modified() {
			title = "*" + title
		}
	}
	title += " – Gridwork"
	if title != w.window.Title() {
		w.window.SetTitle(title)
	}
}

// confirmLeaving is the one place that asks about work that is about to be lost.
func (w *Window) confirmLeaving(leave func()) { w.afterSaving(func() { w.askBeforeLeaving(leave) }) }

func (w *Window) askBeforeLeaving(leave func()) {
	switch {
	case !w.Modified(), w.part.isGame() && w.status().Stage != lifecycle.InProgress:
		leave()
	case w.part.isGame():
		w.Ask(widgets.Question{
			Title:   tr.T("Give up this game?"),
			Message: tr.T("It is not finished, and you won't be able to continue it."),
			Choices: []widgets.Choice{widgets.Cancel(), {Label: tr.T("Give Up"), Role: widgets.Default, Run: leave}},
		})
	default:
		w.raise()
		w.Ask(widgets.Question{
			Title:   tr.T("Save your changes?"),
			Message: tr.F("The changes to %s will be lost if you don't save them.", w.documentName()),
			Choices: []widgets.Choice{
				{Label: tr.T("Don't Save"), Role: widgets.Destructive, Run: leave},
				widgets.Cancel(),
				{Label: tr.T("Save"), Role: widgets.Default, Run: func() { w.save(func() { w.confirmLeaving(leave) }) }},
			},
		})
	}
}

// Close closes the window, after asking about unsaved changes.
func (w *Window) Close() { w.requestClose(nil) }

func (w *Window) requestClose(then func()) {
	closeNow := func(work leftover) {
		w.autosave.finish(work)
		w.view.Close()
		w.app.windows = slices.DeleteFunc(w.app.windows, func(other *Window) bool { return other == w })
		w.close()
		w.app.refreshHome()
		if then != nil {
			then()
		}
	}
	switch {
	case w.part.isGame():
		w.afterSaving(func() { closeNow(keepWork) })
	case w.busy() && w.Modified():
		w.raise() // a dialog is open, perhaps with this very question
	default:
		w.confirmLeaving(func() { closeNow(dropWork) })
	}
}
