package main

import "github.com/mmcloughlin/avo/build"

// A digit gives each row of a band its own box, and each band of a stack its own column. Both are
// matchings in a 3×3 table, here of one bit an entry. Many tables are worked on at once.

// rotation gives each entry of a table the value of the next along one axis, going round.
type rotation func(vector) vector

// matchable returns the entries that the other two rows and columns can complete to a matching.
// Bits that are no entry of a table are left undefined.
func matchable(table vector, down, across rotation) vector {
	beside := across(table)
	return down(across(or(and(table, down(beside)), and(beside, down(table)))))
}

func nextRow(v vector) vector  { return or(shift(v, -rowStride), shift(v, 2*rowStride)) }
func nextBand(v vector) vector { return pickWords(v, 1, 2, 0, 0) }

func nextBox(v vector) vector {
	return or(and(shift(v, -3), each(firstBox|firstBox<<3)), and(shift(v, 6), each(firstBox<<6)))
}

// nextBoxSparse is nextBox for one bit a mini-row. It needs no masks, as stray bits miss the entries.
func nextBoxSparse(v vector) vector { return or(shift(v, -3), shift(v, 6)) }

func nextColumn(v vector) vector {
	return or(and(shift(v, -1), each(0b011*leftCells)), and(shift(v, 2), each(0b100*leftCells)))
}

// markMiniRows sets bit 0, 1 or 2 of each mini-row that has a cell.
func markMiniRows(cells vector, bit int) vector {
	firstTwo := each(0b011 * leftCells)
	return shift(and(or(add(and(cells, firstTwo), firstTwo), cells), each(0b100*leftCells)), bit-2)
}

// markedMiniRows returns the cells of the mini-rows in which that bit is set.
func markedMiniRows(marks vector, bit int) vector {
	marks = and(marks, each(leftCells<<bit))
	return subtract(shift(marks, 3-bit), shift(marks, -bit))
}

// matchRowsToBoxes finds pointing and claiming within the bands. A mini-row has room for three
// marks, so the three bands share a vector.
func (b board) matchRowsToBoxes() {
	build.Comment("Give each row of a band its own box.")
	marks := or(or(markMiniRows(b[0], 0), markMiniRows(b[1], 1)), markMiniRows(b[2], 2))
	marks = matchable(marks, nextRow, nextBox)
	b.keep(nines, markedMiniRows(matchable(markMiniRows(b[nines], 2), nextRow, nextBoxSparse), 2))
	for band := range 3 {
		b.keep(band, markedMiniRows(marks, band))
	}
}

// markColumns sets, in one row, the columns that have a cell.
func markColumns(cells vector, row int) vector {
	all := cells
	for other := range 3 {
		if other != row {
			all = or(all, shift(cells, (row-other)*rowStride))
		}
	}
	return and(all, each(firstRow<<(row*rowStride)))
}

// markedColumns returns the cells of the columns that are set in that row.
func markedColumns(marks vector, row int) vector {
	return multiply(and(shift(marks, -row*rowStride), each(firstRow)), each(firstCol))
}

// matchBandsToColumns does the same within the stacks. Each band has a row of the shared vector.
func (b board) matchBandsToColumns() {
	build.Comment("Give each band of a stack its own column.")
	marks := or(or(markColumns(b[0], 0), markColumns(b[1], 1)), markColumns(b[2], 2))
	marks = matchable(marks, nextRow, nextColumn)
	b.keep(nines, markedColumns(matchable(markColumns(b[nines], 0), nextBand, nextColumn), 0))
	for band := range 3 {
		b.keep(band, markedColumns(marks, band))
	}
}

// lessOne subtracts one from each row, and sets the guard of each that is not empty.
func lessOne(cells vector) vector { return add(cells, each(allCells)) }

// guardedRows returns the cells of the rows whose guard is set.
func guardedRows(v vector) vector {
	v = and(v, each(guards))
	return subtract(v, shift(v, -9))
}

// placeSingles gives a cell to the digit that has no other in the row (a hidden single), and takes
// the rest of the row from a cell's only digit (a naked single). The matchings turn the singles of
// boxes and columns into those of rows. It returns the cells that had any digit, and several.
func (b board) placeSingles() (filled, open vector) {
	build.Comment("Count each cell's digits.")
	digits := b.count(2)

	build.Comment("Find the hidden singles.")
	var undecided, hidden board
	for i, cells := range b {
		undecided[i] = guardedRows(lessOne(and(cells, lessOne(cells))))
		hidden[i] = without(cells, undecided[i])
	}
	taken := hidden.count(1)[0]

	build.Comment("Find the naked singles, and place both kinds.")
	for i, cells := range b {
		naked := without(cells, alignWith(i, digits[1]))
		rest := lessOne(naked)
		// Of two naked singles in a row only the first stays, so the other's cell shows the contradiction.
		rivals := xor(guardedRows(rest), without(naked, rest))
		b.remove(i, or(rivals, and(undecided[i], alignWith(i, taken))))
	}
	return digits[0], digits[1]
}
