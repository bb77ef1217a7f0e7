package filepick

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"gridwork/fileio/source"
	"gridwork/ui/internal/i18n"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/widgets"
)

// browser is our own dialog. This file has what it does, and layout.go how it looks.
type browser struct {
	controls
	executor Executor
	canvas   fyne.Canvas
	request  Request
	picked   func(Choice)

	folder     string
	entries    []entry // all of the folder's
	unreadable error
	readings   int // counts them, so that a slow one can't replace a later
	filter     Filter
	showHidden bool
	name       string // the last plain one in the field, which a save keeps from folder to folder
}

func newBrowser(p Picker, request Request, picked func(Choice)) {
	b := &browser{executor: p.Executor, canvas: p.Window.Canvas(), request: request, picked: picked, filter: request.Filters[0], name: request.Name}
	b.build()
	b.enter(nearestFolder(request.Folder))
}

func (b *browser) enter(folder string) { b.enterAt(folder, "") }

// enterAt shows a folder, and selects the entry with a name once it is read.
func (b *browser) enterAt(folder, name string) {
	b.keepName()
	b.folder, b.entries, b.unreadable = folder, nil, nil
	b.readings++
	b.list.show(nil)
	b.empty.Hide()
	b.crumbs.show(folder)
	b.setField(b.name)
	if b.canvas.Focused() != b.list {
		b.focusFirst()
	}

	reading := b.readings
	b.executor.Go(func() {
		entries, err := readFolder(folder)
		b.executor.Do(func() {
			if reading == b.readings {
				b.entries, b.unreadable = entries, err
				b.showEntries()
				b.list.highlight(b.list.indexOf(name))
				b.dialog.Changed()
			}
		})
	})
}

func (b *browser) focusFirst() {
	if b.request.saves() {
		b.canvas.Focus(b.field)
		b.field.SelectAll()
	} else {
		b.canvas.Focus(b.list)
	}
}

func (b *browser) goUp() {
	switch above := filepath.Dir(b.folder); {
	case above == b.folder:
	case b.request.saves():
		b.enter(above) // with the folder selected, Save would lead back into it
	default:
		b.enterAt(above, filepath.Base(b.folder))
	}
}

func (b *browser) showEntries() {
	visible := slices.DeleteFunc(slices.Clone(b.entries), func(e entry) bool { return e.hidden() && !b.showHidden })
	others := len(visible)
	visible = slices.DeleteFunc(visible, func(e entry) bool { return !e.folder && !b.filter.admits(e.name) })
	b.list.show(visible)
	switch {
	case b.unreadable != nil:
		b.empty.SetText(tr.F("This folder can't be read: %s", cause(b.unreadable)))
	case others > 0:
		b.empty.SetText(tr.T("No file here is of this kind."))
	default:
		b.empty.SetText(tr.T("This folder is empty."))
	}
	widgets.SetVisible(b.empty, len(visible) == 0)
	b.panel.Refresh()
}

func (b *browser) selected(e entry) {
	if e.folder {
		b.keepName()
		b.setField(b.name)
	} else {
		b.setField(e.name)
	}
}

// setField is for all changes but the user's own.
func (b *browser) setField(text string) {
	b.field.OnChanged = nil
	b.field.SetText(text)
	b.field.OnChanged = b.edited
	b.complain(nil)
}

func (b *browser) edited(string) {
	if b.list.selected != noSelection {
		b.list.highlight(noSelection)
	}
	b.complain(nil)
}

// keepName notes what is in the field, unless it leads elsewhere, before a save goes to another folder.
func (b *browser) keepName() {
	text := b.field.Text
	if b.request.saves() && text == filepath.Base(text) && !isFolder(resolve(b.folder, text)) {
		b.name = text
	}
}

func (b *browser) beginPath(text string) {
	b.canvas.Focus(b.field)
	b.field.SetText(text)
	b.field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	b.edited(text)
}

func (b *browser) ready() bool {
	return b.list.selection().folder || strings.TrimSpace(b.field.Text) != ""
}

// accept enters the folder that is selected or named, or else picks the file.
func (b *browser) accept() {
	if e := b.list.selection(); e.folder {
		b.enter(filepath.Join(b.folder, e.name))
		return
	}
	path := resolve(b.folder, b.field.Text)
	switch {
	case isFolder(path):
		b.enter(path)
	case strings.HasSuffix(filepath.ToSlash(strings.TrimSpace(b.field.Text)), "/"):
		b.complain(noFolder(path))
	case !isFolder(filepath.Dir(path)):
		b.complain(noFolder(filepath.Dir(path)))
	default:
		b.pick(b.request.complete(path))
	}
}

func noFolder(path string) error {
	return errors.New(tr.F("There is no folder %s.", source.Printable(path)))
}

func (b *browser) pick(path string) {
	name := source.Quote(filepath.Base(path))
	info, err := os.Stat(path)
	switch absent := errors.Is(err, fs.ErrNotExist); {
	case absent && b.request.saves():
		b.finish(Choice{Path: path})
	case absent:
		b.complain(errors.New(tr.F("There is no file %s in that folder.", name)))
	case err != nil:
		b.complain(errors.New(tr.F("%s can't be used: %s", name, cause(err))))
	case !info.Mode().IsRegular():
		b.complain(errors.New(tr.F("%s is not a regular file.", name)))
	case b.request.saves():
		widgets.Ask(b.canvas, widgets.Question{
			Title: tr.F("Replace %s?", name), Message: tr.T("A file of that name is there already. What it holds will be lost."),
			Choices: []widgets.Choice{
				{Label: tr.T("Replace"), Role: widgets.Destructive, Run: func() { b.finish(Choice{Path: path, MayReplace: true}) }},
				widgets.Cancel(),
			},
		})
	default:
		b.finish(Choice{Path: path})
	}
}

func (b *browser) finish(choice Choice) {
	b.dialog.Close()
	b.picked(choice)
}

// complain shows why the field's text was not taken, or hides that for nil.
func (b *browser) complain(err error) {
	changes := err != nil || b.problem.Visible()
	b.problem.Set(err)
	if changes {
		b.content.Refresh()
	}
	b.dialog.Changed()
}

func cause(err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return i18n.Cause(err)
}
