// Package generator makes puzzles that have one solution, symmetric clues and a given level.
package generator

import (
	"context"
	"math/rand/v2"
	"time"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/solver"
	"gridwork/core/sudoku/tutor"
)

// fewestClues keeps the gentler levels from looking bare. The others lose every clue that they can.
var fewestClues = [tutor.LevelCount]int{tutor.Easy: 36, tutor.Medium: 28}

// Generate returns a puzzle that the tutor solves without a trial, and whose clues are the same
// when it is turned upside down. It fails only if ctx ends.
func Generate(ctx context.Context, level tutor.Level, random *rand.Rand) (sudoku.Grid, error) {
	for ctx.Err() == nil {
		if puzzle := dig(fullGrid(random), fewestClues[level], random); tutor.HasLevel(puzzle, level) {
			return puzzle, nil
		}
	}
	return sudoku.Grid{}, ctx.Err()
}

// Attempt makes one puzzle with symmetric clues, and reports whether its solution needs a technique.
// A rare one takes many thousands of attempts.
func Attempt(ctx context.Context, technique tutor.Technique, random *rand.Rand) (sudoku.Grid, bool) {
	puzzle := dig(fullGrid(random), fewestClues[technique.Score().Level()], random)
	return puzzle, tutor.Needs(ctx, puzzle, technique)
}

// dailyLevel is the level of every daily puzzle.
const dailyLevel = tutor.Medium

// Daily returns the puzzle of the calendar day that it is at a time, which is the same for everyone.
func Daily(ctx context.Context, at time.Time) (sudoku.Grid, error) {
	year, month, day := at.Date()
	return Generate(ctx, dailyLevel, rand.New(rand.NewPCG(uint64(year), uint64(month)*100+uint64(day))))
}

// fullGrid shuffles the three boxes on the diagonal, which don't bear on each other, and adds
// random clues until one solution is left. So the result doesn't depend on how the solver guesses.
func fullGrid(random *rand.Rand) sudoku.Grid {
	var grid sudoku.Grid
	for box := 0; box < 9; box += 4 {
		digits := random.Perm(9)
		for cell := range sudoku.Box(box).Cells().All() {
			grid[cell], digits = sudoku.Digit(digits[0]+1), digits[1:]
		}
	}
	for {
		cell := random.IntN(len(grid))
		digit := sudoku.Digit(1 + random.IntN(9))
		if grid[cell] != sudoku.Empty || holds(&grid, sudoku.Pos(cell).Peers(), digit) {
			continue
		}
		grid[cell] = digit
		switch solver.Check(grid) {
		case solver.OneSolution:
			solution, _ := solver.Solve(grid)
			return solution
		case solver.NoSolution:
			grid[cell] = sudoku.Empty
		case solver.ManySolutions:
		}
	}
}

func holds(grid *sudoku.Grid, cells sudoku.Cells, digit sudoku.Digit) bool {
	for cell := range cells.All() {
		if grid[cell] == digit {
			return true
		}
	}
	return false
}

// dig empties opposite cells in a random order, wherever the solution stays the only one.
func dig(puzzle sudoku.Grid, fewest int, random *rand.Rand) sudoku.Grid {
	for _, cell := range random.Perm(len(puzzle)/2 + 1) {
		fewer := puzzle
		fewer[cell], fewer[len(puzzle)-1-cell] = sudoku.Empty, sudoku.Empty
		if fewer.Filled().Len() < fewest {
			break
		}
		if solver.Check(fewer) == solver.OneSolution {
			puzzle = fewer
		}
	}
	return puzzle
}
