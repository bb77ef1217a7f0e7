// Package picker lets people choose a record, a tile or a colour by its looks.
package picker

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/scenarioview/parts"
)

// popUp shows content under an anchor, or over it if there is more room there.
func popUp(c fyne.Canvas, anchor, content fyne.CanvasObject, size fyne.Size, focus fyne.Focusable) *widget.PopUp {
	const margin = 8
	at, room := fyne.CurrentApp().Driver().AbsolutePositionForObject(anchor), c.Size()
	below, above := room.Height-at.Y-anchor.Size().Height-margin, at.Y-margin
	size = size.Min(fyne.NewSize(room.Width-2*margin, max(below, above)))
	y := at.Y + anchor.Size().Height + 2
	if size.Height > below {
		y = at.Y - size.Height - 2
	}
	popup := widget.NewPopUp(content, c)
	popup.Resize(size)
	popup.ShowAtPosition(fyne.NewPos(max(margin, min(at.X, room.Width-size.Width-margin)), y))
	kit.Focus(c, focus)
	return popup
}

// popUpUnder shows choices of a size, with an entry over them that has the keyboard.
func popUpUnder(entry *parts.Entry, c fyne.Canvas, anchor, choices fyne.CanvasObject, size fyne.Size) *widget.PopUp {
	top := kit.Inset(2, 2, entry)
	size = size.AddWidthHeight(2*theme.Padding(), top.MinSize().Height+3*theme.Padding())
	return popUp(c, anchor, container.NewBorder(top, nil, nil, nil, choices), size, entry)
}
