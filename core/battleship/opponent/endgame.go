package opponent

import (
	"math"
	"math/bits"
	"slices"

	"gridwork/core/battleship/internal/odds"
)

// endgame finds the shot with the fewest misses to come, by trying every line of play against each of
// a few layouts. Layouts, and the unshot cells that any of them covers, are each a bit in a word.
type endgame struct {
	cells     []int      // the field's number for each bit
	coveredIn []uint64   // by cell: the layouts that have a ship there
	ships     [][]uint64 // by layout and ship: its cells
	known     map[position]int
	stepsLeft int
}

type position struct{ layouts, shot uint64 }

// solveEndgame returns the best cell, unless there are too many layouts or lines of play.
func solveEndgame(f *odds.Field) (cell int, ok bool) {
	const mostLayouts, mostSteps = 12, 5000 // more gains nothing that the arena can measure
	layouts, ok := f.Layouts(mostLayouts)
	if !ok || len(layouts) == 0 {
		return 0, false
	}
	e := endgame{known: make(map[position]int), stepsLeft: mostSteps}
	for _, layout := range layouts {
		e.add(f, layout)
	}
	if len(e.cells) == 0 || len(e.cells) > 64 {
		return 0, false
	}
	_, bit := e.search(position{layouts: 1<<len(layouts) - 1})
	return e.cells[bit], e.stepsLeft >= 0
}

func (e *endgame) add(f *odds.Field, layout []int) {
	ships := make([]uint64, len(layout))
	for _, index := range layout {
		spot := f.Spots[index]
		for cell := range f.CellsOf(spot) {
			if f.Shot[cell] {
				continue
			}
			bit := slices.Index(e.cells, cell)
			if bit < 0 {
				bit, e.cells, e.coveredIn = len(e.cells), append(e.cells, cell), append(e.coveredIn, 0)
			}
			e.coveredIn[bit] |= 1 << len(e.ships)
			ships[spot.Ship] |= 1 << bit
		}
	}
	e.ships = append(e.ships, ships)
}

// misses returns the misses still to come with best play, summed over the layouts.
func (e *endgame) misses(p position) int {
	if bits.OnesCount64(p.layouts) <= 1 {
		return 0
	}
	total, ok := e.known[p]
	if !ok {
		total, _ = e.search(p)
		e.known[p] = total
	}
	return total
}

func (e *endgame) search(p position) (fewest, bit int) {
	if e.stepsLeft--; e.stepsLeft < 0 {
		return 0, 0
	}
	count, most := bits.OnesCount64(p.layouts), 0
	var hits [64]uint8
	for cell, layouts := range e.coveredIn {
		if p.shot>>cell&1 == 0 {
			n := bits.OnesCount64(layouts & p.layouts)
			if n == count {
				return e.missesAfterHit(p, cell), cell // a sure hit costs nothing, and may tell something
			}
			hits[cell], most = uint8(n), max(most, n)
		}
	}
	if most == 0 {
		return 0, 0
	}
	fewest = math.MaxInt
	for n := most; n > 0 && count-n+atLeast(count-n, most) < fewest; n-- {
		for cell := range e.coveredIn {
			if int(hits[cell]) != n {
				continue
			}
			total := count - n + e.missesAfterHit(p, cell)
			if total+atLeast(count-n, most) >= fewest {
				continue
			}
			if total += e.misses(position{p.layouts &^ e.coveredIn[cell], p.shot}); total < fewest {
				fewest, bit = total, cell
			}
		}
	}
	return fewest, bit
}

// atLeast bounds the misses over so many layouts, when no shot hits in more than most of them.
func atLeast(layouts, most int) (misses int) {
	for layouts -= most; layouts > 0; layouts -= most {
		misses += layouts
	}
	return misses
}

// missesAfterHit splits the layouts with a ship on a cell by the answer: which ship sinks, if any.
func (e *endgame) missesAfterHit(p position, cell int) (total int) {
	shot := p.shot | 1<<cell
	afloat := p.layouts & e.coveredIn[cell]
	for ship := range e.ships[0] {
		var sunk uint64
		for rest := afloat; rest != 0; rest &= rest - 1 {
			layout := bits.TrailingZeros64(rest)
			if e.ships[layout][ship]&^p.shot == 1<<cell {
				sunk |= 1 << layout
			}
		}
		total, afloat = total+e.misses(position{sunk, shot}), afloat&^sunk
	}
	return total + e.misses(position{afloat, shot})
}
