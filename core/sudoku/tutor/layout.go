package tutor

import (
	"slices"

	"gridwork/core/sudoku"
)

// layout is which cells must differ. A finder that asks it, and counts no rows or columns itself,
// is sound for any houses.
type layout struct {
	houses   []sudoku.House
	cellsOf  []sudoku.Cells // by house
	housesOf [sudoku.CellCount][]sudoku.House
	peers    [sudoku.CellCount]sudoku.Cells

	overlaps   []overlap
	rectangles [][4]sudoku.Pos // each in order round its edge
	crossings  [2][]sudoku.House
}

// overlap is the cells that two houses share, if those are several.
type overlap struct {
	a, b  sudoku.House
	cells sudoku.Cells
}

var classic = func() *layout {
	l := new(layout)
	for h := range sudoku.HouseCount {
		l.houses, l.cellsOf = append(l.houses, h), append(l.cellsOf, h.Cells())
		for cell := range h.Cells().All() {
			l.housesOf[cell], l.peers[cell] = append(l.housesOf[cell], h), l.peers[cell].Or(h.Cells()).Without(cell)
		}
	}
	l.crossings = [2][]sudoku.House{l.houses[sudoku.Row(0):sudoku.Column(0)], l.houses[sudoku.Column(0):]}
	l.findOverlaps()
	l.findRectangles()
	return l
}()

func (l *layout) findOverlaps() {
	for i, a := range l.houses {
		for _, b := range l.houses[i+1:] {
			if shared := l.cellsOf[a].And(l.cellsOf[b]); shared.Len() > 1 {
				l.overlaps = append(l.overlaps, overlap{a, b, shared})
			}
		}
	}
}

// findRectangles keeps those in which two digits could be swapped: every house that has a corner
// also has one of its neighbours.
func (l *layout) findRectangles() {
	for first := range sudoku.CellCount {
		for row := first.Row() + 1; row < 9; row++ {
			for col := first.Col() + 1; col < 9; col++ {
				corners := [4]sudoku.Pos{first, sudoku.At(first.Row(), col), sudoku.At(row, col), sudoku.At(row, first.Col())}
				if l.balances(sudoku.CellsOf(corners[0], corners[2]), sudoku.CellsOf(corners[1], corners[3])) {
					l.rectangles = append(l.rectangles, corners)
				}
			}
		}
	}
}

func (l *layout) balances(a, b sudoku.Cells) bool {
	return !slices.ContainsFunc(l.cellsOf, func(house sudoku.Cells) bool { return house.And(a).Len() != house.And(b).Len() })
}

// sharedHouses returns the houses that hold all the cells, of which there must be some.
func (l *layout) sharedHouses(cells sudoku.Cells) (shared []sudoku.House) {
	for _, h := range l.housesOf[cells.First()] {
		if cells.Within(l.cellsOf[h]) {
			shared = append(shared, h)
		}
	}
	return shared
}

// seeing returns those of some cells that see every one of the others.
func (l *layout) seeing(some, others sudoku.Cells) sudoku.Cells {
	for cell := range others.All() {
		some = some.And(l.peers[cell])
	}
	return some
}

// seeingAny returns the cells that see at least one of these.
func (l *layout) seeingAny(cells sudoku.Cells) (seeing sudoku.Cells) {
	for cell := range cells.All() {
		seeing = seeing.Or(l.peers[cell])
	}
	return seeing
}
