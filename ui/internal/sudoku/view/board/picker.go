package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwork/core/sudoku"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/sudoku/model"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// newPicker returns a small pad that opens at a cell, and so spares the mouse the way to the large one.
func (b *Board) newPicker() *widgets.Panel {
	keys := container.NewGridWithColumns(3)
	for d := range sudoku.AllDigits.All() {
		keys.Add(b.newKey(d, b.pick))
	}
	picker := widgets.NewCard(widgets.Inset(6, 6, keys))
	picker.Fill, picker.Border, picker.Hidden = theme.Sunken, theme.Accent, true
	bind.Watch(bind.Select(b.model.Summary(), canPick), func(can bool) {
		if !can {
			picker.Hide()
		}
	})
	return picker
}

// TappedSecondary opens the picker under a cell, or over it near the foot of the board.
func (b *Board) TappedSecondary(event *fyne.PointEvent) {
	b.takeFocus()
	b.closePicker()
	g := b.grid()
	p, ok := g.cellAt(event.Position)
	if !ok || !canPick(bind.Get(b.model.Summary())) || bind.Get(b.model.Cell(p)).Clue {
		return
	}
	if !bind.Get(b.model.Cell(p)).Selected {
		b.model.Select(p)
	}
	size, room, centre := b.picker.MinSize(), b.Size(), g.centre(p)
	y := centre.Y + g.side/2 + 2
	if y+size.Height > room.Height {
		y = max(centre.Y-g.side/2-2-size.Height, 0)
	}
	widgets.Area{X: max(min(centre.X-size.Width/2, room.Width-size.Width), 0), Y: y, Width: size.Width, Height: size.Height}.Put(b.picker)
	b.picker.Show()
	b.lines.Refresh() // Fyne draws no frame for an object that has never been shown
}

// canPick is false when digits come first, since the pad then enters nothing.
func canPick(s model.Summary) bool {
	return (s.Phase == model.Playing || s.Phase == model.Practising) && !s.DigitFirst
}

// pick enters a digit, or erases it if the cell holds it. After a note the picker stays for the next.
func (b *Board) pick(d sudoku.Digit) {
	cell := b.model.Cell(b.model.Cursor())
	before := bind.Get(cell).Digit
	if before == d && bind.Get(b.model.Summary()).Mode < model.Colours {
		b.model.Erase()
	} else {
		b.press(d)
	}
	if bind.Get(cell).Digit != before {
		b.closePicker()
	}
}

func (b *Board) closePicker() { widgets.SetVisible(b.picker, false) }
