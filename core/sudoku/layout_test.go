package sudoku_test

import (
	"errors"
	"fmt"
	"testing"

	"gridwork/core/sudoku"
)

func caged(t *testing.T, sum int, cells ...sudoku.Pos) sudoku.Layout {
	t.Helper()
	layout, err := sudoku.Layout{}.WithCage(sudoku.Cage{Cells: sudoku.CellsOf(cells...), Sum: sum})
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

func TestLayoutsThatAreAlikeAreEqual(t *testing.T) {
	rows := func(order ...int) (l sudoku.Layout) {
		for _, i := range order {
			l, _ = l.WithRegion(sudoku.Row(i).Cells())
		}
		return l
	}
	if rows(0, 8, 3) != rows(3, 0, 8, 0) || rows(0).IsComplete() || !rows(0, 1, 2, 3, 4, 5, 6, 7, 8).IsComplete() {
		t.Error("regions depend on their order, or are miscounted")
	}
	undone := caged(t, 3, 0, 1).WithDiagonals(true).WithoutCages(sudoku.CellsOf(1)).WithDiagonals(false)
	if undone != (sudoku.Layout{}) || rows(4).WithoutRegions(sudoku.CellsOf(40)) != (sudoku.Layout{}) {
		t.Error("taking everything away doesn't give the classic layout")
	}
}

func TestBadCagesAndRegionsAreRefused(t *testing.T) {
	for want, cage := range map[error]sudoku.Cage{
		sudoku.ErrScattered: {Cells: sudoku.CellsOf(8, 9), Sum: 5},
		sudoku.ErrSize:      {Cells: sudoku.Row(0).Cells().With(9), Sum: 45},
		sudoku.ErrSum:       {Cells: sudoku.CellsOf(0, 1), Sum: 18},
	} {
		if _, err := (sudoku.Layout{}).WithCage(cage); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	if _, err := (sudoku.Layout{}).WithRegion(sudoku.FallingDiagonal.Cells()); !errors.Is(err, sudoku.ErrScattered) {
		t.Errorf("a diagonal as a region: %v", err)
	}
}

func TestConflictsFollowTheLayout(t *testing.T) {
	bend := caged(t, 12, 20, 21, 30) // 3c, 3d and 4d, of which the ends share no house
	for _, c := range []struct {
		layout sudoku.Layout
		digits sudoku.Grid
		want   sudoku.Cells
	}{
		{sudoku.Layout{}, sudoku.Grid{0: 5, 80: 5}, sudoku.Cells{}},
		{sudoku.Layout{}.WithDiagonals(true), sudoku.Grid{0: 5, 80: 5}, sudoku.CellsOf(0, 80)},
		{bend, sudoku.Grid{20: 2, 30: 2}, sudoku.CellsOf(20, 30)},
		{bend, sudoku.Grid{20: 9, 30: 3}, sudoku.CellsOf(20, 30)},
		{bend, sudoku.Grid{20: 9, 30: 2}, sudoku.Cells{}},
		{bend, sudoku.Grid{20: 1, 21: 2, 30: 3}, sudoku.CellsOf(20, 21, 30)},
	} {
		if got := c.layout.Conflicts(c.digits); got != c.want {
			t.Errorf("%v in a %v: %d conflicts", c.digits, c.layout.Variant(), got.Len())
		}
	}
}

func TestCombinations(t *testing.T) {
	if got := fmt.Sprint(sudoku.Combinations(2, 10), sudoku.Combinations(3, 7), sudoku.Combinations(2, 99)); got != "[19 28 37 46] [124] []" {
		t.Errorf("got %s", got)
	}
}

func TestAKillerWithNoClueIsNoDraft(t *testing.T) {
	puzzle := sudoku.Puzzle{Layout: caged(t, 3, 0, 1)}
	game := sudoku.NewGame(puzzle.Board().Place(0, 1))
	if game.Board().IsDraft() || !puzzle.Draft().IsDraft() || puzzle.Draft().Drafted() != puzzle || game.Restart().Board() != puzzle.Board() {
		t.Error("the game and the draft are confused")
	}
}

func TestMarksGoWithTheirDigits(t *testing.T) {
	pair := sudoku.CellsOf(0, 1)
	board := sudoku.Board{}.ToggleCorner(pair, 4).ToggleCorner(pair, 5).ToggleNoteColour(pair, 4, 2).ToggleColour(pair, 3)
	if cell := board.Cell(1); cell.Corners() != sudoku.DigitsOf(4, 5) || cell.Notes() != 0 || cell.NoteColours().Of(4) != 2 {
		t.Errorf("marked: %+v", cell)
	}
	board = board.Place(0, 4)
	if want := (sudoku.Board{}).WithEntry(0, 4).WithCorners(1, sudoku.DigitsOf(5)).WithColour(pair, 3); board != want {
		t.Errorf("placed: %+v and %+v", board.Cell(0), board.Cell(1))
	}
	if board.ToggleColour(pair, 3).Clear(pair) != (sudoku.Board{}) {
		t.Error("something is left")
	}
}

func TestVariantsByName(t *testing.T) {
	var v sudoku.Variant
	if err := v.UnmarshalText([]byte("Killer, diagonal")); err != nil || v.String() != "diagonal+killer" || v.UnmarshalText([]byte("thermo")) == nil {
		t.Errorf("got %v, %v", v, err)
	}
}
