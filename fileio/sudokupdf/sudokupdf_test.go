package sudokupdf_test

import (
	"bytes"
	"compress/zlib"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/solver"
	"gridwork/core/sudoku/tutor"
	"gridwork/fileio/sudokupdf"
)

// pageContents returns each page's drawing commands.
func pageContents(t *testing.T, pdf []byte) (pages [][]byte) {
	t.Helper()
	for _, stream := range regexp.MustCompile(`(?s)>>\nstream\n(.*?)\nendstream`).FindAllSubmatch(pdf, -1) {
		r, err := zlib.NewReader(bytes.NewReader(stream[1]))
		if err != nil {
			t.Fatal(err)
		}
		content, _ := io.ReadAll(r)
		pages = append(pages, content)
	}
	return pages
}

// pageDigits returns, for each page, the single digits that it draws after its page number.
func pageDigits(t *testing.T, pdf []byte) (pages []string) {
	t.Helper()
	for _, content := range pageContents(t, pdf) {
		var digits []byte
		for _, match := range regexp.MustCompile(`\((\d)\) Tj`).FindAllSubmatch(content, -1)[1:] {
			digits = append(digits, match[1]...)
		}
		pages = append(pages, string(digits))
	}
	return pages
}

func TestCaptionsAreInEnglishUnlessTheFontHasTheirLetters(t *testing.T) {
	puzzle, _ := sudokupdf.Prepare(sudoku.CoursePuzzles()[0])
	for solution, want := range map[string][2]string{"Løsning": {"(L\xf8sning 1)", "(Lett)"}, "解答": {"(Solution 1)", "(easy)"}} {
		words := sudokupdf.Words{Puzzle: "Oppgave", Solution: solution, Levels: [...]string{"Lett", "2", "3", "4", "5"}}
		var pdf bytes.Buffer
		if err := sudokupdf.Encode(&pdf, []sudokupdf.Puzzle{puzzle}, sudokupdf.Options{Paper: sudokupdf.A4, PerPage: 1, Words: words}); err != nil {
			t.Fatal(err)
		}
		if page := string(pageContents(t, pdf.Bytes())[1]); !strings.Contains(page, want[0]) || !strings.Contains(page, want[1]) {
			t.Errorf("with %s, the captions are not %q", solution, want)
		}
	}
}

func TestPuzzlesThenSolutions(t *testing.T) {
	var puzzles []sudokupdf.Puzzle
	var clues, solutions string
	for _, grid := range sudoku.CoursePuzzles() {
		puzzle, err := sudokupdf.Prepare(grid)
		if err != nil {
			t.Fatal(err)
		}
		solution, _ := solver.Solve(grid)
		puzzles = append(puzzles, puzzle)
		clues, solutions = clues+strings.ReplaceAll(grid.String(), ".", ""), solutions+solution.String()
	}
	for paper, size := range map[sudokupdf.Paper]string{sudokupdf.A4: "595.28 841.89", sudokupdf.Letter: "612.00 792.00"} {
		for perPage, sheets := range map[int]int{1: 4, 2: 2, 4: 1, 6: 1} {
			var pdf bytes.Buffer
			if err := sudokupdf.Encode(&pdf, puzzles, sudokupdf.Options{Paper: paper, PerPage: perPage}); err != nil {
				t.Fatal(err)
			}
			pages := pageDigits(t, pdf.Bytes())
			if len(pages) != sheets+1 || strings.Join(pages[:sheets], "") != clues || pages[sheets] != solutions {
				t.Errorf("%s, %d a page: got %q", paper, perPage, pages)
			}
			if !bytes.Contains(pdf.Bytes(), []byte(size)) {
				t.Errorf("%s is not %s points", paper, size)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	if _, err := sudokupdf.Prepare(sudoku.Grid{}); !errors.Is(err, tutor.ErrManySolutions) {
		t.Errorf("the empty grid: %v", err)
	}
	if (sudokupdf.Options{Paper: sudokupdf.A4, PerPage: 3}).Validate() == nil || (sudokupdf.Options{Paper: "A3", PerPage: 1}).Validate() == nil {
		t.Error("bad options were accepted")
	}
}
