package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"gridwork/fileio/source"
)

// Drop does what dropping a file on the window does.
func (w *Window) Drop(path string) { w.dropped([]fyne.URI{storage.NewFileURI(path)}) }

// PickNext has the next save dialog answer with a path. A system's own has confirmed replacing it.
// The result is then the name that the dialog was to suggest.
func (w *Window) PickNext(path string, confirmed bool) (suggested *string) {
	picker := &oneAnswer{filePicker: w.app.picker, target: saveTarget{path: path, confirmed: confirmed}}
	w.app.picker = picker
	return &picker.suggested
}

type oneAnswer struct {
	filePicker
	target    saveTarget
	suggested string
}

func (p *oneAnswer) pickToSave(w *Window, name string, _ []string, picked func(saveTarget)) {
	w.app.picker, p.suggested = p.filePicker, name
	picked(p.target)
}

// Import does what a phone does with a file from its picker, and returns the copy's path.
func (a *App) Import(uri fyne.URI, data []byte) (string, error) {
	return a.picker.(phonePicker).importFile(a, source.File{Name: nameOf(uri), Data: data})
}

// RecentPaths returns the recent files that Home lists.
func (a *App) RecentPaths() (paths []string) {
	for _, file := range a.recentFiles() {
		paths = append(paths, file.Path)
	}
	return paths
}

// Resize does what dragging the window's corner does.
func (w *Window) Resize(size fyne.Size) { w.window.Resize(size) }

// MainMenu returns the window's menu bar.
func (w *Window) MainMenu() *fyne.MainMenu { return w.window.MainMenu() }

// Home returns the home window's canvas.
func (a *App) Home() fyne.Canvas { return a.home.Canvas() }
