package view

import (
	"gridwork/core/sudoku"
	"gridwork/fileio"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/sudoku/model"
)

// summarize gives an unfinished game's level and progress, for the home window.
func summarize(document fileio.Document) string {
	board := document.(fileio.Sudoku).Games[0].Board()
	filled := board.Digits().Filled().Len()
	if board.IsDraft() {
		return tr.T("Your own puzzle") + " · " + tr.N(filled, "%d clue", "%d clues")
	}
	return title(model.Assess(board.Puzzle())) + " · " + tr.N(int(sudoku.CellCount)-filled, "%d cell to go", "%d cells to go")
}
