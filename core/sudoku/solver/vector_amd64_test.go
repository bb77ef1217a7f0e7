//go:build !purego

package solver_test

import (
	"math/rand/v2"
	"testing"

	"golang.org/x/sys/cpu"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/internal/lists"
	"gridwork/core/sudoku/solver"
)

func needAVX2(tb testing.TB) {
	tb.Helper()
	if !cpu.X86.HasAVX2 {
		tb.Skip("the processor has no AVX2")
	}
}

// compareSolvers returns the puzzle's verdict, and whether the vector solver reached it by itself.
func compareSolvers(t *testing.T, puzzle sudoku.Grid) (_ solver.Verdict, decided bool) {
	t.Helper()
	wantSolution, want := solver.SolvePortably(puzzle)
	solution, verdict, decided := solver.SolveWithVectors(puzzle)
	if decided && (verdict != want || verdict != solver.NoSolution && !solves(solution, puzzle)) {
		t.Fatalf("%v: the vector solver gives %v and verdict %d, want verdict %d", puzzle, solution, verdict, want)
	}
	if solution, verdict := solver.Solve(puzzle); solution != wantSolution || verdict != want {
		t.Fatalf("%v: Solve gives %v and verdict %d, want %v and %d", puzzle, solution, verdict, wantSolution, want)
	}
	if verdict := solver.Check(puzzle); verdict != want {
		t.Fatalf("%v: Check gives verdict %d, want %d", puzzle, verdict, want)
	}
	return want, decided
}

// Each full grid loses its clues one by one. At each step a copy has a cell changed at random.
func TestSolversAgreeFromFullToEmpty(t *testing.T) {
	needAVX2(t)
	random := rand.New(rand.NewPCG(7, 8))
	var seen [3]int
	for range 150 {
		puzzle, verdict := solver.Solve(sparseGrid(random))
		if verdict == solver.NoSolution {
			continue
		}
		for _, p := range random.Perm(81) {
			spoilt := puzzle
			spoilt[random.IntN(81)] = sudoku.Digit(1 + random.IntN(9))
			puzzle[p] = sudoku.Empty
			for _, grid := range []sudoku.Grid{puzzle, spoilt} {
				if verdict, decided := compareSolvers(t, grid); decided {
					seen[verdict]++
				}
			}
		}
	}
	if min(seen[0], seen[1], seen[2]) < 2000 {
		t.Errorf("the vector solver gave too few of some verdict: %v", seen)
	}
}

// With no cell open, only the last round stands between a wrong grid and a solution.
func TestSolversAgreeOnFullGrids(t *testing.T) {
	needAVX2(t)
	full, _ := solver.Solve(sudoku.Grid{})
	for a := range full {
		for b := range full {
			swapped := full
			swapped[a], swapped[b] = full[b], full[a]
			compareSolvers(t, swapped)
		}
	}
	var latinSquare sudoku.Grid // only its boxes are wrong
	for p := range latinSquare {
		latinSquare[p] = sudoku.Digit(1 + (p/9+p)%9)
	}
	compareSolvers(t, latinSquare)
}

func TestSolversAgreeOnSparseGrids(t *testing.T) {
	needAVX2(t)
	random := rand.New(rand.NewPCG(9, 10))
	for range 5000 {
		compareSolvers(t, sparseGrid(random))
	}
	compareSolvers(t, parse(t, crowdedBoxes[0]))
	if _, decided := compareSolvers(t, parse(t, crowdedBoxes[1])); decided {
		t.Error("the crowded box no longer tests the handover to the portable solver")
	}
}

func TestSolversAgreeOnPublicLists(t *testing.T) {
	needAVX2(t)
	for _, name := range publicLists {
		for _, entry := range lists.Read(t, name) {
			if _, decided := compareSolvers(t, entry.Puzzle); !decided {
				t.Errorf("%v: the vector solver gave up", entry.Puzzle)
			}
		}
	}
}

func FuzzSolversAgree(f *testing.F) {
	needAVX2(f)
	f.Add("")
	f.Add(crowdedBoxes[0])
	f.Add(crowdedBoxes[1])
	for _, puzzle := range sudoku.CoursePuzzles() {
		f.Add(puzzle.String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		// A clue that clashes makes the puzzle trivial, so it is tried both with and without those.
		var puzzle, legal sudoku.Grid
		for p := range min(len(text), len(puzzle)) {
			if '1' <= text[p] && text[p] <= '9' {
				puzzle[p] = sudoku.Digit(text[p] - '0')
				if legal.Candidates()[p].Has(puzzle[p]) {
					legal[p] = puzzle[p]
				}
			}
		}
		compareSolvers(t, puzzle)
		compareSolvers(t, legal)
	})
}
