// Package picker lets people choose a record, a tile or a colour by its looks.
package picker

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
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
	card := widgets.NewCard(container.NewPadded(content)) // a pop-up's own shadow can't be seen in the dark
	card.Radius, card.Border = 0, theme.Disabled
	popup := widget.NewPopUp(widgets.Inset(-fynetheme.Padding(), -fynetheme.Padding(), card), c)
	popup.Resize(size)
	popup.ShowAtPosition(fyne.NewPos(max(margin, min(at.X, room.Width-size.Width-margin)), min(y, lowest)))
	widgets.Focus(c, focus)
	return popup
}

// popUpUnder shows choices of a size, with an entry over them that has the keyboard.
func popUpUnder(entry *widgets.Entry, c fyne.Canvas, anchor, choices fyne.CanvasObject, size fyne.Size) *widget.PopUp {
	top := widgets.Inset(2, 2, entry)
	size = size.AddWidthHeight(2*fynetheme.Padding(), top.MinSize().Height+3*fynetheme.Padding())
	return popUp(c, anchor, container.NewBorder(top, nil, nil, nil, choices), size, entry)
}
