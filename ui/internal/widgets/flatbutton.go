package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// FlatButton is a flat button that tells when it has the pointer or the focus, so that it can be explained.
type FlatButton struct {
	Button
	highlighted func(bool)
}

// NewFlatButton returns a button with no text yet.
func NewFlatButton(icon fyne.Resource, highlighted func(bool), tapped func()) *FlatButton {
	b := &FlatButton{highlighted: highlighted}
	b.Icon, b.OnTapped, b.Importance = icon, tapped, widget.LowImportance
	b.Extend(b)
	return b
}

// MouseIn implements [desktop.Hoverable].
func (b *FlatButton) MouseIn(event *desktop.MouseEvent) { b.Button.MouseIn(event); b.highlighted(true) }

// MouseOut implements [desktop.Hoverable].
func (b *FlatButton) MouseOut() { b.Button.MouseOut(); b.highlighted(false) }

// FocusGained implements [fyne.Focusable].
func (b *FlatButton) FocusGained() { b.Button.FocusGained(); b.highlighted(true) }

// FocusLost implements [fyne.Focusable].
func (b *FlatButton) FocusLost() { b.Button.FocusLost(); b.highlighted(false) }
