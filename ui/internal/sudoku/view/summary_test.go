package view

import (
	"testing"

	"gridwork/core/sudoku"
	"gridwork/fileio"
)

func TestASummaryHasTheLevelAndProgress(t *testing.T) {
	for want, board := range map[string]sudoku.Board{
		"Easy · 44 cells to go":    sudoku.NewBoard(sudoku.CoursePuzzles()[0]).Place(sudoku.At(0, 0), 6),
		"Your own puzzle · 1 clue": sudoku.Board{}.WithEntry(sudoku.At(0, 0), 6),
	} {
		if got := summarize(fileio.Sudoku{Games: []sudoku.Game{sudoku.NewGame(board)}}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
