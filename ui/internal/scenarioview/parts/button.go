package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
)

// Button is a flat button that tells when it has the pointer or the focus, so that it can be explained.
type Button struct {
	kit.Button
	attended func(bool)
}

// NewButton returns a button with no text yet.
func NewButton(icon fyne.Resource, attended func(bool), tapped func()) *Button {
	b := &Button{attended: attended}
	b.Icon, b.OnTapped, b.Importance = icon, tapped, widget.LowImportance
	b.Extend(b)
	return b
}

// MouseIn implements [desktop.Hoverable].
func (b *Button) MouseIn(event *desktop.MouseEvent) { b.Button.MouseIn(event); b.attended(true) }

// MouseOut implements [desktop.Hoverable].
func (b *Button) MouseOut() { b.Button.MouseOut(); b.attended(false) }

// FocusGained implements [fyne.Focusable].
func (b *Button) FocusGained() { b.Button.FocusGained(); b.attended(true) }

// FocusLost implements [fyne.Focusable].
func (b *Button) FocusLost() { b.Button.FocusLost(); b.attended(false) }
