package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
)

// IconButton is a flat button that tells when it has the pointer or the focus, so that it can be explained.
type IconButton struct {
	widget.Button
	attended func(bool)
}

// NewIconButton returns a button with no text.
func NewIconButton(icon fyne.Resource, attended func(bool), tapped func()) *IconButton {
	b := &IconButton{attended: attended}
	b.Icon, b.OnTapped, b.Importance = icon, tapped, widget.LowImportance
	b.ExtendBaseWidget(b)
	return b
}

// MouseIn implements [desktop.Hoverable].
func (b *IconButton) MouseIn(event *desktop.MouseEvent) { b.Button.MouseIn(event); b.attended(true) }

// MouseOut implements [desktop.Hoverable].
func (b *IconButton) MouseOut() { b.Button.MouseOut(); b.attended(false) }

// FocusGained implements [fyne.Focusable].
func (b *IconButton) FocusGained() { b.Button.FocusGained(); b.attended(true) }

// FocusLost implements [fyne.Focusable].
func (b *IconButton) FocusLost() { b.Button.FocusLost(); b.attended(false) }

// TypedKey implements [fyne.Focusable].
func (b *IconButton) TypedKey(event *fyne.KeyEvent) { kit.PressOrPass(b, event) }

// MinSize implements [fyne.CanvasObject].
func (b *IconButton) MinSize() fyne.Size { return kit.ForFinger(b.Button.MinSize()) }
