package picker

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/field"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/scenario/tileset"
	"gridwork/ui/internal/widgets"
)

// showTiles opens the sheet's tiles under an anchor. Chosen gets the number, as a field takes it.
func showTiles(w *workspace.Workspace, anchor fyne.CanvasObject, current int, chosen func(text string), fromPicture func()) {
	const side, columns, mostRows = 40, 5, 5
	count := tileset.Count(w.State().Properties)
	var popup *widget.PopUp
	choose := func(n int) {
		popup.Hide()
		chosen(strconv.Itoa(n))
	}
	grid := widgets.NewPictureGrid(side, func() int { return count }, func(n int, chip *widgets.Chip) {
		chip.Label.Set(w.Tile(n), "", "")
		chip.OnTapped = func() { choose(n) }
		chip.SetLit(n == current)
	})
	light := func(n int) {
		current = max(0, min(n, count-1))
		grid.ScrollTo(current)
		grid.Refresh()
	}
	step := func(by int) func() { return func() { light(current + by) } }

	number := widgets.NewEntry()
	number.PlaceHolder = tr.T("Tile number")
	number.OnChanged = func(text string) {
		if n, err := field.ParseNumber(text, 0, count-1); err == nil {
			light(n)
		}
	}
	number.Keys = map[fyne.KeyName]func(){
		fyne.KeyLeft: step(-1), fyne.KeyRight: step(1), fyne.KeyUp: step(-columns), fyne.KeyDown: step(columns),
		fyne.KeyReturn: func() { choose(current) }, fyne.KeyEscape: func() { popup.Hide() },
	}
	cell := grid.Pitch()
	add := widgets.NewTextChip(tr.T("From a Picture…"), func() {
		popup.Hide()
		fromPicture()
	})
	size := fyne.NewSize(columns*cell.Width, cell.Height*float32(min((count+columns-1)/columns, mostRows))+add.MinSize().Height)
	popup = popUpUnder(number, w.Canvas, anchor, widgets.Edges{Bottom: add}.Around(grid), size)
	light(current)
}
