package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/theme"
)

// Button is a Fyne button that Enter also presses, and that passes other keys on.
type Button struct {
	widget.Button
	outer   pressableWidget
	focused bool
}

type pressableWidget interface {
	fyne.Widget
	fyne.Tappable
}

// NewButton returns a button. The icon may be nil.
func NewButton(label string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{Button: widget.Button{Text: label, Icon: icon, OnTapped: tapped}}
	b.Extend(b)
	return b
}

// Extend prepares a button that is embedded in another widget.
func (b *Button) Extend(outer pressableWidget) {
	b.outer = outer
	b.ExtendBaseWidget(outer)
}

// MinSize is large enough for a finger, on a phone.
func (b *Button) MinSize() fyne.Size { return ForFinger(b.Button.MinSize()) }

// TypedKey implements [fyne.Focusable].
func (b *Button) TypedKey(event *fyne.KeyEvent) { PressOrPass(b.outer, event) }

// FocusGained implements [fyne.Focusable].
func (b *Button) FocusGained() {
	b.focused = true
	b.Refresh()
	Reveal(b.outer)
}

// FocusLost implements [fyne.Focusable].
func (b *Button) FocusLost() {
	b.focused = false
	b.Refresh()
}

// CreateRenderer adds a ring for the focus, since Fyne's own tint can't be seen on a coloured button.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	r := &ringedRenderer{WidgetRenderer: b.Button.CreateRenderer(), button: b}
	r.updateRing()
	return r
}

type ringedRenderer struct {
	fyne.WidgetRenderer
	button *Button
	ring   canvas.Rectangle
}

func (r *ringedRenderer) Objects() []fyne.CanvasObject {
	if !r.button.focused {
		return r.WidgetRenderer.Objects()
	}
	return append(slices.Clip(r.WidgetRenderer.Objects()), &r.ring)
}

func (r *ringedRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.updateRing()
}

func (r *ringedRenderer) Refresh() {
	r.updateRing()
	r.WidgetRenderer.Refresh()
}

// updateRing draws it just inside a coloured button, in the colour of its label.
func (r *ringedRenderer) updateRing() {
	shade, inset, size := theme.Accent, float32(0), r.button.Size()
	if r.button.Importance != widget.MediumImportance && r.button.Importance != widget.LowImportance {
		shade, inset = theme.OnAccent, 2
	}
	r.ring.StrokeColor, r.ring.StrokeWidth, r.ring.CornerRadius = shade.Color(), 2, fynetheme.InputRadiusSize()-inset
	Place(&r.ring, inset, inset, size.Width-2*inset, size.Height-2*inset)
}
