package solver

import "gridwork/core/sudoku"

// The two solvers, for the tests that compare them.

func SolvePortably(puzzle sudoku.Grid) (sudoku.Grid, Verdict) {
	return solvePortably(&puzzle, ManySolutions)
}

func SolveWithVectors(puzzle sudoku.Grid) (_ sudoku.Grid, _ Verdict, decided bool) {
	return solveWithVectors(&puzzle)
}
