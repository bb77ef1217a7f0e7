package model

import (
	"gridwork/core/sudoku"
	"gridwork/core/sudoku/solver"
	"gridwork/ui/internal/bind"
)

// Tint is why a cell stands out, from the weakest reason.
type Tint uint8

// The tints.
const (
	TintNone  Tint = iota
	TintPeer       // it shares a house with the selected cell
	TintEqual      // it holds the selected digit
	TintSelected
	TintCover   // a hint's conclusion falls in its house
	TintRegion  // a hint is about its house
	TintPattern // a hint is about the cell itself
	TintSolved
)

// Cell is all that a cell shows.
type Cell struct {
	Digit    sudoku.Digit
	Clue     bool
	Wrong    bool
	Selected bool
	Tint     Tint

	Notes sudoku.Digits // during a hint, perhaps the tutor's candidates
	Lit   sudoku.Digits // the notes of the selected digit

	// A hint's marks on the notes: its pattern, what a chain takes to be false, and what it removes.
	Key, Denied, Removed sudoku.Digits
	Second               sudoku.Digits // those of the marks that belong to a second cluster of colours

	Answer sudoku.Digit // that a hint would place
}

func (m *Sudoku) cellStates() (cells drawing) {
	board, phase := m.shown(), m.phase()
	if phase == Paused {
		return cells
	}
	wrong, lit := m.wrongCells(), m.litDigit()
	for p := range sudoku.CellCount {
		cell, state := board.Cell(p), &cells[p]
		*state = Cell{
			Digit: cell.Digit(), Clue: cell.IsClue() || phase == Entering && cell.Digit() != sudoku.Empty,
			Wrong: wrong.Has(p), Selected: m.selection.Has(p) && phase != Solved && phase != Studying,
			Notes: cell.Notes(), Lit: cell.Notes() & sudoku.DigitsOf(lit),
		}
		switch {
		case phase == Solved:
			state.Tint = TintSolved
		case state.Selected:
			state.Tint = TintSelected
		case lit != sudoku.Empty && cell.Digit() == lit:
			state.Tint = TintEqual
		case m.selection.Len() == 1 && !m.tapsEnter() && m.cursor.Peers().Has(p):
			state.Tint = TintPeer
		}
	}
	if hint := bind.Get(m.hint); hint != nil {
		hint.mark(&cells, board)
	} else if phase == Practising {
		m.aside.mark(&cells)
	}
	return cells
}

func (m *Sudoku) litDigit() sudoku.Digit {
	switch {
	case m.tapsEnter() && m.armed != sudoku.Empty:
		return m.armed
	case m.selection.Len() == 1:
		return m.shown().Cell(m.cursor).Digit()
	}
	return sudoku.Empty
}

func (m *Sudoku) wrongCells() sudoku.Cells {
	switch board := m.game.Board(); {
	case m.phase() == Entering:
		return board.Conflicts()
	case m.check == CheckNothing, m.aside != nil:
		return sudoku.Cells{}
	case m.check == CheckAgainstSolution && m.puzzle.Verdict == solver.OneSolution:
		return board.Conflicts().Or(board.Mistakes(m.puzzle.solution))
	default:
		return board.Conflicts()
	}
}
