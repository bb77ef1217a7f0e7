package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
)

// ControlHeight is that of an entry, which the controls beside one match.
const ControlHeight = 35

// NewHeading returns the small title of a part of a panel.
func NewHeading(text string) *kit.Text {
	heading := kit.NewCaption(text)
	heading.Style.Bold = true
	return heading
}

// Entry selects its text when it gets the focus, so that Tab and typing replace value after value.
type Entry struct {
	widget.Entry

	// Keys take the place of what the entry would do. Enter and Escape otherwise go to the window.
	Keys map[fyne.KeyName]func()
}

// NewEntry returns an empty entry of one line.
func NewEntry() *Entry {
	e := &Entry{}
	e.Extend(e)
	return e
}

// Extend prepares an entry that is embedded in another widget, which must set its own Enter and Escape.
func (e *Entry) Extend(outer fyne.Widget) {
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(outer)
}

// TypedKey implements [fyne.Focusable].
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	key := event.Name
	if kit.IsEnter(key) {
		key = fyne.KeyReturn
	}
	switch {
	case e.Keys[key] != nil:
		e.Keys[key]()
	case key == fyne.KeyReturn || key == fyne.KeyEscape:
		kit.PassKey(e, event)
	default:
		e.Entry.TypedKey(event)
	}
}

// FocusGained implements [fyne.Focusable].
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	e.SelectAll()
}

// SelectAll selects the text.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// Refusal is the sentence beside a field that says why its text was not taken.
type Refusal struct {
	*fyne.Container
	label *kit.Paragraph
}

// NewRefusal returns a refusal that is hidden.
func NewRefusal() Refusal {
	label := kit.NewParagraph("")
	label.Importance, label.SizeName = widget.DangerImportance, theme.SizeNameCaptionText
	r := Refusal{kit.Inset(-6, -6, label), label}
	r.Hide()
	return r
}

// Set shows an error, or hides for nil.
func (r Refusal) Set(err error) {
	if err != nil {
		r.label.SetText(err.Error())
	}
	kit.SetVisible(r.Container, err != nil)
}
