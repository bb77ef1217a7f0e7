// Package library reads and writes a position with its candidates as one line, in the form of
// HoDoKu's libraries:
//
//	:CODE:DIGITS:GRID:DELETED:ELIMINATIONS:PLACEMENTS:EXTRA
//
// GRID has a + before each entry. A list holds candidates as digit, row and column, from 1. The
// position is read by package sudokufile, and the code and the result here.
package library

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
	"gridwork/fileio/source"
	"gridwork/fileio/sudokufile"
)

// The fields of a line that are read, counting the empty one before its first colon.
const (
	codeField = 1
	gridField = 3

	removeField = 5
	placeField  = 6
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
	file, err := sudokufile.DecodeText(source.Text{Content: text})
	if finding, ok := errors.AsType[source.Finding](err); ok {
		finding.Line = number
		return Entry{}, finding
	}
	entry := Entry{Code: fields[codeField].text, Board: file.Games[0].Board()}
	if entry.Board == entry.Board.ClearNotes() {
		entry.Board = entry.Board.FillNotes()
	}
	entry.Remove, err = fields[removeField].candidates()
	if err == nil {
		entry.Place, err = fields[placeField].candidates()
	}
	return entry, err
}

type field struct {
	text string
	at   source.Position
}

func (f field) expected(offset int, what, found string) error {
	f.at.Column += utf8.RuneCountInString(f.text[:offset])
	return source.Expected(f.at, "position", what, found)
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
