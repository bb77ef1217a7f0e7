// Package picker lets people choose a record, a tile or a colour by its looks.
package picker

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
)

// popUp shows content under an anchor or over it, or where neither has room, on top of it.
func popUp(c fyne.Canvas, anchor, content fyne.CanvasObject, size fyne.Size, focus fyne.Focusable) *widget.PopUp {
	const margin, gap = 8, 2
	at, room := fyne.CurrentApp().Driver().AbsolutePositionForObject(anchor), c.Size()
	size = size.Min(room.SubtractWidthHeight(2*margin, 2*margin))
	y, lowest := at.Y+anchor.Size().Height+gap, room.Height-size.Height-margin
	if above := at.Y - size.Height - gap; y > lowest && above >= margin {
		y = above
	}
	card := kit.NewCard(container.NewPadded(content)) // a pop-up's own shadow can't be seen in the dark
	card.Radius, card.Border = 0, look.Disabled
	popup := widget.NewPopUp(kit.Inset(-theme.Padding(), -theme.Padding(), card), c)
	popup.Resize(size)
	popup.ShowAtPosition(fyne.NewPos(max(margin, min(at.X, room.Width-size.Width-margin)), min(y, lowest)))
	kit.Focus(c, focus)
	return popup
}

// popUpUnder shows choices of a size, with an entry over them that has the keyboard.
func popUpUnder(entry *kit.Entry, c fyne.Canvas, anchor, choices fyne.CanvasObject, size fyne.Size) *widget.PopUp {
	top := kit.Inset(2, 2, entry)
	size = size.AddWidthHeight(2*theme.Padding(), top.MinSize().Height+3*theme.Padding())
	return popUp(c, anchor, container.NewBorder(top, nil, nil, nil, choices), size, entry)
}
