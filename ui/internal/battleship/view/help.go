package view

import (
	"image"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"gridwork/core/battleship"
	"gridwork/ui/internal/battleship/view/paint"
	"gridwork/ui/internal/battleship/view/sea"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

func (v *view) showHowToPlay() {
	legend := widgets.Flow()
	for i, name := range []string{tr.T("Miss"), tr.T("Hit"), tr.T("Sunk")} {
		legend.Add(widgets.Row(6, markTile(sea.NewBadge(func(side int) image.Image {
			return paint.Mark(side, battleship.Miss+battleship.Result(i))
		}), 30), widgets.NewText(name, theme.Ink)))
	}
	legend.Add(widgets.Row(6, markTile(sea.NewBadge(paint.OpenWater), 30), widgets.NewText(tr.T("No ship here"), theme.Ink)))
	v.window.Ask(widgets.Question{
		Title:   tr.T("How to Play"),
		Message: tr.T("Each side hides a fleet. Take turns to fire at a cell of the other's sea. A ship sinks when all of its cells are hit, and whoever sinks the whole fleet first wins."),
		Content: widgets.Column(8, legend,
			paragraph(tr.T("The heat map shows each cell's chance of holding a ship, from what you know so far. After the game, the review sets each of your shots beside the best one."))),
		Choices: []widgets.Choice{widgets.Done()},
	})
}

// markTile puts a mark on a patch of sea.
func markTile(mark fyne.CanvasObject, side float32) *widgets.Panel {
	tile := widgets.NewPanel(paint.Coast, widgets.AtLeast(side, side, mark))
	tile.Radius = 5
	return tile
}

func paragraph(text string) fyne.CanvasObject { return flush(widgets.NewParagraph(text)) }

// flush lines a paragraph up with text that has no padding.
func flush(label fyne.CanvasObject) *fyne.Container {
	return widgets.Inset(-fynetheme.InnerPadding(), -6, label)
}
