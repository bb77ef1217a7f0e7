package library_test

import (
	"errors"
	"strings"
	"testing"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
	"gridwork/fileio/source"
	"gridwork/ui/internal/sudoku/library"
)

var (
	grid = "+1" + sudoku.CoursePuzzles()[0].String()[1:]
	line = ":0100:4:" + grid + ":612 913:412:713:5"
)

func TestALineHasEntriesCandidatesAndAResult(t *testing.T) {
	e, err := library.Parse(1, line)
	want := sudoku.NewBoard(sudoku.CoursePuzzles()[0]).Place(0, 1).FillNotes().WithNotes(1, sudoku.DigitsOf(4, 9)).WithNotes(2, sudoku.DigitsOf(5, 7))
	if err != nil || e.Code != "0100" || e.Board != want || e.Remove[0] != (tutor.Candidate{Pos: 1, Digit: 4}) || e.Place[0] != (tutor.Candidate{Pos: 2, Digit: 7}) {
		t.Errorf("got %+v, %v", e, err)
	}
}

func TestAFaultHasItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"words":                    `7:1: error: position: expected :CODE:DIGITS:GRID:DELETED, found "words"`,
		":0:4:" + grid[:50]:        "7:6: error: position: expected 81 cells, found 49",
		":0:4:" + grid + "1":       "7:6: error: position: expected 81 cells, found 82",
		":0:4:.+." + grid[3:]:      `7:8: error: position: expected a digit after +, found "."`,
		":0:4:..?" + grid[4:]:      `7:8: error: position: expected a digit, or "." for an empty cell, found "?"`,
		":0:4:" + grid + ":612 60": `7:93: error: position: expected a digit, a row and a column, such as 742, found "60"`,

		":0:4:" + grid + ":412 612 912": "7:89: error: position: every candidate of 1b is deleted",
	} {
		if _, err := library.Parse(7, text); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(line)
	f.Fuzz(func(t *testing.T, text string) {
		e, err := library.Parse(1, text)
		if _, placed := errors.AsType[source.Finding](err); placed {
			return
		}
		if again, err := library.Parse(1, library.Format(e.Code, e.Board)); err != nil || again.Board != e.Board {
			t.Errorf("written and read again: %v", err)
		}
	})
}
