package parts

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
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

// NewFlatButton returns a button without a ground of its own.
func NewFlatButton(label string, icon fyne.Resource, tapped func()) *kit.Button {
	button := kit.NewButton(label, icon, tapped)
	button.Importance = widget.LowImportance
	return button
}

// SetVisible shows or hides an object, and reports whether that was a change.
func SetVisible(object fyne.CanvasObject, visible bool) bool {
	if object.Visible() == visible {
		return false
	}
	if visible {
		object.Show()
	} else {
		object.Hide()
	}
	return true
}

// Refusal is the sentence beside a field that says why its text was not taken.
type Refusal struct {
	*fyne.Container
	label *widget.Label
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
	SetVisible(r.Container, err != nil)
}

// ScrollTo scrolls up or down as little as it takes to show an object, which Fyne doesn't do for the focus.
func ScrollTo(scroll *container.Scroll, object fyne.CanvasObject) {
	const margin = 22 // for its label
	driver := fyne.CurrentApp().Driver()
	top := driver.AbsolutePositionForObject(object).Y - driver.AbsolutePositionForObject(scroll).Y
	if by := min(top-margin, max(top+object.Size().Height+margin-scroll.Size().Height, 0)); by != 0 {
		scroll.ScrollToOffset(scroll.Offset.AddXY(0, by))
	}
}

// IconButton is a flat button that tells when it has the pointer or the focus, so that it can be explained.
type IconButton struct {
	kit.Button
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

// Edges is a border layout without Fyne's padding. Each edge may be nil.
type Edges struct{ Top, Bottom, Left, Right fyne.CanvasObject }

// Around gives the middle all that the edges leave. The top and bottom span the whole width.
func (e Edges) Around(middle fyne.CanvasObject) *fyne.Container {
	sizeOf := func(edge fyne.CanvasObject) fyne.Size {
		if edge == nil {
			return fyne.Size{}
		}
		return edge.MinSize()
	}
	objects := slices.DeleteFunc([]fyne.CanvasObject{e.Top, e.Left, middle, e.Right, e.Bottom}, func(o fyne.CanvasObject) bool { return o == nil })
	minSize := func() fyne.Size {
		top, bottom, left, right, inner := sizeOf(e.Top), sizeOf(e.Bottom), sizeOf(e.Left), sizeOf(e.Right), middle.MinSize()
		return fyne.NewSize(max(top.Width, bottom.Width, left.Width+inner.Width+right.Width), top.Height+max(left.Height, inner.Height, right.Height)+bottom.Height)
	}
	return kit.Arrange(minSize, func(size fyne.Size) {
		place := func(object fyne.CanvasObject, x, y, width, height float32) {
			if object != nil {
				kit.Place(object, x, y, width, height)
			}
		}
		top, bottom, left, right := sizeOf(e.Top).Height, sizeOf(e.Bottom).Height, sizeOf(e.Left).Width, sizeOf(e.Right).Width
		height := size.Height - top - bottom
		place(e.Top, 0, 0, size.Width, top)
		place(e.Left, 0, top, left, height)
		place(middle, left, top, size.Width-left-right, height)
		place(e.Right, size.Width-right, top, right, height)
		place(e.Bottom, 0, top+height, size.Width, bottom)
	}, objects...)
}
