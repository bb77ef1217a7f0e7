package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A widget that embeds one of these needs its own TypedKey, since [PassKey] must be given the outermost widget.

// ForFinger makes the size of a control large enough for a finger, on a device that is touched.
func ForFinger(size fyne.Size) fyne.Size {
	if fyne.CurrentDevice().IsMobile() {
		return size.Max(fyne.NewSquareSize(TouchSize))
	}
	return size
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
func (e *Entry) MinSize() fyne.Size { return ForFinger(e.Entry.MinSize()) }

// TypedKey implements [fyne.Focusable].
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape || IsEnter(event.Name) && !e.MultiLine && e.OnSubmitted == nil {
		PassKey(e, event)
	} else {
		e.Entry.TypedKey(event)
	}
}

// Check is a Fyne check box that passes keys on. Space, which ticks it, arrives as a rune.
type Check struct{ widget.Check }

// NewCheck returns a check box.
func NewCheck(label string, checked bool, changed func(bool)) *Check {
	c := &Check{widget.Check{Text: label, Checked: checked, OnChanged: changed}}
	c.ExtendBaseWidget(c)
	return c
}

// MinSize is large enough for a finger, on a phone.
func (c *Check) MinSize() fyne.Size { return ForFinger(c.Check.MinSize()) }

// TypedKey implements [fyne.Focusable].
func (c *Check) TypedKey(event *fyne.KeyEvent) {
	if event.Name != fyne.KeySpace {
		PassKey(c, event)
	}
}

// Select is a Fyne drop-down list that passes on Enter and Escape.
type Select struct{ widget.Select }

// NewSelect returns a drop-down list.
func NewSelect(choices []string, chosen string) *Select {
	s := &Select{widget.Select{Options: choices, Selected: chosen}}
	s.ExtendBaseWidget(s)
	return s
}

// MinSize is large enough for a finger, on a phone.
func (s *Select) MinSize() fyne.Size { return ForFinger(s.Select.MinSize()) }

// TypedKey implements [fyne.Focusable].
func (s *Select) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape || IsEnter(event.Name) {
		PassKey(s, event)
	} else {
		s.Select.TypedKey(event)
	}
}
