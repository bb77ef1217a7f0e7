package solver_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/generator"
	"gridwork/core/sudoku/solver"
	"gridwork/core/sudoku/tutor"
)

func masterOf(variant sudoku.Variant, random *rand.Rand) sudoku.Puzzle {
	puzzle, _ := generator.GenerateVariant(context.Background(), variant, tutor.Master, random) // it is never cancelled
	return puzzle
}

// countPlainly tries every digit in every empty cell, and stops at two solutions.
func countPlainly(layout sudoku.Layout, grid sudoku.Grid) (count int) {
	open := sudoku.AllCells().Minus(grid.Filled())
	switch {
	case !layout.Conflicts(grid).IsEmpty():
		return 0
	case open.IsEmpty():
		return 1
	}
	for d := range (sudoku.AllDigits &^ grid.In(layout.Peers(open.First()))).All() {
		grid[open.First()] = d
		count += countPlainly(layout, grid)
		if count >= 2 {
			return 2
		}
	}
	return count
}

func TestTheSearchAgreesWithAPlainOne(t *testing.T) {
	random, verdicts := rand.New(rand.NewPCG(4, 4)), map[solver.Verdict]int{}
	for variant := sudoku.Diagonal; variant < sudoku.VariantCount; variant++ {
		made := masterOf(variant, random)
		solution, _ := solver.SolvePuzzle(made)
		for range 30 {
			puzzle, gone := sudoku.Puzzle{Clues: solution, Layout: made.Layout.WithoutCages(sudoku.Row(random.IntN(9)).Cells())}, random.Perm(9)
			for p, d := range solution {
				if gone[d-1] < 2 || random.IntN(4) == 0 {
					puzzle.Clues[p] = sudoku.Empty
				}
			}
			if random.IntN(3) == 0 {
				puzzle.Clues[random.IntN(81)] = sudoku.Digit(1 + random.IntN(9))
			}
			found, verdict := solver.SolvePuzzle(puzzle)
			verdicts[verdict]++
			if want := solver.Verdict(countPlainly(puzzle.Layout, puzzle.Clues)); verdict != want || !puzzle.Layout.Conflicts(found).IsEmpty() {
				t.Fatalf("%v %v: verdict %v, want %v", variant, puzzle.Clues, verdict, want)
			}
		}
	}
	if min(verdicts[solver.NoSolution], verdicts[solver.OneSolution], verdicts[solver.ManySolutions]) < 10 {
		t.Errorf("the verdicts were %v", verdicts)
	}
}

func TestASearchThatIsCutShortIsUndecided(t *testing.T) {
	if _, verdict := solver.SolveWithin(sudoku.Puzzle{Layout: sudoku.Layout{}.WithDiagonals(true)}, 3); verdict != solver.Undecided {
		t.Errorf("got %v", verdict)
	}
}

func BenchmarkVariants(b *testing.B) {
	for _, variant := range []sudoku.Variant{sudoku.Diagonal, sudoku.Jigsaw, sudoku.Killer} {
		random := rand.New(rand.NewPCG(1, 2))
		var puzzles [10]sudoku.Puzzle
		for i := range puzzles {
			puzzles[i] = masterOf(variant, random)
		}
		b.Run(variant.String(), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				solver.SolvePuzzle(puzzles[i%len(puzzles)])
			}
		})
	}
}
