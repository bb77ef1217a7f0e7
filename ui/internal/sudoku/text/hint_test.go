package text_test

import (
	"os"
	"strings"
	"testing"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/sudoku/text"
)

// hints returns a step of each technique, from the positions that the tutor is tested on.
func hints(t *testing.T) (steps []tutor.Step) {
	t.Helper()
	data, err := os.ReadFile("../../../../core/sudoku/tutor/testdata/positions.txt")
	if err != nil {
		t.Fatal(err)
	}
	start := sudoku.NewBoard(sudoku.CoursePuzzles()[0])
	boards := []sudoku.Board{start.WithEntry(0, 5), start.WithNotes(0, sudoku.DigitsOf(5)), start.WithNotes(0, sudoku.DigitsOf(1, 8))}
	for _, paragraph := range strings.Split(string(data), "\n\n")[1:] {
		_, position, _ := strings.Cut(paragraph, "\n")
		words := strings.Fields(position)
		board, _ := sudoku.ParseBoard(words[0])
		board = board.FillNotes()
		for _, w := range words[1:] {
			board = board.ToggleNote(sudoku.CellsOf(sudoku.At(int(w[0]-'1'), int(w[1]-'a'))), sudoku.Digit(w[3]-'0'))
		}
		boards = append(boards, board)
	}
	for _, board := range boards {
		step, err := tutor.Hint(board)
		if err != nil {
			t.Fatal(err)
		}
		steps = append(steps, step)
	}
	return steps
}

func TestEveryTechniqueHasItsSentences(t *testing.T) {
	for i, step := range hints(t) {
		name, where, why := text.Technique(step.Technique), text.Where(step), text.Why(step)
		t.Log(name, "|", where, "|", why)
		if int(step.Technique) != i || name == "" || strings.Contains(where+why, "%") || !strings.HasSuffix(why, ".") {
			t.Errorf("technique %d: %q, %q, %q", i, name, where, why)
		}
		for _, c := range append(step.Place, step.Remove...) {
			if !strings.Contains(why, c.Pos.String()) || !strings.Contains(why, c.Digit.String()) || strings.Contains(where, c.Pos.String()) {
				t.Errorf("%s: only the second step should name %v: %q, %q", name, c, where, why)
			}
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
