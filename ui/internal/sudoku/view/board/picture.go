package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/sudoku"
	"gridwork/ui/internal/sudoku/model"
	"gridwork/ui/internal/theme"
)

// Picture is a board that is only to be looked at.
type Picture struct {
	widget.BaseWidget
	cells [sudoku.CellCount]model.Cell
}

// NewPicture returns a picture of an empty board.
func NewPicture() *Picture {
	p := &Picture{}
	p.ExtendBaseWidget(p)
	return p
}

// SetBoard changes the digits that are shown.
func (p *Picture) SetBoard(board sudoku.Board) {
	for pos := range sudoku.CellCount {
		p.cells[pos] = plainCell(board, pos)
	}
	p.Refresh()
}

func plainCell(board sudoku.Board, at sudoku.Pos) model.Cell {
	return model.Cell{Digit: board.Cell(at).Digit(), Clue: board.Cell(at).IsClue()}
}

// CreateRenderer implements [fyne.Widget].
func (p *Picture) CreateRenderer() fyne.WidgetRenderer {
	return newSketch(p, fyne.Size{}, func(s *sketch, size fyne.Size) {
		g := fitGrid(p, size, 0)
		for pos := range sudoku.CellCount {
			s.origin = g.corner(pos)
			s.cell(p.cells[pos], groundOf(p.cells[pos]), theme.Accent, g.side)
		}
		s.origin = fyne.Position{}
		s.rules(g)
	})
}
