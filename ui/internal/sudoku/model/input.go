package model

import (
	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
)

// Cursor returns the cell that the keys move from.
func (m *Sudoku) Cursor() sudoku.Pos { return m.cursor }

// Select makes a cell the only selected one.
func (m *Sudoku) Select(p sudoku.Pos) {
	m.selection = sudoku.Cells{}
	m.Extend(p)
}

// Extend adds a cell to the selection.
func (m *Sudoku) Extend(p sudoku.Pos) {
	m.cursor, m.selection = p, m.selection.With(p)
	m.publish()
}

// ToggleSelected adds a cell to the selection, or takes it out unless it is the last.
func (m *Sudoku) ToggleSelected(p sudoku.Pos) {
	if rest := m.selection.Without(p); rest != m.selection && !rest.IsEmpty() {
		m.selection, p = rest, rest.First()
	}
	m.Extend(p)
}

// Tap selects a cell. If a digit is armed it also enters that, or takes it out again.
func (m *Sudoku) Tap(p sudoku.Pos, asNote bool) {
	m.Select(p)
	switch cell := m.game.Board().Cell(p); {
	case !m.tapsEnter():
	case cell.IsClue():
		m.armed = cell.Digit()
		m.publish()
	case m.armed == sudoku.Empty:
	case cell.Digit() == m.armed && !asNote && !m.noting:
		m.Erase()
	default:
		m.enter(m.armed, asNote)
	}
}

// Press is a digit from the pad or the keyboard. It goes into the selection or, if digits come
// first, is armed. It is a note if asked, in notes mode, or if several cells are selected.
func (m *Sudoku) Press(d sudoku.Digit, asNote bool) {
	switch {
	case m.phase() == Entering:
		m.TypeClue(d)
	case m.phase() == Practising:
		m.toggleMark(d)
	case !m.tapsEnter() || m.selection.Len() > 1:
		m.enter(d, asNote)
	case m.armed == d:
		m.armed = sudoku.Empty
		m.publish()
	default:
		m.armed = d
		m.publish()
	}
}

// TypeClue puts a digit, or [sudoku.Empty], at the cursor and moves on, so a puzzle is typed as it is read.
func (m *Sudoku) TypeClue(d sudoku.Digit) {
	m.play(m.game.Board().WithEntry(m.cursor, d))
	m.Select(min(m.cursor+1, sudoku.CellCount-1))
}

func (m *Sudoku) enter(d sudoku.Digit, asNote bool) {
	if asNote || m.noting || m.selection.Len() > 1 {
		m.play(m.game.Board().ToggleNote(m.selection, d))
	} else {
		m.play(m.game.Board().Place(m.cursor, d))
	}
}

// Erase clears the selected cells' entries and notes, or their marks in an exercise.
func (m *Sudoku) Erase() {
	if m.phase() == Practising {
		m.unmark(func(c tutor.Candidate) bool { return m.selection.Has(c.Pos) })
	} else {
		m.play(m.game.Board().Clear(m.selection))
	}
}

// FillNotes notes every digit that the rules allow.
func (m *Sudoku) FillNotes() { m.play(m.game.Board().FillNotes()) }

// ClearNotes rubs out every note.
func (m *Sudoku) ClearNotes() { m.play(m.game.Board().ClearNotes()) }

// SetNoting turns notes mode on or off.
func (m *Sudoku) SetNoting(noting bool) {
	m.noting = noting
	m.publish()
}

// SetDigitFirst chooses between picking the digit first and picking the cell first.
func (m *Sudoku) SetDigitFirst(digitFirst bool) {
	m.digitFirst, m.armed = digitFirst, sudoku.Empty
	m.publish()
}

func (m *Sudoku) tapsEnter() bool { return m.digitFirst && m.phase() != Entering && m.aside == nil }
