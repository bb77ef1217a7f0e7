package battleshipview

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridwork/core/battleship"
	"gridwork/ui/internal/battleshipview/paint"
	"gridwork/ui/internal/battleshipview/sea"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/tr"
)

func (v *view) showHowToPlay() {
	legend := kit.Row(16)
	for i, name := range []string{tr.T("Miss"), tr.T("Hit"), tr.T("Sunk")} {
		legend.Add(kit.Row(6, markTile(sea.NewBadge(func(side int) image.Image {
			return paint.Mark(side, battleship.Miss+battleship.Result(i))
		}), 30), kit.NewText(name, look.Ink)))
	}
	v.window.Ask(kit.Question{
		Title:   tr.T("How to Play"),
		Message: tr.T("Each side hides a fleet. Take turns to fire at a cell of the other's sea. A ship sinks when all of its cells are hit, and whoever sinks the whole fleet first wins."),
		Content: kit.Column(8, legend,
			paragraph(tr.T("The heat map shows each cell's chance of holding a ship, from what you know so far. After the game, the review sets each of your shots beside the best one."))),
		Choices: []kit.Choice{kit.Done()},
	})
}

// markTile puts a mark on a patch of sea.
func markTile(mark fyne.CanvasObject, side float32) *kit.Panel {
	tile := kit.NewPanel(paint.Coast, kit.AtLeast(side, side, mark))
	tile.Radius = 5
	return tile
}

func paragraph(text string) fyne.CanvasObject { return flush(kit.NewParagraph(text)) }

// flush lines a paragraph up with text that has no padding.
func flush(label fyne.CanvasObject) *fyne.Container {
	return kit.Inset(-theme.InnerPadding(), -6, label)
}
