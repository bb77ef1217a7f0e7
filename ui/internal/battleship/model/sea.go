package model

import (
	"slices"

	"fyne.io/fyne/v2/data/binding"

	"gridwork/core/battleship"
	"gridwork/core/battleship/coach"
	"gridwork/ui/internal/bind"
)

// Cell is what one cell of a [Sea] shows.
type Cell struct {
	Result battleship.Result
	Last   bool // a shot of the latest turn, or the one under review
	Aimed  bool
	Best   bool // the likeliest cell, in a review

	Chance float64 // of holding a ship, while a heat map shows
	Warmth float64 // that chance as a share of the highest
}

// Hull is a ship that can be seen.
type Hull struct {
	Ship battleship.Ship
	Sunk bool
}

// FleetShip is a ship of a fleet without its place. Its type always lies across.
type FleetShip struct {
	Type battleship.ShipType
	Sunk bool
}

// FleetShipOf returns a ship of a type, afloat.
func FleetShipOf(t battleship.ShipType) FleetShip {
	if t.Height > t.Width {
		t = t.Turned()
	}
	return FleetShip{Type: t}
}

// Sea is one board, as far as the viewer may see it.
type Sea struct {
	size  binding.Item[int]
	cells map[battleship.Cell]binding.Item[Cell]
	hulls binding.Item[[]Hull]
	fleet binding.Item[[]FleetShip]
}

func newSea() *Sea {
	return &Sea{
		size: bind.NewItem(battleship.MaxNewSize), cells: make(map[battleship.Cell]binding.Item[Cell]),
		hulls: binding.NewItem(slices.Equal[[]Hull]), fleet: binding.NewItem(slices.Equal[[]FleetShip]),
	}
}

// Size is the number of cells along a side.
func (s *Sea) Size() bind.Value[int] { return s.size }

// Cell is a cell's own binding, so that a shot repaints only what it changed.
func (s *Sea) Cell(c battleship.Cell) bind.Value[Cell] { return s.item(c) }

// Hulls are the ships that can be seen, in the board's order.
func (s *Sea) Hulls() bind.Value[[]Hull] { return s.hulls }

// Fleet is all of the board's ships, largest first.
func (s *Sea) Fleet() bind.Value[[]FleetShip] { return s.fleet }

func (s *Sea) item(c battleship.Cell) binding.Item[Cell] {
	if s.cells[c] == nil {
		s.cells[c] = bind.NewItem(Cell{})
	}
	return s.cells[c]
}

// seaContent is what a sea is to show.
type seaContent struct {
	board             battleship.Board
	revealed          bool
	last, aimed, best []battleship.Cell
	heat              coach.Heat
}

func (s *Sea) show(v seaContent) {
	bind.Set(s.size, v.board.Size())
	_, highest := v.heat.Best()
	for c := range v.board.Cells() {
		cell := Cell{
			Result: v.board.At(c),
			Last:   slices.Contains(v.last, c), Aimed: slices.Contains(v.aimed, c), Best: slices.Contains(v.best, c),
		}
		if cell.Result == battleship.Unshot && highest > 0 {
			cell.Chance, cell.Warmth = v.heat.At(c), v.heat.At(c)/highest
		}
		bind.Set(s.item(c), cell)
	}

	var hulls []Hull
	var fleet []FleetShip
	for _, ship := range v.board.Ships() {
		sunk, entry := v.board.IsSunk(ship), FleetShipOf(ship.Type)
		if sunk || v.revealed {
			hulls = append(hulls, Hull{Ship: ship, Sunk: sunk})
		}
		entry.Sunk = sunk
		fleet = append(fleet, entry)
	}
	slices.SortStableFunc(fleet, func(a, b FleetShip) int { return b.Type.Shape().Area() - a.Type.Shape().Area() })
	bind.Set(s.hulls, hulls)
	bind.Set(s.fleet, fleet)
}
