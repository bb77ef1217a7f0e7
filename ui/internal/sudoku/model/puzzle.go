package model

import (
	"gridwork/core/sudoku"
	"gridwork/core/sudoku/solver"
	"gridwork/core/sudoku/tutor"
)

// Puzzle is what is known of a set of clues in their layout.
type Puzzle struct {
	sudoku.Puzzle
	Verdict  solver.Verdict
	Rating   tutor.Rating // if there is one solution
	solution sudoku.Grid
}

// Assess solves and rates a puzzle.
func Assess(puzzle sudoku.Puzzle) Puzzle {
	solution, verdict := solver.SolvePuzzle(puzzle)
	return rated(puzzle, solution, verdict)
}

// assessDraft gives up sooner, as it is done after every key.
func assessDraft(puzzle sudoku.Puzzle) Puzzle {
	const guesses = 5000
	solution, verdict := solver.SolveWithin(puzzle, guesses)
	return rated(puzzle, solution, verdict)
}

func rated(puzzle sudoku.Puzzle, solution sudoku.Grid, verdict solver.Verdict) Puzzle {
	p := Puzzle{Puzzle: puzzle, Verdict: verdict, solution: solution}
	if verdict == solver.OneSolution {
		p.Rating, _ = tutor.RatePuzzle(puzzle) // which fails only for another verdict
	}
	return p
}
