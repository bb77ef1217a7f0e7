package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// List is a column of chips, which has widgets only for those in view.
type List struct {
	widget.List
	noTabStop
}

// NewList returns a list of chips with pictures of a side.
func NewList(side float32, length func() int, fill func(int, *Chip)) *List {
	l := &List{}
	l.Length, l.HideSeparators = length, true
	l.CreateItem = func() fyne.CanvasObject { return NewChip(side, nil) }
	l.UpdateItem = func(i widget.ListItemID, item fyne.CanvasObject) {
		item.(*Chip).onFocus = func() { l.ScrollTo(i) }
		fill(i, item.(*Chip))
	}
	l.ExtendBaseWidget(l)
	return l
}

// HeightOf returns the room that so many rows take.
func (l *List) HeightOf(rows int) float32 {
	return (l.MinSize().Height + theme.Padding()) * float32(rows)
}

// PictureGrid is like a [List], but shows only the pictures, in rows.
type PictureGrid struct {
	widget.GridWrap
	noTabStop
}

// NewPictureGrid returns rows of pictures of a side.
func NewPictureGrid(side float32, length func() int, fill func(int, *Chip)) *PictureGrid {
	t := &PictureGrid{}
	t.Length = length
	t.CreateItem = func() fyne.CanvasObject {
		chip := NewChip(side, nil)
		chip.bare = true
		return chip
	}
	t.UpdateItem = func(i widget.GridWrapItemID, item fyne.CanvasObject) {
		item.(*Chip).onFocus = func() { t.ScrollTo(i) }
		fill(i, item.(*Chip))
	}
	t.ExtendBaseWidget(t)
	return t
}

// Pitch is the room that one picture takes.
func (t *PictureGrid) Pitch() fyne.Size {
	return t.MinSize().AddWidthHeight(theme.Padding(), theme.Padding())
}

// noTabStop keeps the focus off a list, which would swallow keys. Its chips take it instead.
type noTabStop struct{}

func (noTabStop) Disabled() bool { return true }
func (noTabStop) Disable()       {}
func (noTabStop) Enable()        {}
