//go:build !amd64 || purego

package solver

import "gridwork/core/sudoku"

func solveWithVectors(*sudoku.Grid) (solution sudoku.Grid, verdict Verdict, decided bool) {
	return sudoku.Grid{}, NoSolution, false
}
