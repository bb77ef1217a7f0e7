package shell

import (
	"cmp"
	"context"
	"path/filepath"

	"gridwork/core/history"
	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/i18n/tr"
)

// Export is a way to write the document, or something made from it, without changing which file it is.
// If the document's own file is among those that go beside it, it has thereby been saved.
type Export struct {
	Name      string // to suggest, without the extension; the default is the document's
	Extension string // such as ".png"

	// Files runs off the UI thread. It returns the file called name, and any that go beside it.
	Files func(ctx context.Context, dir fileio.Folder, name string, report func(done float64)) ([]source.File, error)

	revision history.Revision // of the document when the export was asked for
}

// Export asks where to write, asks again before it replaces anything, and writes safely.
func (w *Window) Export(export Export) {
	export.revision = w.status().Revision
	name := export.Name
	if name == "" {
		name = stem(w.documentName())
	}
	w.app.picker.export(w, name+export.Extension, export)
}

// exportCopy is how a document leaves a phone's app storage.
func (w *Window) exportCopy() {
	document := w.view.Document()
	w.Export(Export{
		Extension: cmp.Or(filepath.Ext(w.file.Path), w.part.Extensions[0]),
		Files: func(_ context.Context, _ fileio.Folder, name string, _ func(float64)) ([]source.File, error) {
			return document.Files(fileio.NoFolder, name)
		},
	})
}

// ExportTo is [Window.Export] with the path given.
func (w *Window) ExportTo(export Export, path string) { w.exportTo(export, saveTarget{path: path}) }

func (w *Window) exportTo(export Export, target saveTarget) {
	dir, name := fileio.Folder(filepath.Dir(target.path)), filepath.Base(target.path)
	job := writeJob{
		saveTarget: target, export: true, revision: cmp.Or(export.revision, w.status().Revision),
		label: tr.F("Exporting %s…", name),
		done:  func() { w.Notify(Notice{Text: tr.F("Exported %s", name)}) },
	}
	// Making the files may be slow, so it can be cancelled, and no save waits for it.
	run(w.frame, Task[[]source.File]{
		Label: job.label,
		Work: func(ctx context.Context, report func(float64)) ([]source.File, error) {
			return export.Files(ctx, dir, name, report)
		},
		Done: func(files []source.File, err error) {
			job.files = func() ([]source.File, error) { return files, err }
			w.write(job)
		},
	})
}
