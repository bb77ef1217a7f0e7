package board

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"gridwork/core/sudoku"
	"gridwork/ui/internal/sudoku/model"
	"gridwork/ui/internal/theme"
)

// PaintDetail fills a picture with the top left of a board on which a cell is selected.
// It uses no widgets, so that the home window can have it painted on another core.
func PaintDetail(board sudoku.Board, selected sudoku.Pos, width, height int) image.Image {
	const rows, columns = 4, 6
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	cell := func(row, column int) image.Rectangle {
		return image.Rect(column*width/columns, row*height/rows, (column+1)*width/columns, (row+1)*height/rows)
	}
	thin, cells := max(height/rows/40, 1), detailCells(board, selected)
	for row := range rows {
		for column := range columns {
			state, area := cells[sudoku.At(row, column)], cell(row, column)
			paintBox(picture, area, groundOf(state))
			paintFrame(picture, image.Rectangle{Min: area.Min, Max: area.Max.Add(image.Pt(thin, thin))}, thin, cellLine)
			paintDigit(picture, area, state)
		}
	}
	paintFrame(picture, picture.Rect, 2*thin, boxLine)
	box := cell(3, 3).Min
	paintBox(picture, image.Rect(box.X-thin, 0, box.X+thin, height), boxLine)
	paintBox(picture, image.Rect(0, box.Y-thin, width, box.Y+thin), boxLine)
	paintFrame(picture, cell(selected.Row(), selected.Col()).Inset(thin), 2*thin, theme.Accent)
	return picture
}

func detailCells(board sudoku.Board, selected sudoku.Pos) [sudoku.CellCount]model.Cell {
	cells := model.PlainCells(board)
	for p := range sudoku.CellCount {
		switch {
		case cells[p].Digit == cells[selected].Digit:
			cells[p].Tint = model.TintEqual
		case selected.Peers().Has(p):
			cells[p].Tint = model.TintPeer
		}
	}
	return cells
}

func paintBox(picture *image.RGBA, area image.Rectangle, shade theme.Shade) {
	draw.Draw(picture, area, image.NewUniform(shade.Color()), image.Point{}, draw.Src)
}

func paintFrame(picture *image.RGBA, area image.Rectangle, width int, shade theme.Shade) {
	inner := area.Inset(width)
	paintBox(picture, image.Rect(area.Min.X, area.Min.Y, area.Max.X, inner.Min.Y), shade)
	paintBox(picture, image.Rect(area.Min.X, inner.Max.Y, area.Max.X, area.Max.Y), shade)
	paintBox(picture, image.Rect(area.Min.X, area.Min.Y, inner.Min.X, area.Max.Y), shade)
	paintBox(picture, image.Rect(inner.Max.X, area.Min.Y, area.Max.X, area.Max.Y), shade)
}

func paintDigit(picture *image.RGBA, area image.Rectangle, cell model.Cell) {
	if cell.Digit == sudoku.Empty {
		return
	}
	// Fyne's own fonts are sound, and parsing one reads only its directory.
	typeface, _ := opentype.Parse(fynetheme.DefaultTheme().Font(fyne.TextStyle{Bold: cell.Clue}).Content())
	face, _ := opentype.NewFace(typeface, &opentype.FaceOptions{Size: digitSize * float64(area.Dy()), DPI: 72})
	pen := font.Drawer{Dst: picture, Src: image.NewUniform(inkOf(cell).Color()), Face: face}
	bounds, _ := pen.BoundString(cell.Digit.String())
	centre := area.Min.Add(area.Max).Div(2)
	pen.Dot = fixed.P(centre.X-(bounds.Min.X+bounds.Max.X).Round()/2, centre.Y+face.Metrics().CapHeight.Round()/2)
	pen.DrawString(cell.Digit.String())
}
