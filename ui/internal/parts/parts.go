// Package parts lists the parts of the app, in the order of their cards in the home window.
package parts

import (
	battleshipview "gridwork/ui/internal/battleship/view"
	campaignview "gridwork/ui/internal/campaign/view"
	"gridwork/ui/internal/scenario/editor"
	"gridwork/ui/internal/shell"
	sudokuview "gridwork/ui/internal/sudoku/view"
)

// All returns every part. Call it once the language is set.
func All() []shell.Part {
	return []shell.Part{sudokuview.Part(), battleshipview.Part(), editor.Part(), campaignview.Part()}
}
