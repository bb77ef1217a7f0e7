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
	clues, entries := board.Clues().Filled().Len(), board.Entries().Filled().Len()
	if clues == 0 {
		return tr.T("Your own puzzle") + " · " + tr.N(entries, "%d clue", "%d clues")
	}
	return verdict(model.Assess(board.Clues())) + " · " + tr.N(int(sudoku.CellCount)-clues-entries, "%d cell to go", "%d cells to go")
}
