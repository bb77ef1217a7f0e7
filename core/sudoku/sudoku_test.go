package sudoku_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/solver"
)

var first = sudoku.CoursePuzzles()[0]

func place(t *testing.T, g sudoku.Game, p sudoku.Pos, d sudoku.Digit) sudoku.Game {
	t.Helper()
	g, err := g.Place(p, d)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestParseBoard(t *testing.T) {
	b, err := sudoku.ParseBoard(first.String())
	if cell := b.Cell(sudoku.At(0, 5)); err != nil || cell.Digit() != 2 || cell.IsAssignable() {
		t.Errorf("1f = %+v, %v; want the clue 2", cell, err)
	}
	for _, bad := range []string{"", first.String()[1:], strings.Repeat("a", 81)} {
		if _, err := sudoku.ParseBoard(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestGeometry(t *testing.T) {
	p := sudoku.At(7, 5)
	if p.Box() != 7 || p.String() != "8f" || p.Peers().Len() != 20 || p.Peers().Has(p) {
		t.Errorf("%v: box %d, peers %v", p, p.Box(), slices.Collect(p.Peers().All()))
	}
	want := []sudoku.Pos{0, 63, 64, 80}
	if got := slices.Collect(sudoku.CellsOf(80, 64, 0, 63).All()); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCluesAreLocked(t *testing.T) {
	g := sudoku.NewGame(sudoku.NewBoard(first))
	if _, err := g.Clear(5); !errors.Is(err, sudoku.ErrClue) {
		t.Errorf("clearing a clue: %v", err)
	}
	if _, err := g.Place(81, 1); !errors.Is(err, sudoku.ErrOutOfRange) {
		t.Errorf("placing off the board: %v", err)
	}
	if b := g.Board(); b.Place(5, 1).WithNotes(5, 3).Clear(sudoku.CellsOf(5)) != b {
		t.Error("an edit changed a clue")
	}
}

func TestEveryDigitInAConflictIsMarked(t *testing.T) {
	b := sudoku.NewBoard(first).Place(0, 2)
	if got, want := b.Conflicts(), sudoku.CellsOf(0, 5, 11, 72); got != want {
		t.Errorf("conflicts: %v", slices.Collect(got.All()))
	}
	if b.IsLegal() || b.IsLegalIn(sudoku.Row(0)) || b.IsLegalIn(sudoku.Column(0)) || b.IsLegalIn(sudoku.Box(0)) || !b.IsLegalIn(sudoku.Row(1)) {
		t.Error("only row 1, column a and the first box should be illegal")
	}
}

func TestUndoRestoresRemovedNotes(t *testing.T) {
	noted := sudoku.NewGame(sudoku.NewBoard(first).FillNotes())
	g := place(t, noted, 0, 6)
	if g.Board().Cell(1).Notes().Has(6) || !noted.Board().Cell(1).Notes().Has(6) {
		t.Error("placing 6 should rub it out of a peer's notes")
	}
	if g.Undo().Board() != noted.Board() || g.Undo().Redo().Board() != g.Board() {
		t.Error("undo and redo should restore the notes")
	}
	if place(t, g, 0, 6).Revision() != g.Revision() {
		t.Error("a move that changes nothing became a step")
	}
}

func TestToggleNoteInSeveralCells(t *testing.T) {
	both := sudoku.CellsOf(0, 1, 5)
	b := sudoku.NewBoard(first).WithNotes(0, sudoku.DigitsOf(4)).ToggleNote(both, 4)
	if !b.Cell(0).Notes().Has(4) || !b.Cell(1).Notes().Has(4) {
		t.Error("the note should be in both empty cells")
	}
	if b.ToggleNote(both, 4) != sudoku.NewBoard(first) {
		t.Error("a second toggle should rub it out")
	}
}

func TestSolvingAndRestarting(t *testing.T) {
	solution, _ := solver.Solve(first)
	g := sudoku.NewGame(sudoku.NewBoard(first))
	for p := range solution.Filled().Minus(first.Filled()).All() {
		if g.Board().IsSolved() {
			t.Fatal("solved too early")
		}
		g = place(t, g, p, solution[p])
	}
	if !g.Board().IsSolved() {
		t.Error("not solved")
	}
	g.Elapsed, g.Hints = time.Minute, 2
	if g = g.Restart(); g.Board() != sudoku.NewBoard(first) || g.CanUndo() || g.Progress != (sudoku.Progress{Hints: 2}) {
		t.Errorf("after a restart: %+v", g.Progress)
	}
}

func TestBackToCorrect(t *testing.T) {
	solution, _ := solver.Solve(first)
	good := place(t, sudoku.NewGame(sudoku.NewBoard(first)), 0, solution[0])
	bad := place(t, place(t, good, 1, solution[0]), 2, solution[2])
	if got := bad.BackToCorrect(solution); got.Board() != good.Board() || !got.CanRedo() {
		t.Errorf("went back to %v", got.Board().Entries())
	}
	if got := sudoku.NewGame(bad.Board()).BackToCorrect(solution); got.Board() != bad.Board().WithEntry(1, 0) {
		t.Errorf("with no history, went back to %v", got.Board().Entries())
	}
}
