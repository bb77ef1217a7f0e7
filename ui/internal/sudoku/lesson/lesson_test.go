package lesson_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/solver"
	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/sudoku/lesson"
)

func TestEachTechniqueIsTheNextStepInItsPositions(t *testing.T) {
	for _, technique := range tutor.Techniques() {
		boards := lesson.Positions(technique)
		if len(boards) < 2 {
			t.Errorf("technique %d has %d positions, and needs one for its lesson and one for practice", technique, len(boards))
		}
		for i, board := range boards {
			if step, err := tutor.Hint(board); err != nil || step.Technique != technique {
				t.Errorf("position %d of technique %d gives technique %d, %v", i, technique, step.Technique, err)
			}
		}
	}
}

func TestADisguiseKeepsTheStepAndEveryInstanceIsTrue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, technique := range tutor.Techniques() {
		for round := range len(lesson.Positions(technique)) {
			e, err := lesson.Practice(t.Context(), technique, round, random)
			if err != nil || slices.Contains(lesson.Positions(technique), e.Board) {
				t.Fatalf("technique %d is not disguised: %v", technique, err)
			}
			for _, step := range e.Steps {
				marks := step.Remove
				if e.Places() {
					marks = step.Place
				}
				if got := e.Judge(marks); got.Outcome != lesson.Right || step.Technique != technique {
					t.Fatalf("technique %d: %+v for %+v", technique, got, step)
				}
			}
		}
	}
}

func TestJudge(t *testing.T) {
	e, _ := lesson.Example(t.Context(), tutor.NakedQuad)
	solution, _ := solver.Solve(e.Board.Clues())
	answer := e.Steps[0].Remove
	var unrelated tutor.Candidate
	for p := range sudoku.CellCount {
		for d := range e.Board.Cell(p).Notes().All() {
			c := tutor.Candidate{Pos: p, Digit: d}
			if d != solution[p] && !slices.ContainsFunc(e.Steps, func(s tutor.Step) bool { return slices.Contains(s.Remove, c) }) {
				unrelated = c
			}
		}
	}
	wrong := tutor.Candidate{Pos: unrelated.Pos, Digit: solution[unrelated.Pos]}
	if got := e.Judge(answer[:1]); got.Outcome != lesson.Partial || got.Missing != len(answer)-1 {
		t.Errorf("one of %d: %+v", len(answer), got)
	}
	if got := e.Judge(append(slices.Clone(answer), unrelated)); got.Outcome != lesson.Unrelated || got.Mark != unrelated {
		t.Errorf("with a lucky guess: %+v", got)
	}
	if got := e.Judge([]tutor.Candidate{unrelated, wrong}); got.Outcome != lesson.Wrong || got.Mark != wrong {
		t.Errorf("with the solution struck out: %+v", got)
	}
}
