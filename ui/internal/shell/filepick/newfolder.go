package filepick

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/widgets"
)

// askNewFolder makes a folder in the one that shows, and enters it.
func (b *browser) askNewFolder() {
	field, problem := widgets.NewEntry(), widgets.NewErrorLabel()
	name := func() string { return strings.TrimSpace(field.Text) }
	var dialog *widgets.Dialog
	create := func() {
		if err := makeFolder(b.folder, name()); err != nil {
			problem.Set(err)
			dialog.Changed()
			return
		}
		dialog.Close()
		b.enter(filepath.Join(b.folder, name()))
	}
	dialog = widgets.Ask(b.canvas, widgets.Question{
		Title: tr.T("New Folder"), Content: widgets.Column(4, widgets.Labelled(tr.T("Name"), field), problem.Container), Focus: field,
		Choices: []widgets.Choice{widgets.Cancel(), {
			Label: tr.T("Create"), Role: widgets.Default, Ready: func() bool { return name() != "" }, Run: create, StaysOpen: true,
		}},
	})
	field.OnChanged = func(string) {
		problem.Set(nil)
		dialog.Changed()
	}
}

func makeFolder(in, name string) error {
	if name != filepath.Base(name) {
		return errors.New(tr.T("A name can't have a slash in it."))
	}
	err := os.Mkdir(filepath.Join(in, name), 0o777)
	if errors.Is(err, fs.ErrExist) {
		return errors.New(tr.T("That name is taken."))
	} else if err != nil {
		return errors.New(tr.F("The folder can't be made: %s", cause(err)))
	}
	return nil
}
