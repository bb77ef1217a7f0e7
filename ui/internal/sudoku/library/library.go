// Package library reads and writes a position with its candidates as one line, in the form of
// HoDoKu's libraries:
//
//	:CODE:DIGITS:GRID:DELETED:ELIMINATIONS:PLACEMENTS:EXTRA
//
// GRID has a + before each entry. A list holds candidates as digit, row and column, from 1.
package library

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
	"gridwork/fileio/source"
)

// The fields of a line that are read, counting the empty one before its first colon.
const (
	codeField = 1
	gridField = 3

	deletedField = 4
	removeField  = 5
	placeField   = 6
)

// Entry is what a line says.
type Entry struct {
	Code          string
	Board         sudoku.Board // with every candidate noted
	Place, Remove []tutor.Candidate
}

// IsLine reports whether text is meant as a library's line, even a damaged one.
func IsLine(text string) bool { return lineStart.MatchString(text) }

var lineStart = regexp.MustCompile(`^\s*:[^:|]*:[^:|\s]*:[^:|\s]`)

// Parse reads a line, whose number its error gets. That is a [source.Finding].
func Parse(number int, text string) (Entry, error) {
	var fields [placeField + 1]field
	rest, column := text, 1
	for i := range fields {
		content, after, more := strings.Cut(rest, ":")
		fields[i] = field{content, source.Position{Line: number, Column: column}}
		if !more && i < gridField || i == 0 && strings.TrimSpace(content) != "" {
			return Entry{}, source.Expected(fields[i].at, "position", ":CODE:DIGITS:GRID:DELETED", source.Quote(content))
		}
		rest, column = after, column+utf8.RuneCountInString(content)+1
	}
	board, err := fields[gridField].board()
	if err != nil {
		return Entry{}, err
	}
	var lists [len(fields)][]tutor.Candidate
	for i := deletedField; i <= placeField; i++ {
		lists[i], err = fields[i].candidates()
		if err != nil {
			return Entry{}, err
		}
	}
	board = board.FillNotes()
	for _, c := range lists[deletedField] {
		notes := board.Cell(c.Pos).Notes()
		if notes == sudoku.DigitsOf(c.Digit) {
			return Entry{}, source.Errorf(fields[deletedField].at, "position: every candidate of %v is deleted", c.Pos)
		}
		board = board.WithNotes(c.Pos, notes&^sudoku.DigitsOf(c.Digit))
	}
	return Entry{fields[codeField].text, board, lists[placeField], lists[removeField]}, nil
}

type field struct {
	text string
	at   source.Position
}

func (f field) expected(offset int, what, found string) error {
	f.at.Column += utf8.RuneCountInString(f.text[:offset])
	return source.Expected(f.at, "position", what, found)
}

func (f field) board() (sudoku.Board, error) {
	var clues, entries sudoku.Grid
	count, entered, text := 0, false, strings.TrimRight(f.text, " \t")
	for i, r := range text {
		isDigit := '1' <= r && r <= '9'
		switch {
		case r == '+' && !entered && i+1 < len(text):
			entered = true
			continue
		case entered && !isDigit:
			return sudoku.Board{}, f.expected(i, "a digit after +", source.Quote(string(r)))
		case !isDigit && r != '.' && r != '0':
			return sudoku.Board{}, f.expected(i, `a digit, or "." for an empty cell`, source.Quote(string(r)))
		case !isDigit || count >= len(clues):
		case entered:
			entries[count] = sudoku.Digit(r - '0')
		default:
			clues[count] = sudoku.Digit(r - '0')
		}
		count, entered = count+1, false
	}
	if count != len(clues) {
		return sudoku.Board{}, f.expected(0, "81 cells", fmt.Sprint(count))
	}
	board := sudoku.NewBoard(clues)
	for cell := range entries.Filled().All() {
		board = board.WithEntry(cell, entries[cell])
	}
	return board, nil
}

func (f field) candidates() (all []tutor.Candidate, err error) {
	offset := 0
	for word := range strings.FieldsSeq(f.text) {
		offset += strings.Index(f.text[offset:], word)
		if len(word) != 3 || strings.Trim(word, "123456789") != "" {
			return nil, f.expected(offset, "a digit, a row and a column, such as 742", source.Quote(word))
		}
		all = append(all, tutor.Candidate{Pos: sudoku.At(int(word[1]-'1'), int(word[2]-'1')), Digit: sudoku.Digit(word[0] - '0')})
		offset += len(word)
	}
	return all, nil
}

// Format writes a board whose notes are filled in, with no result.
func Format(code string, board sudoku.Board) string {
	var grid strings.Builder
	var deleted []string
	allowed := board.Digits().Candidates()
	for p := range sudoku.CellCount {
		cell := board.Cell(p)
		if cell.Digit() != sudoku.Empty && !cell.IsClue() {
			grid.WriteByte('+')
		}
		grid.WriteString(cell.Digit().String())
		for d := range (allowed[p] &^ cell.Notes()).All() {
			deleted = append(deleted, fmt.Sprintf("%v%d%d", d, p.Row()+1, p.Col()+1))
		}
	}
	return fmt.Sprintf(":%s::%s:%s:::", code, &grid, strings.Join(deleted, " "))
}
