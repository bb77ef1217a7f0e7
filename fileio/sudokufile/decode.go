// Package sudokufile reads Sudoku puzzles and saved games in the many forms in which people keep
// them, and writes the one form that is ours. The forms are described in docs/formats/sudoku.md.
package sudokufile

import (
	"io"
	"iter"

	"gridwork/core/sudoku"
	"gridwork/fileio/source"
)

// maxRecords limits the puzzles in a file that is opened whole, and the steps of their histories.
const maxRecords = 65535

// File is what was read.
type File struct {
	Games    []sudoku.Game
	Places   []source.Position // where each game starts
	Findings []source.Finding  // bad lines that were skipped, and warnings

	// Native says that the file is one game and nothing else, so that [Encode] can replace it without loss.
	Native bool

	// Newer says that the file has lines from a later version of the format, which were skipped.
	Newer bool
}

// Decode reads a whole file. An error in its text is a [source.Finding].
func Decode(r io.Reader) (File, error) {
	text, err := source.Read(r, source.Detect)
	if err != nil {
		return File{}, err
	}
	return DecodeText(text)
}

// DecodeText is [Decode] for text that is already decoded.
func DecodeText(text source.Text) (File, error) {
	var c collector
	for r := range records(text.Lines()) {
		if err := c.add(r); err != nil {
			return File{}, err
		}
	}
	return c.finish()
}

// Scan yields the puzzles of a stream of any length as they arrive, without entries or notes.
// It yields a [source.Finding] for a bad line, and goes on.
func Scan(r io.Reader, encoding source.Encoding) iter.Seq2[sudoku.Grid, error] {
	return func(yield func(sudoku.Grid, error) bool) {
		scanner := source.ScanLines(r, encoding)
		lines := func(yield func(int, string) bool) {
			for number := 1; scanner.Scan() && yield(number, scanner.Text()); {
				number++
			}
		}
		for r := range records(lines) {
			if r.kind == puzzleRecord && !yield(r.clues, nil) || r.fault != nil && !yield(sudoku.Grid{}, *r.fault) {
				return
			}
		}
		if err := scanner.Err(); err != nil {
			yield(sudoku.Grid{}, err)
		}
	}
}

// Recognize reports whether text has anything like a Sudoku in it, even a damaged one.
func Recognize(text source.Text) bool {
	for number, content := range text.Lines() {
		if l := newLine(number, content); l.opensXML() || l.isData() && !l.isBorder() && len(splitRow(l)) >= 9 && l.cellCount() > 0 {
			return true
		}
	}
	return false
}

// collector puts records together into games.
type collector struct {
	file     File
	saved    *savedGame // the last puzzle, which entries and our own lines add to
	steps    int
	imported bool
}

func (c *collector) add(r record) error {
	switch r.kind {
	case puzzleRecord:
		c.closeGame()
		if len(c.file.Games) == maxRecords {
			return source.Errorf(r.at, "the file has more puzzles than the limit of 65,535")
		}
		c.saved = &savedGame{board: r.board()}
		c.file.Places = append(c.file.Places, r.at)
		c.imported = c.imported || !r.bare
	case entryRecord:
		return c.saved.enter(r)
	case stateRecord:
		return c.saved.adopt(r)
	case commentRecord:
		return c.comment(r.line)
	case headingRecord:
		c.imported = true
	case badLineRecord:
		return c.skip(r)
	case faultRecord:
		return *r.fault
	}
	return nil
}

func (c *collector) comment(l line) error {
	if c.saved == nil || !c.saved.readExtra(l) {
		c.imported = true
	} else if c.steps+len(c.saved.steps) > maxRecords {
		return source.Errorf(l.at(0), "the file has more steps to undo than the limit of 65,535")
	}
	return nil
}

// skip keeps a bad line of a list as a problem.
func (c *collector) skip(r record) error {
	finding := *r.fault
	if len(c.file.Findings) >= maxRecords {
		return c.file.Findings[0]
	}
	finding.Severity = source.Problem
	c.file.Findings = append(c.file.Findings, finding)
	c.imported = true
	return nil
}

func (c *collector) closeGame() {
	if c.saved == nil {
		return
	}
	game, warnings := c.saved.game()
	c.file.Games = append(c.file.Games, game)
	c.file.Findings = append(c.file.Findings, warnings...)
	c.file.Newer = c.file.Newer || c.saved.version > formatVersion
	c.steps += len(c.saved.steps)
}

func (c *collector) finish() (File, error) {
	c.closeGame()
	switch {
	case len(c.file.Games) > 0:
		c.file.Native = len(c.file.Games) == 1 && !c.imported
		return c.file, nil
	case len(c.file.Findings) > 0:
		first := c.file.Findings[0]
		first.Severity = source.Error
		return File{}, first
	}
	return File{}, source.Errorf(source.Position{}, "expected a puzzle of 81 cells, found none")
}
