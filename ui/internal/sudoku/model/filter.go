package model

import (
	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
)

// Filter picks cells out by their candidates. The zero value picks none.
type Filter struct {
	Digit sudoku.Digit // where it can still go
	Pairs bool         // or else the cells with two candidates
}

// SetFilter also gives the pad back, if that was choosing one.
func (m *Sudoku) SetFilter(filter Filter) {
	m.filter = filter
	if m.mode == ChooseFilter {
		m.mode = m.modeBefore
	}
	m.publish()
}

// mark draws the filter on the cells, in place of all tints but the selection's own.
func (f Filter) mark(d *drawing, board sudoku.Board) {
	for p, candidates := range possible(board) {
		cell := &d[p]
		cell.Lit, cell.Found = 0, candidates&sudoku.DigitsOf(f.Digit)
		if f.Pairs && candidates.Len() == 2 {
			cell.Found = candidates
		}
		switch {
		case cell.Found != 0:
			cell.Tint = TintFound
		case cell.Selected:
		case cell.Digit == f.Digit && f.Digit != sudoku.Empty:
			cell.Tint = TintEqual
		default:
			cell.Tint = TintNone
		}
	}
}

// possible returns the candidates, less those that are in no combination of their cage.
func possible(board sudoku.Board) [sudoku.CellCount]sudoku.Digits {
	candidates, digits := tutor.Candidates(board), board.Digits()
	for _, cage := range board.Layout().Cages() {
		var combined sudoku.Digits
		for _, set := range cage.Combinations(digits.In(cage.Cells)) {
			combined |= set
		}
		for p := range cage.Cells.All() {
			candidates[p] &= combined
		}
	}
	return candidates
}
