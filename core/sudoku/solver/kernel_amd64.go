//go:build !purego

package solver

import "gridwork/core/sudoku"

// vectorState is shared with internal/kernelgen, which knows its offsets.
type vectorState struct {
	bands [3][8]uint32 // by band, the words of the digits 1 to 8
	nines [8]uint32    // by band, and then copies
	open  [4]uint32    // by band, the cells with several candidates
	pairs [4]uint32    // by band, the cells with two
}

// load sets the words from a puzzle's clues.
//
//go:noescape
func load(to *vectorState, puzzle *sudoku.Grid)

// settle places a digit, counted from 0, draws conclusions, and reports whether a solution is
// still possible. The cell and its row are masks, which are 0 to place nothing.
//
//go:noescape
func settle(to, from *vectorState, band, digit, cell, row uint32) bool

// unload writes out a state that has no open cell.
//
//go:noescape
func unload(solution *sudoku.Grid, from *vectorState)
