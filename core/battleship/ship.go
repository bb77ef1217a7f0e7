// Package battleship is the rules of Battleship. Every value in it is immutable.
//
// A [Board] is a fleet and the shots at it, a [Game] is two boards and whose turn it is, and a
// [Match] is a game with its players and its undo history.
package battleship

import (
	"iter"
	"strconv"
	"strings"
)

// Cell is a place on a board, counted from 0 at the top left.
type Cell struct{ X, Y int }

// String returns the column's letter and the row's number from 1, as in "B7".
func (c Cell) String() string { return string(rune('A'+c.X)) + strconv.Itoa(c.Y+1) }

// ParseCell is the inverse of [Cell.String], in either case. The cell may be off any given board.
func ParseCell(text string) (Cell, bool) {
	text = strings.ToUpper(text)
	if len(text) < 2 || text[0] < 'A' || text[0] > 'Z' {
		return Cell{}, false
	}
	row, err := strconv.ParseUint(text[1:], 10, 16)
	return Cell{X: int(text[0] - 'A'), Y: int(row) - 1}, err == nil
}

// Shape is a ship's size without its orientation.
type Shape struct{ Length, Beam int }

// ShapeOf returns the shape with these sides, the longer as its length.
func ShapeOf(a, b int) Shape { return Shape{Length: max(a, b), Beam: min(a, b)} }

// Area returns the number of cells that the shape covers.
func (s Shape) Area() int { return s.Length * s.Beam }

// ShipType is a named rectangle. It fixes the orientation: a turned ship has another type.
type ShipType struct {
	Letter        rune
	Width, Height int
}

// Shape returns the type's size without its orientation.
func (t ShipType) Shape() Shape { return ShapeOf(t.Width, t.Height) }

// Turned returns the type a quarter turn round.
func (t ShipType) Turned() ShipType {
	return ShipType{Letter: t.Letter, Width: t.Height, Height: t.Width}
}

// Ship is a type at a place. X and Y are its top left cell.
type Ship struct {
	Type ShipType
	X, Y int
}

// Ends returns the ship's top left and bottom right cells.
func (s Ship) Ends() (first, last Cell) {
	return Cell{s.X, s.Y}, Cell{s.X + s.Type.Width - 1, s.Y + s.Type.Height - 1}
}

// Notation returns the ship's letter and its ends, as in "C:A1-E1".
func (s Ship) Notation() string {
	first, last := s.Ends()
	return string(s.Type.Letter) + ":" + first.String() + "-" + last.String()
}

// ParseShip is the inverse of [Ship.Notation], for the letters A to Z. The ship may be off any given board.
func ParseShip(text string) (Ship, bool) {
	letter, ends, _ := strings.Cut(text, ":")
	from, to, _ := strings.Cut(ends, "-")
	first, firstOK := ParseCell(from)
	last, lastOK := ParseCell(to)
	if len(letter) != 1 || letter[0] < 'A' || letter[0] > 'Z' || !firstOK || !lastOK || last.X < first.X || last.Y < first.Y {
		return Ship{}, false
	}
	return Ship{Type: ShipType{rune(letter[0]), last.X - first.X + 1, last.Y - first.Y + 1}, X: first.X, Y: first.Y}, true
}

// Covers reports whether the ship lies on a cell.
func (s Ship) Covers(c Cell) bool {
	return c.X >= s.X && c.X < s.X+s.Type.Width && c.Y >= s.Y && c.Y < s.Y+s.Type.Height
}

// Cells yields the ship's cells, row by row.
func (s Ship) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := range s.Type.Height {
			for x := range s.Type.Width {
				if !yield(Cell{X: s.X + x, Y: s.Y + y}) {
					return
				}
			}
		}
	}
}

// Turned returns the ship a quarter turn round one of its cells, which it still covers.
func (s Ship) Turned(pivot Cell) Ship {
	return Ship{Type: s.Type.Turned(), X: pivot.X - (pivot.Y - s.Y), Y: pivot.Y - (pivot.X - s.X)}
}

func (s Ship) isOn(size int) bool {
	return s.X >= 0 && s.Y >= 0 && s.X+s.Type.Width <= size && s.Y+s.Type.Height <= size
}

// crowds reports whether two ships have less than gap cells of water between them.
func (s Ship) crowds(other Ship, gap int) bool {
	return s.X < other.X+other.Type.Width+gap && other.X < s.X+s.Type.Width+gap &&
		s.Y < other.Y+other.Type.Height+gap && other.Y < s.Y+s.Type.Height+gap
}
