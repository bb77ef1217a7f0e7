package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// PassKey hands a key that a focused widget has no use for to its window, where it can run an
// action, close a dialog or dismiss a notice. Fyne itself drops such keys.
func PassKey(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(event)
	}
}

// Modifiers returns the modifier keys that are held, which key and scroll events don't carry.
func Modifiers() fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}

// IsEnter reports whether a key is Return or the keypad's Enter.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// Focus gives a widget the keyboard, except on phones, where that would open the soft one.
func Focus(c fyne.Canvas, target fyne.Focusable) {
	if target != nil && !fyne.CurrentDevice().IsMobile() {
		c.Focus(target)
	}
}

// Button is a Fyne button that Enter also presses, and that passes other keys on.
type Button struct{ widget.Button }

// NewButton returns a button. The icon may be nil.
func NewButton(label string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{widget.Button{Text: label, Icon: icon, OnTapped: tapped}}
	b.ExtendBaseWidget(b)
	return b
}

// MinSize is large enough for a finger, on a phone.
func (b *Button) MinSize() fyne.Size { return touchable(b.Button.MinSize()) }

func touchable(size fyne.Size) fyne.Size {
	if fyne.CurrentDevice().IsMobile() {
		return size.Max(fyne.NewSquareSize(TouchSize))
	}
	return size
}

// TypedKey implements [fyne.Focusable].
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace || IsEnter(event.Name) {
		b.Tapped(nil)
	} else {
		PassKey(b, event)
	}
}

// Entry is a Fyne entry that passes on Escape, and Enter if it has no use for it.
type Entry struct{ widget.Entry }

// NewEntry returns an empty entry of one line.
func NewEntry() *Entry {
	e := &Entry{widget.Entry{Wrapping: fyne.TextWrap(fyne.TextTruncateClip)}}
	e.ExtendBaseWidget(e)
	return e
}

// MinSize is large enough for a finger, on a phone.
func (e *Entry) MinSize() fyne.Size { return touchable(e.Entry.MinSize()) }

// TypedKey implements [fyne.Focusable].
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape || IsEnter(event.Name) && !e.MultiLine && e.OnSubmitted == nil {
		PassKey(e, event)
	} else {
		e.Entry.TypedKey(event)
	}
}
