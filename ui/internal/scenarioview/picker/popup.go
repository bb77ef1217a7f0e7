// Package picker lets people choose a record, a tile or a colour by its looks.
package picker

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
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

// keyEntry is an entry that leaves some keys to the choices under it.
type keyEntry struct {
	widget.Entry
	keys map[fyne.KeyName]func()
}

func newKeyEntry(placeholder string) *keyEntry {
	e := &keyEntry{Entry: widget.Entry{PlaceHolder: placeholder, Wrapping: fyne.TextWrap(fyne.TextTruncateClip)}}
	e.ExtendBaseWidget(e)
	return e
}

func (e *keyEntry) TypedKey(event *fyne.KeyEvent) {
	if handle := e.keys[event.Name]; handle != nil {
		handle()
	} else {
		e.Entry.TypedKey(event)
	}
}
