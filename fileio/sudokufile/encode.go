package sudokufile

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"time"

	"gridwork/core/sudoku"
)

// Encode writes each game as its puzzle's line, an x,y,value line for each entry, and, if there
// is more to keep, lines that start with "#". Games that aren't begun make a plain list.
func Encode(w io.Writer, games ...sudoku.Game) error {
	out := bufio.NewWriter(w)
	for _, game := range games {
		board := game.Board()
		fmt.Fprintln(out, board.Clues())
		entries := board.Entries()
		for p := range entries.Filled().All() {
			fmt.Fprintf(out, "%d,%d,%d\n", p.Col(), p.Row(), entries[p])
		}
		if extras := extraLines(game); len(extras) > 0 {
			fmt.Fprintf(out, "# gridwork %d\n# %s\n", formatVersion, strings.Join(extras, "\n# "))
		}
	}
	return out.Flush()
}

func extraLines(game sudoku.Game) (lines []string) {
	if seconds := game.Elapsed / time.Second; seconds > 0 {
		lines = append(lines, fmt.Sprintf("seconds %d", seconds))
	}
	if game.Hints > 0 {
		lines = append(lines, fmt.Sprintf("hints %d", game.Hints))
	}
	if game.Finished {
		lines = append(lines, "finished")
	}
	if notes := changesBetween(game.Board().ClearNotes(), game.Board()); notes != "" {
		lines = append(lines, "notes"+notes)
	}
	boards, current := game.Boards()
	if len(boards) == 1 {
		return lines
	}
	// A history too long to be read back loses its oldest steps.
	oldest := min(max(len(boards)-maxRecords, 0), current)
	boards, current = boards[oldest:min(oldest+maxRecords, len(boards))], current-oldest

	before := sudoku.NewBoard(game.Board().Clues())
	for _, board := range boards {
		lines, before = append(lines, "step"+changesBetween(before, board)), board
	}
	if undone := len(boards) - 1 - current; undone > 0 {
		lines = append(lines, fmt.Sprintf("undone %d", undone))
	}
	return lines
}

// changesBetween is the inverse of parseChanges, with a space before each word.
func changesBetween(before, after sudoku.Board) string {
	var text strings.Builder
	for p := range sudoku.CellCount {
		switch cell := after.Cell(p); {
		case cell == before.Cell(p):
		case cell.Digit() != sudoku.Empty:
			fmt.Fprintf(&text, " %v=%v", p, cell.Digit())
		default:
			fmt.Fprintf(&text, " %v:%v", p, cell.Notes())
		}
	}
	return text.String()
}
