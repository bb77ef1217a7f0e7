package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/sudoku"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/model"
)

// Picture is a board, or its top left part, that is only to be looked at.
type Picture struct {
	widget.BaseWidget
	cells      [sudoku.CellCount]model.SudokuCell
	rows, cols int
}

// NewPicture returns a picture of an empty board.
func NewPicture() *Picture {
	p := &Picture{rows: 9, cols: 9}
	p.ExtendBaseWidget(p)
	return p
}

// NewDetail returns a picture of a board's top left corner, with a cell selected.
func NewDetail(board sudoku.Board, selected sudoku.Pos) *Picture {
	p := NewPicture()
	p.rows, p.cols = 4, 6
	p.SetBoard(board)
	for pos := range sudoku.CellCount {
		switch cell := &p.cells[pos]; {
		case pos == selected:
			cell.Selected, cell.Tint = true, model.TintSelected
		case cell.Digit == board.Cell(selected).Digit():
			cell.Tint = model.TintEqual
		case selected.Peers().Has(pos):
			cell.Tint = model.TintPeer
		}
	}
	return p
}

// SetBoard changes the digits that are shown.
func (p *Picture) SetBoard(board sudoku.Board) {
	for pos := range sudoku.CellCount {
		p.cells[pos] = model.SudokuCell{Digit: board.Cell(pos).Digit(), Clue: board.Cell(pos).IsClue()}
	}
	p.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (p *Picture) CreateRenderer() fyne.WidgetRenderer {
	return newSketch(p, fyne.Size{}, func(s *sketch, size fyne.Size) {
		g := fitGrid(p, size, 0, p.rows, p.cols)
		for pos := range sudoku.CellCount {
			if pos.Row() < p.rows && pos.Col() < p.cols {
				s.origin = g.corner(pos)
				s.cell(p.cells[pos], groundOf(p.cells[pos]), look.Accent, g.side)
			}
		}
		s.origin = fyne.Position{}
		s.rules(g)
	})
}
