package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
)

// controlHeight is that of an entry, which the controls beside one match.
func controlHeight() float32 { return kit.ForFinger(fyne.NewSize(0, lineHeight())).Height }

func lineHeight() float32 {
	return fyne.MeasureText("M", theme.TextSize(), fyne.TextStyle{}).Height + 2*theme.InnerPadding()
}

// Entry selects its text when it gets the focus, so that Tab and typing replace value after value.
type Entry struct {
	widget.Entry

	// Keys take the place of what the entry would do. Enter and Escape otherwise go to the window.
	Keys map[fyne.KeyName]func()
	// ScrolledAway, if set, reports whether the entry has left its form's view.
	ScrolledAway func() bool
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

// TouchDown leaves the focus alone, since the finger may be about to scroll the form.
func (e *Entry) TouchDown(*mobile.TouchEvent) {}

// TouchUp comes only if it didn't.
func (e *Entry) TouchUp(event *mobile.TouchEvent) { e.Entry.TouchDown(event) }

// MinSize is large enough for a finger, on a phone.
func (e *Entry) MinSize() fyne.Size { return kit.ForFinger(e.Entry.MinSize()) }

// CreateRenderer implements [fyne.Widget].
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	return entryRenderer{e.Entry.CreateRenderer(), e}
}

type entryRenderer struct {
	fyne.WidgetRenderer
	entry *Entry
}

// Objects leaves out a text that can't be seen. Fyne doesn't clip its scroller by the form's, so it
// would take the drags on whatever is over the form.
func (r entryRenderer) Objects() []fyne.CanvasObject {
	if r.entry.ScrolledAway != nil && r.entry.ScrolledAway() {
		return nil
	}
	return r.WidgetRenderer.Objects()
}

// Layout moves the text of a tall entry down from its top.
func (r entryRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	for _, object := range r.WidgetRenderer.Objects() {
		if text, ok := object.(*container.Scroll); ok {
			spare := max(size.Height-lineHeight(), 0)
			kit.Place(text, text.Position().X, text.Position().Y+float32(int(spare/2)), text.Size().Width, text.Size().Height-spare)
		}
	}
}
