package shell

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/storage/repository"

	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/tr"
)

// PickFile asks for a file that belongs in the document, such as a tile sheet, and reads it.
func (w *Window) PickFile(picked func(source.File)) {
	w.showPicker(w.file.path, dialog.NewFileOpen(func(r fyne.URIReadCloser, err error) {
		var data []byte
		if err == nil && r != nil {
			defer r.Close() //nolint:errcheck // only read
			data, err = source.ReadAll(r)
		}
		if err != nil {
			w.Fail(tr.T("The file could not be opened"), err)
		} else if r != nil {
			picked(source.File{Name: r.URI().Name(), Data: data})
		}
	}, w.window))
}

func (f *frame) pickToOpen(picked func(path string)) {
	f.showPicker("", dialog.NewFileOpen(func(r fyne.URIReadCloser, err error) {
		if err != nil {
			f.Fail(tr.T("The file could not be opened"), err)
		} else if r != nil {
			_ = r.Close() // it is read by its path, along with the files beside it
			picked(r.URI().Path())
		}
	}, f.window))
}

// pickToSave adds the first extension to a name that has none of them. Confirmed says that the
// dialog has asked about replacing that very path.
func (f *frame) pickToSave(near, name string, extensions []string, picked func(path string, confirmed bool)) {
	deferFileWrites()
	picker := dialog.NewFileSave(func(w fyne.URIWriteCloser, err error) {
		if err != nil {
			f.Fail(tr.F("%s was not saved", name), err)
		} else if w != nil {
			_ = w.Close() // nothing was written, so the file is untouched
			path := filepath.FromSlash(w.URI().Path())
			if extension := filepath.Ext(path); extension != "" && slices.Contains(extensions, strings.ToLower(extension)) {
				picked(path, true)
			} else {
				picked(path+extensions[0], false)
			}
		}
	}, f.window)
	picker.SetFileName(name)
	f.showPicker(near, picker)

	// Typing should replace the suggestion, as it does in other programs.
	if field, ok := f.Canvas().Focused().(fyne.Shortcutable); ok {
		field.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

func (f *frame) showPicker(near string, picker *dialog.FileDialog) {
	if near == "" {
		near = f.app.lastPath()
	}
	if folder, err := storage.ListerForURI(storage.NewFileURI(filepath.Dir(near))); near != "" && err == nil {
		picker.SetLocation(folder)
	}
	picker.SetView(dialog.ListView)
	picker.SetOnClosed(func() { f.picker = nil })
	f.picker = picker
	picker.Show()
	picker.Resize(fyne.NewSize(820, 560).Min(f.Canvas().Size().SubtractWidthHeight(24, 24)))
}

// fileRepository is all that Fyne's own "file" repository can do.
type fileRepository interface {
	repository.AppendableRepository
	repository.CopyableRepository
	repository.DeleteAllRepository
	repository.HierarchicalRepository
	repository.ListableRepository
	repository.MovableRepository
}

// deferFileWrites stops Fyne's save dialog from emptying the chosen file before we have anything to put in it.
func deferFileWrites() {
	current, _ := repository.ForScheme("file")
	if _, done := current.(deferringRepository); !done {
		repository.Register("file", deferringRepository{current.(fileRepository)})
	}
}

type deferringRepository struct{ fileRepository }

func (deferringRepository) Writer(uri fyne.URI) (fyne.URIWriteCloser, error) {
	return &deferredWriter{uri: uri}, nil
}

// deferredWriter replaces its file safely on Close, if anything was written.
type deferredWriter struct {
	bytes.Buffer
	uri fyne.URI
}

func (w *deferredWriter) URI() fyne.URI { return w.uri }

func (w *deferredWriter) Close() error {
	if w.Len() == 0 {
		return nil
	}
	return fileio.WriteFile(w.uri.Path(), w.Bytes())
}
