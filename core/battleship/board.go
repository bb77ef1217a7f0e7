package battleship

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// The sizes of boards, which are square.
const (
	MaxSize    = 26 // of any board: a letter a column
	MinNewSize = 5
	MaxNewSize = 10 // a saved game gives a ship's place in single digits
)

// What can be wrong with a board or a shot.
var (
	ErrSize          = errors.New("board size out of range")
	ErrNoShips       = errors.New("no ships")
	ErrZeroSide      = errors.New("ship type with a side of zero")
	ErrDefinedTwice  = errors.New("ship type defined twice")
	ErrUndefinedType = errors.New("ship type not defined")
	ErrOffBoard      = errors.New("off the board")
	ErrOverlap       = errors.New("ships overlap")
	ErrTouch         = errors.New("ships touch")
	ErrAlreadyShot   = errors.New("cell already shot")
)

// LayoutError says which ship breaks a rule, or which type for [ErrZeroSide] and [ErrDefinedTwice].
type LayoutError struct {
	Err   error
	Index int
	Other int // the ship that is overlapped or touched
}

func (e *LayoutError) Error() string { return fmt.Sprintf("number %d: %v", e.Index+1, e.Err) }
func (e *LayoutError) Unwrap() error { return e.Err }

// Result is what is known of a cell, and so also the answer to a shot.
type Result uint8

// The results. On a board, every cell of a sunk ship is Sunk.
const (
	Unshot Result = iota
	Miss
	Hit
	Sunk
)

// Board is a fleet and the shots that have been fired at it.
type Board struct {
	size  int
	types []ShipType
	ships []Ship
	shots [MaxSize]uint32 // a bit a cell

	// On a concealed board, ships are only the wrecks.
	unseen []ShipType
	wounds [MaxSize]uint32 // the hits on the unseen ships
}

// NewBoard returns a board with no shots. A fault in a type or a ship is a [*LayoutError].
func NewBoard(size int, types []ShipType, ships []Ship) (Board, error) {
	if size < 1 || size > MaxSize {
		return Board{}, ErrSize
	}
	defined := make(map[rune]ShipType, len(types))
	for i, t := range types {
		if t.Width < 1 || t.Height < 1 {
			return Board{}, &LayoutError{Err: ErrZeroSide, Index: i}
		}
		if _, twice := defined[t.Letter]; twice {
			return Board{}, &LayoutError{Err: ErrDefinedTwice, Index: i}
		}
		defined[t.Letter] = t
	}
	if len(ships) == 0 {
		return Board{}, ErrNoShips
	}
	for i, ship := range ships {
		if t, ok := defined[ship.Type.Letter]; !ok || t != ship.Type {
			return Board{}, &LayoutError{Err: ErrUndefinedType, Index: i}
		}
		if err := checkPlace(size, ships[:i], i, ship, Rules{}); err != nil {
			return Board{}, err
		}
	}
	return Board{size: size, types: slices.Clone(types), ships: slices.Clone(ships)}, nil
}

// checkPlace says why ship can't lie among others as their number index.
func checkPlace(size int, others []Ship, index int, ship Ship, rules Rules) error {
	if !ship.isOn(size) {
		return &LayoutError{Err: ErrOffBoard, Index: index}
	}
	var touch error
	for i, other := range others {
		switch {
		case i == index:
		case ship.crowds(other, 0):
			return &LayoutError{Err: ErrOverlap, Index: index, Other: i}
		case ship.crowds(other, rules.gap()):
			touch = &LayoutError{Err: ErrTouch, Index: index, Other: i}
		}
	}
	return touch
}

// Size returns the number of cells along a side.
func (b Board) Size() int { return b.size }

// Types returns the ship types, in the order given.
func (b Board) Types() []ShipType { return slices.Clone(b.types) }

// Ships returns the ships, in the order given. Those of a concealed board are its wrecks.
func (b Board) Ships() []Ship { return slices.Clone(b.ships) }

// Contains reports whether a cell is on the board.
func (b Board) Contains(c Cell) bool { return c.X >= 0 && c.X < b.size && c.Y >= 0 && c.Y < b.size }

// Cells yields every cell, row by row.
func (b Board) Cells() iter.Seq[Cell] {
	return Ship{Type: ShipType{Width: b.size, Height: b.size}}.Cells()
}

// ShipAt returns the index of the ship that lies on a cell.
func (b Board) ShipAt(c Cell) (index int, ok bool) {
	index = slices.IndexFunc(b.ships, func(s Ship) bool { return s.Covers(c) })
	return index, index >= 0
}

// IsShot reports whether a cell has been fired at.
func (b Board) IsShot(c Cell) bool { return b.Contains(c) && b.shots[c.Y]>>c.X&1 == 1 }

// At returns what the one who fires at the board knows of a cell.
func (b Board) At(c Cell) Result {
	if !b.IsShot(c) {
		return Unshot
	}
	switch index, ok := b.ShipAt(c); {
	case !ok && b.wounds[c.Y]>>c.X&1 == 0:
		return Miss
	case ok && b.IsSunk(b.ships[index]):
		return Sunk
	}
	return Hit
}

// damage returns how many of a ship's cells have been shot.
func (b Board) damage(s Ship) int {
	hits := 0
	for _, row := range b.shots[s.Y : s.Y+s.Type.Height] {
		hits += bits.OnesCount32(row >> s.X & (1<<s.Type.Width - 1))
	}
	return hits
}

// IsSunk reports whether all of a ship's cells have been shot.
func (b Board) IsSunk(s Ship) bool { return b.damage(s) == s.Type.Shape().Area() }

// Afloat returns the number of ships that are not sunk.
func (b Board) Afloat() int {
	afloat := len(b.unseen)
	for _, ship := range b.ships {
		if !b.IsSunk(ship) {
			afloat++
		}
	}
	return afloat
}

// Tally returns how many shots have been fired at the board, and how many of them hit.
func (b Board) Tally() (shots, hits int) {
	for y, row := range b.shots {
		shots += bits.OnesCount32(row)
		hits += bits.OnesCount32(row & b.wounds[y])
	}
	for _, ship := range b.ships {
		hits += b.damage(ship)
	}
	return shots, hits
}

// Shoot returns the board after a shot. The error is [ErrOffBoard] or [ErrAlreadyShot].
func (b Board) Shoot(c Cell) (Board, error) {
	switch {
	case !b.Contains(c):
		return b, ErrOffBoard
	case b.IsShot(c):
		return b, ErrAlreadyShot
	}
	b.shots[c.Y] |= 1 << c.X
	return b, nil
}

// Without returns the board as if these cells had not been shot.
func (b Board) Without(cells ...Cell) Board {
	for _, c := range cells {
		if b.Contains(c) {
			b.shots[c.Y] &^= 1 << c.X
		}
	}
	return b
}

// boardOf returns a board of legally placed ships that each have a letter of their own.
func boardOf(size int, ships []Ship) Board {
	types := make([]ShipType, len(ships))
	for i, ship := range ships {
		types[i] = ship.Type
	}
	return Board{size: size, types: types, ships: ships}
}
