package shell

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"gridwork/fileio/source"
	"gridwork/ui/internal/i18n/tr"
)

// filePicker is where documents come from and go to: the user's folders on a desktop, and app storage on a phone.
type filePicker interface {
	pickToOpen(f *frame, picked func(path string))

	// pickToRead asks for a file that goes into the document. Its path is empty if it can't be read again later.
	pickToRead(w *Window, picked func(file source.File, path string))

	// pickToSave adds the first extension to a name that has none of them.
	pickToSave(w *Window, name string, extensions []string, picked func(saveTarget))

	export(w *Window, name string, export Export)
}

// saveTarget is where a picker says to write.
type saveTarget struct {
	path string

	// confirmed says that the picker has asked about replacing this very path, as a system's own does
	// unless the extension was added afterwards. The shell asks about whatever else would be replaced.
	confirmed bool
}

type desktopPicker struct{}

func (desktopPicker) pickToOpen(f *frame, picked func(path string)) {
	f.showOpenDialog("", func(r fyne.URIReadCloser) {
		_ = r.Close() // it is read by its path, along with the files beside it
		picked(filepath.FromSlash(r.URI().Path()))
	})
}

func (desktopPicker) pickToRead(w *Window, picked func(source.File, string)) {
	w.pickAndRead(w.file.Path, func(file source.File, uri fyne.URI) { picked(file, filepath.FromSlash(uri.Path())) })
}

func (desktopPicker) pickToSave(w *Window, name string, extensions []string, picked func(saveTarget)) {
	w.showSaveDialog(name, func(target fyne.URIWriteCloser) {
		_ = target.Close() // nothing was written, so the file is untouched
		picked(saveTarget{path: withExtension(filepath.FromSlash(target.URI().Path()), extensions)})
	})
}

func (p desktopPicker) export(w *Window, name string, export Export) {
	p.pickToSave(w, name, []string{export.Extension}, func(target saveTarget) { w.exportTo(export, target) })
}

func withExtension(name string, extensions []string) string {
	has := func(extension string) bool {
		return extension != "" && strings.EqualFold(extension, filepath.Ext(name))
	}
	if slices.ContainsFunc(extensions, has) {
		return name
	}
	return name + extensions[0]
}

func (f *frame) pickAndRead(near string, picked func(source.File, fyne.URI)) {
	f.showOpenDialog(near, func(r fyne.URIReadCloser) {
		data, err := source.ReadAll(r)
		_ = r.Close() // only read
		if err != nil {
			f.Fail(tr.T("The file could not be opened"), err)
		} else {
			picked(source.File{Name: r.URI().Name(), Data: data}, r.URI())
		}
	})
}

// A phone's picker calls back off the UI thread, hence fyne.Do in these two.

func (f *frame) showOpenDialog(near string, picked func(fyne.URIReadCloser)) {
	f.showPicker(tr.T("Open"), near, dialog.NewFileOpen(func(r fyne.URIReadCloser, err error) {
		fyne.Do(func() {
			if err == nil && r != nil && !isLocal(r.URI()) {
				err = errors.Join(errNotLocal(), r.Close())
			}
			if err != nil {
				f.Fail(tr.T("The file could not be opened"), err)
			} else if r != nil {
				picked(r)
			}
		})
	}, f.window))
}

func (w *Window) showSaveDialog(name string, picked func(fyne.URIWriteCloser)) {
	guardFiles(!w.app.config.Phone)
	picker := dialog.NewFileSave(func(target fyne.URIWriteCloser, err error) {
		fyne.Do(func() {
			if err != nil {
				w.Fail(tr.F("%s was not saved", name), err)
			} else if target != nil {
				picked(target)
			}
		})
	}, w.window)
	picker.SetFileName(name)
	w.showPicker(tr.T("Save As"), w.file.Path, picker)

	// Typing should replace the suggestion, as it does in other programs.
	if field, ok := w.Canvas().Focused().(fyne.Shortcutable); ok {
		field.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// isLocal matters because Fyne would fetch an http URI.
func isLocal(uri fyne.URI) bool { return uri.Scheme() == "file" || uri.Scheme() == "content" }

func errNotLocal() error { return errors.New(tr.T("Gridwork opens only files on this device.")) }

func (f *frame) showPicker(title, near string, picker *dialog.FileDialog) {
	if near == "" {
		near = f.app.lastPath()
	}
	if near != "" && !f.app.config.Phone {
		if folder, err := storage.ListerForURI(storage.NewFileURI(filepath.Dir(near))); err == nil {
			picker.SetLocation(folder)
		}
	}
	picker.SetTitleText(title) // Fyne's own is glued from two words, which suits only English
	picker.SetView(dialog.ListView)
	picker.SetOnClosed(func() { f.fileDialog = nil })
	f.fileDialog = picker
	picker.Show()
	picker.Resize(fyne.NewSize(820, 560).Min(f.Canvas().Size().SubtractWidthHeight(16, 16)))
}
