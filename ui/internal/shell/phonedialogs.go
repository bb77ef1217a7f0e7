package shell

import (
	"bytes"
	"cmp"
	"errors"
	"net/url"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"gridwork/fileio/source"
	"gridwork/ui/internal/i18n/tr"
)

// Fyne's dialogs are the system's own on a phone. They call back off the UI thread, and never say that they have closed.

func (f *frame) pickAndRead(picked func(source.File)) {
	f.showFyneDialog(dialog.NewFileOpen(func(r fyne.URIReadCloser, err error) {
		if r == nil && err == nil {
			return
		}
		var file source.File
		if err == nil {
			file.Name = nameOf(r.URI())
			file.Data, err = source.ReadAll(r)
			_ = r.Close() // only read
		}
		f.app.executor.Do(func() {
			if err != nil {
				f.Fail(tr.T("The file could not be opened"), err)
			} else {
				picked(file)
			}
		})
	}, f.window))
}

func (f *frame) pickAndWrite(file source.File) {
	picker := dialog.NewFileSave(func(target fyne.URIWriteCloser, err error) {
		if target == nil && err == nil {
			return
		}
		name := file.Name
		if err == nil {
			name = cmp.Or(nameOf(target.URI()), name)
			err = writeAndReadBack(target, file.Data)
		}
		f.app.executor.Do(func() {
			if err != nil {
				f.Fail(tr.F("%s was not saved", name), err)
			} else {
				f.Notify(Notice{Text: tr.F("Exported %s", name)})
			}
		})
	}, f.window)
	picker.SetFileName(file.Name)
	f.showFyneDialog(picker)
}

// showFyneDialog fits the dialog that stands in for the system's where a desktop plays a phone.
func (f *frame) showFyneDialog(picker *dialog.FileDialog) {
	picker.SetView(dialog.ListView)
	picker.Show()
	picker.Resize(fyne.NewSize(820, 560).Min(f.Canvas().Size().SubtractWidthHeight(16, 16)))
}

// nameOf returns the name of a picked file, or "" if the system tells only a number. That of iOS is
// percent-encoded, and Android may give a document's id, such as "primary%3AMaps%2Fwar.dat" or "msf%3A42".
func nameOf(uri fyne.URI) string {
	name := uri.Name()
	if decoded, err := url.PathUnescape(name); err == nil && decoded != name {
		name = decoded[strings.LastIndexAny(decoded, `/:\`)+1:]
	}
	if strings.Trim(name, "0123456789.") == "" {
		return ""
	}
	return name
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
