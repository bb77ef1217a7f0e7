package shell

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/ownership"
	"gridwork/ui/internal/widgets"
)

// phonePicker keeps the master copy of each document in app storage. A URI from a phone's picker
// doesn't outlive the process and can't be written safely, so the picker only imports and exports.
type phonePicker struct{ dir string }

func (p phonePicker) pickToOpen(f *frame, picked func(path string)) {
	f.pickAndRead("", func(file source.File, _ fyne.URI) {
		if path, err := p.importFile(file); err != nil {
			f.Fail(tr.T("The file could not be opened"), err)
		} else {
			picked(path)
		}
	})
}

func (phonePicker) pickToRead(w *Window, picked func(source.File, string)) {
	w.pickAndRead("", func(file source.File, _ fyne.URI) { picked(file, "") })
}

// importFile copies a file that can be read into app storage, under a name that replaces nothing.
func (p phonePicker) importFile(file source.File) (path string, err error) {
	if _, err := fileio.Read(bytes.NewReader(file.Data), fileio.Folder(p.dir), file.Name, source.Detect); err != nil {
		return "", err
	}
	dir, extension := fileio.Folder(p.dir), filepath.Ext(file.Name)
	stem := strings.TrimSuffix(filepath.Base(file.Name), extension)
	file.Name = stem + extension
	for n := 2; !ownership.Holds(dir, file); n++ {
		if _, err := dir.Stat(file.Name); err != nil {
			return dir.Path(file.Name), errors.Join(os.MkdirAll(p.dir, 0o700), dir.Write(file))
		}
		file.Name = fmt.Sprintf("%s %d%s", stem, n, extension)
	}
	return dir.Path(file.Name), nil
}

func (p phonePicker) pickToSave(w *Window, name string, extensions []string, picked func(saveTarget)) {
	field := widgets.NewEntry()
	field.SetText(name)
	chosen := func() string { return strings.TrimSpace(field.Text) }
	question := w.Ask(widgets.Question{
		Title: tr.T("Save As"), Message: tr.T("It is kept inside Gridwork. Export a Copy puts it among your other files."),
		Content: field,
		Choices: []widgets.Choice{widgets.Cancel(), {
			Label: tr.T("Save"), Role: widgets.Default,
			Ready: func() bool { return filepath.IsLocal(chosen()) && filepath.Base(chosen()) == chosen() },
			Run: func() {
				_ = os.MkdirAll(p.dir, 0o700) // if this fails, the save says so
				picked(saveTarget{path: filepath.Join(p.dir, withExtension(chosen(), extensions))})
			},
		}},
	})
	field.OnChanged = func(string) { question.Changed() }
}

// export makes the bytes before it shows the picker, which empties the chosen file.
func (p phonePicker) export(w *Window, name string, export Export) {
	run(w.frame, Task[source.File]{
		Label: tr.F("Exporting %s…", name),
		Work: func(ctx context.Context, report func(float64)) (source.File, error) {
			files, err := export.Files(ctx, fileio.Folder(p.dir), name, report)
			if err != nil {
				return source.File{}, err
			}
			return asOneFile(files)
		},
		Done: func(file source.File, err error) {
			if err != nil {
				w.Fail(tr.F("%s was not saved", name), err)
				return
			}
			w.showSaveDialog(file.Name, func(target fyne.URIWriteCloser) {
				if err := writeAndReadBack(target, file.Data); err != nil {
					w.Fail(tr.F("%s was not saved", target.URI().Name()), err)
				} else {
					w.Notify(Notice{Text: tr.F("Exported %s", target.URI().Name())})
				}
			})
		},
	})
}

// asOneFile zips several files, since the picker grants only one.
func asOneFile(files []source.File) (source.File, error) {
	if len(files) == 1 {
		return files[0], nil
	}
	data, err := source.Zip(files)
	return source.File{Name: strings.TrimSuffix(files[0].Name, filepath.Ext(files[0].Name)) + ".zip", Data: data}, err
}

// writeAndReadBack checks by reading, because a phone's writers report no errors.
func writeAndReadBack(target fyne.URIWriteCloser, data []byte) error {
	_, err := target.Write(data)
	if err = errors.Join(err, target.Close()); err != nil {
		return err
	}
	r, err := storage.Reader(target.URI())
	if err != nil {
		return err
	}
	written, err := source.ReadAll(r)
	_ = r.Close() // only read
	if err == nil && !bytes.Equal(written, data) {
		return errors.New(tr.T("The copy is incomplete; the device may be full. Your document in Gridwork is whole."))
	}
	return err
}
