package text_test

import (
	"regexp"
	"strings"
	"testing"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/sudoku/lesson"
	"gridwork/ui/internal/sudoku/text"
)

// hints returns a mistake of each kind, a trial, and steps of every technique from its lesson's positions.
func hints(t *testing.T) (steps []tutor.Step) {
	t.Helper()
	start := sudoku.NewBoard(sudoku.CoursePuzzles()[0])
	for _, board := range []sudoku.Board{start.WithEntry(0, 5), start.WithNotes(0, sudoku.DigitsOf(5)), start.WithNotes(0, sudoku.DigitsOf(1, 8)), {}} {
		step, err := tutor.Hint(board)
		if err != nil {
			t.Fatal(err)
		}
		steps = append(steps, step)
	}
	for _, technique := range tutor.Techniques() {
		if lesson := text.Lesson(technique); !strings.HasSuffix(lesson, ".") || strings.Contains(lesson, "%") {
			t.Errorf("the lesson of technique %d is %q", technique, lesson)
		}
		for _, board := range lesson.Positions(technique) {
			all, err := tutor.Steps(t.Context(), board, technique)
			if err != nil {
				t.Fatal(err)
			}
			steps = append(steps, all...)
		}
	}
	return steps
}

var courseCell = regexp.MustCompile(`\b[1-9][a-i]\b|column [a-i]\b`)

func TestEveryTechniqueHasItsSentences(t *testing.T) {
	for _, step := range hints(t) {
		for _, n := range []text.Notation{text.CourseCells, text.ForumCells} {
			name, where, why := text.Technique(step.Technique), n.Where(step), n.Why(step)
			all := where + " " + why + " " + n.Result(step)
			for _, link := range step.Links {
				all += " " + n.Link(link)
			}
			if name == "" || strings.Contains(all, "%") || strings.Contains(all, "  ") || strings.Contains(all, " .") || !strings.HasSuffix(why, ".") ||
				n == text.ForumCells && courseCell.MatchString(all) {
				t.Fatalf("technique %d: %q, %q", step.Technique, name, all)
			}
			for _, c := range append(step.Place, step.Remove...) {
				if !strings.Contains(why, n.Cell(c.Pos)) || !strings.Contains(why, c.Digit.String()) || strings.Contains(where, n.Cell(c.Pos)) {
					t.Fatalf("%s: only the second step should name %v: %q, %q", name, c, where, why)
				}
			}
		}
	}
}

func TestEachKindOfLinkSaysWhyItHolds(t *testing.T) {
	at := func(p sudoku.Pos, d sudoku.Digit) tutor.Candidate { return tutor.Candidate{Pos: p, Digit: d} }
	group := sudoku.CellsOf(7, 8)
	for want, link := range map[string]tutor.Link{
		"If 3 is not in r1c1, it is in r1c8 or r1c9, since row 1 has no other place left for it.": {From: at(0, 3), To: at(7, 3), ToGroup: group, Strong: true, House: sudoku.Row(0)},
		"If 3 is in r1c8 or r1c9, it is not in r2c7, since they see each other.":                  {From: at(7, 3), To: at(15, 3), FromGroup: group},
		"If r4c7 is not 3, it is 5, since it has no other candidate left.":                        {From: at(33, 3), To: at(33, 5), Strong: true},
		"If r4c7 is 3, it can't also be 5.":                                                       {From: at(33, 3), To: at(33, 5)},
		"The cells r1c8 and r1c9 have only 1, 3 and 5 between them, which is one digit to spare. Without 3 they need all the others, so 5 is in r1c9.": {
			From: at(7, 3), To: at(8, 5), Strong: true, Set: tutor.Set{Cells: group, Digits: sudoku.DigitsOf(1, 3, 5)},
		},
	} {
		if got := text.ForumCells.Link(link); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestADirectStepEndsInItsSingle(t *testing.T) {
	step := tutor.Step{
		Technique: tutor.Pointing, Digits: sudoku.DigitsOf(4), Cells: []sudoku.Pos{0, 1},
		Houses: []sudoku.House{sudoku.Box(0)}, Covers: []sudoku.House{sudoku.Row(0), sudoku.Box(1)},
		Remove: []tutor.Candidate{{Pos: 3, Digit: 4}, {Pos: 4, Digit: 4}}, Place: []tutor.Candidate{{Pos: 12, Digit: 4}},
	}
	const want = "In the top left box, the digit 4 can only go in 1a or 1b. That will also be the 4 of row 1. " +
		"So 1d and 1e can't be 4. That leaves 2d as the only place for 4 in the top middle box."
	if got := text.Why(step); got != want {
		t.Errorf("got %q", got)
	}
}
