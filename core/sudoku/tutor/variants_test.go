package tutor_test

import (
	"math/rand/v2"
	"testing"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/generator"
	"gridwork/core/sudoku/solver"
	"gridwork/core/sudoku/tutor"
)

// Hints alone solve each puzzle, and here and there every step that applies is checked too.
func TestNoStepIsWrongInAnyVariant(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(8, 9)), map[tutor.Technique]bool{}
	for i := range 42 {
		variant, level := sudoku.Variant(1+i%7), tutor.Hard+tutor.Level(i%3)
		puzzle, _ := generator.GenerateVariant(t.Context(), variant, level, random)
		solution, _ := solver.SolvePuzzle(puzzle)
		for board, count := puzzle.Board(), 0; !board.IsSolved(); count++ {
			next, err := tutor.Hint(board)
			if err != nil || next.Technique.IsMistake() || count > 1000 {
				t.Fatalf("%v, hint %d: %+v, %v", variant, count, next, err)
			}
			steps := []tutor.Step{next}
			if count%40 == 39 || next.Score > 40 && count%4 == 0 {
				steps, _ = tutor.Steps(t.Context(), board)
			}
			for _, step := range steps {
				seen[step.Technique] = true
				expectSound(t, step, solution)
			}
			board = next.Apply(board)
		}
	}
	for technique := tutor.CageRemainder; technique <= tutor.Outies; technique++ {
		if !seen[technique] {
			t.Errorf("technique %d was never found", technique)
		}
	}
	if len(seen) < 50 {
		t.Errorf("only %d techniques were found", len(seen))
	}
}

func expectSound(t *testing.T, step tutor.Step, solution sudoku.Grid) {
	t.Helper()
	sound := len(step.Place)+len(step.Remove) > 0
	for _, c := range step.Place {
		sound = sound && solution[c.Pos] == c.Digit
	}
	for _, c := range step.Remove {
		sound = sound && solution[c.Pos] != c.Digit
	}
	if !sound {
		t.Fatalf("unsound in a %v: %+v", step.Layout.Variant(), step)
	}
}

func TestTheRuleOf45(t *testing.T) {
	row := sudoku.Row(0).Cells().Without(8)
	for technique, cages := range map[tutor.Technique][]sudoku.Cage{
		tutor.Innies: {{Cells: row, Sum: 38}},
		tutor.Outies: {{Cells: row, Sum: 41}, {Cells: sudoku.CellsOf(8, 17), Sum: 11}},
	} {
		var puzzle sudoku.Puzzle
		for _, cage := range cages {
			puzzle.Layout, _ = puzzle.Layout.WithCage(cage)
		}
		steps, err := tutor.Steps(t.Context(), puzzle.Board(), technique)
		want := map[tutor.Technique]tutor.Candidate{tutor.Innies: {Pos: 8, Digit: 7}, tutor.Outies: {Pos: 17, Digit: 7}}[technique]
		if err != nil || len(steps) == 0 || steps[0].Place[0] != want || steps[0].Houses[0] != sudoku.Row(0) {
			t.Errorf("technique %d: %+v, %v", technique, steps, err)
		}
	}
}
