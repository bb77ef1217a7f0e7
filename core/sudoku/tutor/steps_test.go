package tutor

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gridwork/core/sudoku"
)

func TestStepsStartWithTheHintAndHaveEverySingle(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	for range 5 {
		puzzle, _ := minimalPuzzle(random)
		board := sudoku.NewBoard(puzzle)
		steps, err := Steps(t.Context(), board)
		hint, _ := Hint(board)
		if err != nil || !reflect.DeepEqual(steps[0], hint) || !slices.IsSortedFunc(steps, func(a, b Step) int { return cmp.Compare(a.Score, b.Score) }) {
			t.Fatalf("%v: the first is %+v, %v; want %+v", puzzle, steps[0], err, hint)
		}
		var listed sudoku.Grid
		for _, step := range steps {
			if step.Technique == HiddenSingle {
				listed[step.Place[0].Pos] = step.Place[0].Digit
			}
			if step.Technique == Trial {
				t.Error("a trial is listed beside other steps")
			}
		}
		if want := hiddenSinglesOf(puzzle); listed != want {
			t.Errorf("%v: listed %v, want %v", puzzle, listed, want)
		}
	}
}

func TestSearchesStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	puzzle := sudoku.CoursePuzzles()[0]
	_, steps := Steps(ctx, sudoku.NewBoard(puzzle))
	_, hint := HintWithin(ctx, sudoku.NewBoard(puzzle), TopScore)
	_, path := ExplainWithin(ctx, sudoku.Puzzle{Clues: puzzle}, TopScore)
	for _, err := range []error{steps, hint, path} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}

// The last of the examples was a trial in version 1.0.
func TestARatingKeepsItsTrialWhereHintsNeedNone(t *testing.T) {
	all := examples(t)
	puzzle := all[len(all)-1].position.digits
	rating, _ := Rate(puzzle)
	steps, err := Explain(puzzle)
	if rating != (Rating{90, Trial}) || err != nil || slices.ContainsFunc(steps, func(s Step) bool { return s.Technique == Trial }) {
		t.Errorf("rated %v, and explained with %v", rating, err)
	}
}

func TestTechniquesKeepTheirValuesAndHaveRungs(t *testing.T) {
	if Trial != 36 || ForcingNet != 60 || TopScore.String() != "10.0" {
		t.Errorf("a trial is %d and scores %v, and a net is %d", Trial, TopScore, ForcingNet)
	}
	for _, technique := range Techniques() {
		if technique.Score() == 0 {
			t.Errorf("technique %d has no rung", technique)
		}
	}
}
