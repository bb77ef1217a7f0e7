package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// A word holds a band's cells as bits 10×row + column. The tenth bit of a row is its guard, which
// is kept clear, so that it can catch the carry of a sum.
const (
	rowStride = 10
	firstRow  = 1<<9 - 1
	firstCol  = 1 | 1<<rowStride | 1<<(2*rowStride)
	allCells  = firstRow * firstCol
	guards    = firstCol << 9
	firstBox  = 0b111 * firstCol
	leftCells = 0b001_001_001 * firstCol // the first cell of each mini-row
)

// board is where each digit may still go. The first three vectors are the bands, with a word for
// each of the digits 1 to 8. The last is the nines, with the bands 0, 1, 2, 2 in each half.
type board [4]vector

const nines = 3

// Offsets in the solver's vectorState, which starts with a board.
const (
	vectorSize  = 32
	openOffset  = 4 * vectorSize
	pairsOffset = openOffset + 16
)

// bandsOf gives the band of each of a board's words, and digitsOf its digit less one.
var (
	bandsOf  = [4][8]uint32{{}, {1, 1, 1, 1, 1, 1, 1, 1}, {2, 2, 2, 2, 2, 2, 2, 2}, {0, 1, 2, 2, 0, 1, 2, 2}}
	digitsOf = [4][8]uint32{oneToEight, oneToEight, oneToEight, {8, 8, 8, 8, 8, 8, 8, 8}}

	oneToEight = [8]uint32{0, 1, 2, 3, 4, 5, 6, 7}
)

func fetchBoard(from operand.Mem) (b board) {
	for i := range b {
		b[i] = fetch(from.Offset(i * vectorSize))
	}
	return b
}

func (b board) store(to operand.Mem) {
	for i, words := range b {
		build.VMOVDQU(words, to.Offset(i*vectorSize))
	}
}

// keep and remove change a vector in its own register, as a loop needs.
func (b board) keep(i int, cells vector)   { build.VPAND(cells, b[i], b[i]) }
func (b board) remove(i int, cells vector) { build.VPANDN(b[i], cells, b[i]) }

// checksum differs after any loss of candidates, since words only shrink and their sum can't overflow.
func (b board) checksum() vector { return add(add(b[0], b[1]), add(b[2], b[nines])) }

// tally holds, at index n, the cells that were counted more than n times.
type tally []vector

// plus adds two tallies, and counts no further than limit.
func (t tally) plus(u tally, limit int) (sum tally) {
	for n := range min(limit, len(t)+len(u)) {
		var ways []vector
		if n < len(t) {
			ways = append(ways, t[n])
		}
		if n < len(u) {
			ways = append(ways, u[n])
		}
		for i := range t {
			if j := n - 1 - i; 0 <= j && j < len(u) {
				ways = append(ways, and(t[i], u[j]))
			}
		}
		for _, way := range ways[1:] {
			ways[0] = or(ways[0], way)
		}
		sum = append(sum, ways[0])
	}
	return sum
}

// count tallies each cell's digits, up to limit. The result is laid out like the nines.
func (b board) count(limit int) tally {
	// Each step folds words of the same band together, until one is left for each.
	upper := tally{emit(build.VPUNPCKLDQ, b[1], b[0])}.plus(tally{emit(build.VPUNPCKHDQ, b[1], b[0])}, limit) // bands 0, 1, 0, 1
	lower := tally{b[2]}.plus(tally{pickWords(b[2], 1, 0, 3, 2)}, limit)                                      // band 2
	var left, right, swapped tally
	for n := range upper {
		left = append(left, emit(build.VPUNPCKLQDQ, lower[n], upper[n]))
		right = append(right, emit(build.VPUNPCKHQDQ, lower[n], upper[n]))
	}
	halves := left.plus(right, limit)
	for _, cells := range halves {
		swapped = append(swapped, swapHalves(cells))
	}
	return halves.plus(tally{b[nines]}, limit).plus(swapped, limit)
}

// alignWith lays out a result of count like the board's vector i.
func alignWith(i int, byBand vector) vector {
	if i == nines {
		return byBand
	}
	return pickWords(byBand, uint8(i), uint8(i), uint8(i), uint8(i))
}
