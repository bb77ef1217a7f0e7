package picker

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/scenarioview/field"
	"gridwork/ui/internal/scenarioview/parts"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/tr"
)

// showTiles opens the sheet's tiles under an anchor. Chosen gets the number, as a field takes it.
func showTiles(w *workspace.Workspace, anchor fyne.CanvasObject, current int, chosen func(text string)) {
	const side, columns, mostRows, cellWidth, cellHeight, entryHeight = 40, 5, 5, 58, 52, 56
	count := w.State().Properties.Tiles()
	var popup *widget.PopUp
	choose := func(n int) {
		popup.Hide()
		chosen(strconv.Itoa(n))
	}
	grid := widget.NewGridWrap(func() int { return count },
		func() fyne.CanvasObject {
			chip := parts.NewChip(side, nil)
			chip.Tag.Set(w.Tile(0), "", "")
			return chip
		},
		func(n widget.GridWrapItemID, item fyne.CanvasObject) {
			chip := item.(*parts.Chip)
			chip.Tag.Set(w.Tile(n), "", "")
			chip.OnTapped = func() { choose(n) }
			chip.SetLit(n == current)
		})
	light := func(n int) {
		current = max(0, min(n, count-1))
		grid.ScrollTo(current)
		grid.Refresh()
	}
	step := func(by int) func() { return func() { light(current + by) } }

	number := newKeyEntry(tr.T("Tile number"))
	number.OnSubmitted = func(string) { choose(current) }
	number.OnChanged = func(text string) {
		if n, err := field.ParseNumber(text, 0, count-1); err == nil {
			light(n)
		}
	}
	number.keys = map[fyne.KeyName]func(){
		fyne.KeyLeft: step(-1), fyne.KeyRight: step(1), fyne.KeyUp: step(-columns), fyne.KeyDown: step(columns),
		fyne.KeyEscape: func() { popup.Hide() },
	}
	size := fyne.NewSize(columns*cellWidth+12, entryHeight+cellHeight*float32(min((count+columns-1)/columns, mostRows)))
	popup = popUp(w.Canvas, anchor, container.NewBorder(kit.Inset(2, 2, number), nil, nil, nil, grid), size, number)
	light(current)
}
