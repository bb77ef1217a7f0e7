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

// deferFileWrites stops Fyne's save dialog from emptying the chosen file before we have anything to put in it.
func deferFileWrites() {
	current, _ := repository.ForScheme("file")
	_, done := current.(deferringRepository)
	if onDisk, ok := current.(fileRepository); ok && !done {
		repository.Register("file", deferringRepository{onDisk})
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
