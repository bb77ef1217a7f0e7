package sudokufile

import (
	"encoding/json"
	"strings"
	"time"

	"gridwork/core/sudoku"
	"gridwork/fileio/source"
)

func isGnomeSave(text string) bool { return strings.Contains(text, `"earmarks"`) }

// readGnomeSave reads the JSON of GNOME Sudoku, which lists the cells that hold anything.
func (r *reader) readGnomeSave(text string, at source.Position) {
	var save struct {
		Seconds float64 `json:"time_elapsed"`
		Cells   []struct {
			Position [2]uint // row and column
			Value    uint
			Fixed    bool
			Earmarks []uint
		}
	}
	sound := json.Unmarshal([]byte(text), &save) == nil && len(save.Cells) > 0
	var cells [sudoku.CellCount]keptCell
	for _, c := range save.Cells {
		cell := keptCell{digit: sudoku.Digit(c.Value), clue: c.Fixed}
		for _, mark := range c.Earmarks {
			cell.notes, sound = cell.notes|sudoku.DigitsOf(sudoku.Digit(mark)), sound && mark <= 9
		}
		sound = sound && c.Value <= 9 && max(c.Position[0], c.Position[1]) < 9
		if sound {
			cells[sudoku.At(int(c.Position[0]), int(c.Position[1]))] = cell
		}
	}
	if !sound {
		r.fail(faultRecord, source.Errorf(at, "this save of %s is damaged, or is not of a plain 9 × 9 puzzle", "GNOME Sudoku"))
		return
	}
	r.emitGame(at, keptBoard(cells), save.Seconds)
}

// keptCell is a cell as another program's save has it.
type keptCell struct {
	digit sudoku.Digit
	clue  bool
	notes sudoku.Digits
}

func keptBoard(cells [sudoku.CellCount]keptCell) sudoku.Board {
	var clues sudoku.Grid
	for p, cell := range cells {
		if cell.clue {
			clues[p] = cell.digit
		}
	}
	board := sudoku.NewBoard(clues)
	for p := range sudoku.CellCount {
		board = board.WithEntry(p, cells[p].digit).WithNotes(p, cells[p].notes)
	}
	return board
}

// emitGame sends another program's save on, with its clock unless that is absurd.
func (r *reader) emitGame(at source.Position, board sudoku.Board, seconds float64) {
	const aYear = 365 * 24 * 60 * 60
	rec := boardRecord(at, board)
	if 0 < seconds && seconds < aYear {
		rec.elapsed = time.Duration(seconds) * time.Second
	}
	r.emitPuzzle(rec, onOneLine)
}
