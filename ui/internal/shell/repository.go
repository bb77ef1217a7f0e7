package shell

import (
	"bytes"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage/repository"

	"gridwork/fileio"
)

// fileRepository is all that Fyne's own "file" repository can do.
type fileRepository interface {
	repository.AppendableRepository
	repository.CopyableRepository
	repository.DeleteAllRepository
	repository.HierarchicalRepository
	repository.ListableRepository
	repository.MovableRepository
}

// guardFiles stops Fyne's save dialog from emptying the chosen file before we have anything to put in it.
// If the caller asks about replacing a file, the dialog is kept from asking too, which it does only in English.
func guardFiles(callerAsks bool) {
	current, _ := repository.ForScheme("file")
	if guarded, ok := current.(guardedRepository); ok {
		current = guarded.fileRepository
	}
	if onDisk, ok := current.(fileRepository); ok {
		repository.Register("file", guardedRepository{onDisk, callerAsks})
	}
}

type guardedRepository struct {
	fileRepository
	hidesFiles bool
}

func (r guardedRepository) Exists(uri fyne.URI) (bool, error) {
	if isFolder, err := r.CanList(uri); r.hidesFiles && err == nil && !isFolder {
		return false, nil
	}
	return r.fileRepository.Exists(uri)
}

func (guardedRepository) Writer(uri fyne.URI) (fyne.URIWriteCloser, error) {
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
