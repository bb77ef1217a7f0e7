package sudoku

// Colour is a player's mark on a cell or on a candidate. It means whatever the player likes.
type Colour uint8

// Colours are numbered from 1 to LastColour.
const (
	NoColour   Colour = 0
	LastColour Colour = 6
)

// DigitColours holds a colour for each digit.
type DigitColours uint32

const colourBits = 3

// Of returns a digit's colour.
func (c DigitColours) Of(d Digit) Colour { return Colour(c >> (colourBits * d) & (1<<colourBits - 1)) }

func (c DigitColours) with(d Digit, colour Colour) DigitColours {
	return c ^ DigitColours(c.Of(d)^colour)<<(colourBits*d)
}

// Corners returns the corner marks, each of which says that its digit is in one of the box's marked cells.
func (c Cell) Corners() Digits { return c.corners }

// Colour returns the cell's own colour.
func (c Cell) Colour() Colour { return c.colour }

// NoteColours returns the colours of the notes and corner marks.
func (c Cell) NoteColours() DigitColours { return c.noteColours }

// pencil replaces the notes and corner marks of an empty cell. A digit that goes takes its colour with it.
func (c *Cell) pencil(notes, corners Digits) {
	if c.digit != Empty {
		return
	}
	for d := range ((c.notes | c.corners) &^ (notes | corners)).All() {
		c.noteColours = c.noteColours.with(d, NoColour)
	}
	c.notes, c.corners = notes&AllDigits, corners&AllDigits
}

// WithNotes replaces the notes of a cell, if it is empty.
func (b Board) WithNotes(p Pos, notes Digits) Board {
	b.cells[p].pencil(notes, b.cells[p].corners)
	return b
}

// WithCorners replaces the corner marks of a cell, if it is empty.
func (b Board) WithCorners(p Pos, corners Digits) Board {
	b.cells[p].pencil(b.cells[p].notes, corners)
	return b
}

// WithColour replaces the colour of cells, whatever they hold.
func (b Board) WithColour(cells Cells, colour Colour) Board {
	if colour > LastColour {
		return b
	}
	for p := range cells.All() {
		b.cells[p].colour = colour
	}
	return b
}

// WithNoteColour replaces the colour of d in those of the cells that have it as a note or a corner mark.
func (b Board) WithNoteColour(cells Cells, d Digit, colour Colour) Board {
	for p := range cells.All() {
		if c := &b.cells[p]; (c.notes | c.corners).Has(d) && colour <= LastColour {
			c.noteColours = c.noteColours.with(d, colour)
		}
	}
	return b
}

// toggled returns the board with a mark added, or removed if adding it changed nothing.
func (b Board) toggled(added, removed Board) Board {
	if added == b {
		return removed
	}
	return added
}

// ToggleNote notes d in each of the cells that is empty, or rubs it out if they all have it.
func (b Board) ToggleNote(cells Cells, d Digit) Board {
	added, removed := b, b
	for p := range cells.All() {
		added = added.WithNotes(p, b.cells[p].notes|DigitsOf(d))
		removed = removed.WithNotes(p, b.cells[p].notes&^DigitsOf(d))
	}
	return b.toggled(added, removed)
}

// ToggleCorner is [Board.ToggleNote] for corner marks.
func (b Board) ToggleCorner(cells Cells, d Digit) Board {
	added, removed := b, b
	for p := range cells.All() {
		added = added.WithCorners(p, b.cells[p].corners|DigitsOf(d))
		removed = removed.WithCorners(p, b.cells[p].corners&^DigitsOf(d))
	}
	return b.toggled(added, removed)
}

// ToggleColour gives cells a colour, or takes it off if they all have it.
func (b Board) ToggleColour(cells Cells, colour Colour) Board {
	return b.toggled(b.WithColour(cells, colour), b.WithColour(cells, NoColour))
}

// ToggleNoteColour is [Board.ToggleColour] for one candidate. If none of the cells shows d, it is noted first.
func (b Board) ToggleNoteColour(cells Cells, d Digit, colour Colour) Board {
	added, removed := b.WithNoteColour(cells, d, colour), b.WithNoteColour(cells, d, NoColour)
	if added == removed {
		return b.ToggleNote(cells, d).WithNoteColour(cells, d, colour)
	}
	return b.toggled(added, removed)
}

// FillNotes notes in each empty cell every digit that its houses allow.
func (b Board) FillNotes() Board {
	for p, candidates := range b.Candidates() {
		b.cells[p].pencil(candidates, b.cells[p].corners)
	}
	return b
}

// ClearNotes rubs out every note and corner mark.
func (b Board) ClearNotes() Board {
	for p := range b.cells {
		b.cells[p].pencil(0, 0)
	}
	return b
}

// ClearColours takes the colours off cells and off their candidates.
func (b Board) ClearColours(cells Cells) Board {
	for p := range cells.All() {
		b.cells[p].colour, b.cells[p].noteColours = NoColour, 0
	}
	return b
}
