package sudoku

// Cell is a clue, or a player's entry, or is empty and perhaps has notes.
type Cell struct {
	digit Digit
	clue  bool
	notes Digits
}

// Digit returns the clue or the entry, or [Empty].
func (c Cell) Digit() Digit { return c.digit }

// IsClue reports whether the digit came with the puzzle.
func (c Cell) IsClue() bool { return c.clue }

// IsAssignable reports whether the player may change the cell.
func (c Cell) IsAssignable() bool { return !c.clue }

// Notes returns the digits that are pencilled in. A cell with a digit has none.
func (c Cell) Notes() Digits { return c.notes }

// Board is one position of a game. Its edits return a new board and never change a clue.
// Boards compare with ==.
type Board struct{ cells [CellCount]Cell }

// NewBoard returns the board on which a puzzle starts.
func NewBoard(clues Grid) Board {
	var b Board
	for p, d := range clues {
		b.cells[p] = Cell{digit: d, clue: d != Empty}
	}
	return b
}

// ParseBoard is [NewBoard] for the 81 characters that [ParseGrid] reads.
func ParseBoard(text string) (Board, error) {
	clues, err := ParseGrid(text)
	return NewBoard(clues), err
}

// Cell returns the cell at p.
func (b Board) Cell(p Pos) Cell { return b.cells[p] }

// Digits returns the clues and the entries together.
func (b Board) Digits() Grid { return b.grid(func(Cell) bool { return true }) }

// Clues returns the puzzle.
func (b Board) Clues() Grid { return b.grid(Cell.IsClue) }

// Entries returns the player's digits.
func (b Board) Entries() Grid { return b.grid(Cell.IsAssignable) }

func (b Board) grid(include func(Cell) bool) (g Grid) {
	for p, cell := range b.cells {
		if include(cell) {
			g[p] = cell.digit
		}
	}
	return g
}

// Conflicts returns every clue and entry whose digit stands twice in a house.
func (b Board) Conflicts() Cells { return b.Digits().Conflicts() }

// IsLegal reports whether no house holds a digit twice.
func (b Board) IsLegal() bool { return b.Conflicts().IsEmpty() }

// IsLegalIn reports whether one row, column or box holds no digit twice.
func (b Board) IsLegalIn(h House) bool {
	var seen Digits
	for p := range h.Cells().All() {
		if seen.Has(b.cells[p].digit) {
			return false
		}
		seen |= DigitsOf(b.cells[p].digit)
	}
	return true
}

// IsSolved reports whether the board is full and legal.
func (b Board) IsSolved() bool { return b.Digits().Filled().Len() == len(b.cells) && b.IsLegal() }

// Mistakes returns the entries that differ from a solution.
func (b Board) Mistakes(solution Grid) (wrong Cells) {
	for p, d := range b.Entries() {
		if d != Empty && d != solution[p] {
			wrong = wrong.With(Pos(p))
		}
	}
	return wrong
}

// WithEntry puts d, or [Empty], in a cell in place of its entry or notes, and touches no other cell.
func (b Board) WithEntry(p Pos, d Digit) Board {
	if b.cells[p].IsAssignable() {
		b.cells[p] = Cell{digit: d}
	}
	return b
}

// WithNotes replaces the notes of a cell, if it is empty.
func (b Board) WithNotes(p Pos, notes Digits) Board {
	if b.cells[p].digit == Empty {
		b.cells[p].notes = notes & AllDigits
	}
	return b
}

// Place enters d and rubs it out of the notes of the cell's peers. A digit that conflicts is
// accepted, but is surely a slip, so it costs no notes.
func (b Board) Place(p Pos, d Digit) Board {
	if b.cells[p].IsClue() {
		return b
	}
	if b = b.WithEntry(p, d); !b.Conflicts().Has(p) {
		for peer := range p.Peers().All() {
			b.cells[peer].notes &^= DigitsOf(d)
		}
	}
	return b
}

// Clear removes the entries and notes of cells.
func (b Board) Clear(cells Cells) Board {
	for p := range cells.All() {
		b = b.WithEntry(p, Empty)
	}
	return b
}

// ToggleNote notes d in each of the cells that is empty, or rubs it out if they all have it.
func (b Board) ToggleNote(cells Cells, d Digit) Board {
	added, removed := b, b
	for p := range cells.All() {
		added = added.WithNotes(p, b.cells[p].notes|DigitsOf(d))
		removed = removed.WithNotes(p, b.cells[p].notes&^DigitsOf(d))
	}
	if added == b {
		return removed
	}
	return added
}

// FillNotes notes in each empty cell every digit that its houses allow.
func (b Board) FillNotes() Board {
	for p, candidates := range b.Digits().Candidates() {
		b.cells[p].notes = candidates
	}
	return b
}

// ClearNotes rubs out every note.
func (b Board) ClearNotes() Board {
	for p := range b.cells {
		b.cells[p].notes = 0
	}
	return b
}
