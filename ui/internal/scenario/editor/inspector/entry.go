package inspector

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/data/binding"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/editor/field"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/widgets"
)

// boundField is a two-way binding to a field of the selected record.
type boundField struct {
	binding.String // the text to show

	w       *workspace.Workspace
	field   field.Field
	refusal widgets.ErrorLabel
	ref     scenario.Ref
	typing  *workspace.Typing // nil until a key is pressed
}

// Set is called by the entry.
func (b *boundField) Set(text string) error {
	if b.ref != b.w.Selected() {
		return nil // the entry is about to be told of another record
	}
	if !b.typing.Live() {
		b.typing = b.w.StartTyping(b.ref, b.field)
	}
	bind.Set(b.String, text)
	err := b.typing.Set(text)
	b.refusal.Set(err)
	return err
}

// show follows the model, but leaves alone a text that is being typed, such as "-" or "07".
func (b *boundField) show(ref scenario.Ref) {
	if ref != b.ref || !b.typing.Live() {
		b.ref = ref
		b.settle()
	}
}

// settle ends the undo step, and shows the value as the model has it.
func (b *boundField) settle() {
	if b.typing != nil {
		b.typing = nil
		b.refusal.Set(nil)
	}
	if b.w.State().Has(b.ref) {
		bind.Set(b.String, field.Shortened(b.field.Get(b.w.Index(), b.ref), field.LongestName))
	}
}

type entry struct {
	widgets.Entry
	bound *boundField
}

func newEntry(f *form, of field.Field, refusal widgets.ErrorLabel) *entry {
	e := &entry{bound: &boundField{String: binding.NewString(), w: f.w, field: of, refusal: refusal}}
	e.Extend(e)
	e.Keys = map[fyne.KeyName]func(){fyne.KeyReturn: e.finish, fyne.KeyEscape: e.giveUp}
	e.Form = f.scroll
	e.Bind(e.bound)
	e.Validator = nil // the refusal says more than the entry's icon, which would take its room
	f.onShow(e.bound.show)
	f.stops = append(f.stops, e)
	return e
}

// finish goes back to the map, unless the text is refused.
func (e *entry) finish() {
	if !e.bound.refusal.Visible() {
		e.bound.w.FocusMap()
	}
}

// giveUp goes back to the map, and to the old value.
func (e *entry) giveUp() {
	e.bound.typing.GiveUp()
	e.bound.w.FocusMap()
}

// TypedShortcut leaves undo to the history, where the typed value is a step like any other.
func (e *entry) TypedShortcut(shortcut fyne.Shortcut) {
	switch shortcut.(type) {
	case *fyne.ShortcutUndo:
		if !e.bound.refusal.Visible() {
			e.bound.w.Undo()
		}
		e.bound.settle()
	case *fyne.ShortcutRedo:
		e.bound.w.Redo()
	default:
		e.Entry.TypedShortcut(shortcut)
	}
}

func (e *entry) FocusGained() {
	e.SetText(bind.Get(e.bound)) // the binding may not have told it yet, and the text is about to be selected
	e.Entry.FocusGained()
	e.bound.w.Hinter(e.bound.field.Hint)(true)
}

func (e *entry) FocusLost() {
	e.Entry.FocusLost()
	e.bound.w.Hinter(e.bound.field.Hint)(false)
	e.bound.settle()
}
