package solver

import (
	"math/bits"

	"gridwork/core/sudoku"
)

// state's arrays are padded to powers of two, so that masking an index replaces a bounds check.
type state struct {
	words [32]uint32
	open  [4]uint32 // by band, the cells that are not solved
	pairs [4]uint32 // by band, the cells with two candidates, as of the last settle
}

func (s *state) band(band int) *[9]uint32 { return (*[9]uint32)(s.words[band*9:]) }

func newState(puzzle *sudoku.Grid) (s state) {
	for band := range 3 {
		var clues [16]uint32 // by digit, so clues[0] holds the empty cells
		for cell, digit := range puzzle[band*27:][:27] {
			clues[digit&15] |= 1 << cell
		}
		s.open[band] = clues[0]
		for d, own := range clues[1:10] {
			cells := clues[0] | own
			for ; own != 0; own &= own - 1 {
				cells &^= rivals[bits.TrailingZeros32(own)&31]
			}
			s.words[band*9+d] = cells
		}
	}
	return s
}

// settle draws every conclusion from the words whose bits are set in changed, and reports
// whether a solution is still possible.
func (s *state) settle(changed uint32) bool {
	for changed != 0 {
		if !s.propagate(changed) {
			return false
		}
		var possible bool
		if changed, possible = s.placeNakedSingles(); !possible {
			return false
		}
	}
	return true
}

func (s *state) propagate(changed uint32) bool {
	for word := uint(0); changed != 0; {
		// Going round the words in turn lets changes pile up before a word is looked at again.
		word = (word + uint(bits.TrailingZeros32(bits.RotateLeft32(changed, -int(word))))) & 31
		cells := s.words[word]
		cells &= tables.assignable[(tables.miniRows[0][cells&rowCells]|
			tables.miniRows[1][cells>>9&rowCells]|tables.miniRows[2][cells>>18&rowCells])&511]
		if cells == 0 {
			return false
		}
		top, middle, bottom := cells&rowCells, cells>>9&rowCells, cells>>18&rowCells

		outside := tables.outside[top|middle|bottom]
		a, b := neighbours[word][0]&31, neighbours[word][1]&31
		changed |= isSet(s.words[a]&^outside)<<a | isSet(s.words[b]&^outside)<<b
		s.words[a] &= outside
		s.words[b] &= outside

		band := word * 57 >> 9 // word / 9
		solved := (tables.alone[top] | tables.alone[middle]<<9 | tables.alone[bottom]<<18) & s.open[band&3]
		if solved != 0 {
			s.open[band&3] &^= solved
			changed |= takeCells(s.band(int(band)), solved) << (band * 9 & 31)
		}
		s.words[word] = cells
		changed &^= 1 << word
	}
	return true
}

// takeCells removes cells from a band's words, and returns a bit for each word that had any.
// It is unrolled because the compiler won't, and most of the time is spent here.
func takeCells(w *[9]uint32, cells uint32) uint32 {
	had := isSet(w[0]&cells) | isSet(w[1]&cells)<<1 | isSet(w[2]&cells)<<2 |
		isSet(w[3]&cells)<<3 | isSet(w[4]&cells)<<4 | isSet(w[5]&cells)<<5 |
		isSet(w[6]&cells)<<6 | isSet(w[7]&cells)<<7 | isSet(w[8]&cells)<<8
	w[0] &^= cells
	w[1] &^= cells
	w[2] &^= cells
	w[3] &^= cells
	w[4] &^= cells
	w[5] &^= cells
	w[6] &^= cells
	w[7] &^= cells
	w[8] &^= cells
	return had
}

// isSet returns 1 if there is any cell and else 0, with no branch to mispredict.
func isSet(cells uint32) uint32 { return -cells >> 31 }

func (s *state) placeNakedSingles() (changed uint32, possible bool) {
	for band := range 3 {
		words := s.band(band)
		var one, two, three uint32
		for _, cells := range words {
			three |= two & cells
			two |= one & cells
			one |= cells
		}
		if one != bandCells {
			return 0, false
		}
		s.pairs[band] = two &^ three
		for singles := s.open[band] &^ two; singles != 0; singles &= singles - 1 {
			cell := bits.TrailingZeros32(singles) & 31
			var holders uint32
			for d, cells := range words {
				holders |= cells >> cell & 1 << d
			}
			if holders == 0 {
				return 0, false // another single in its row or box took the digit
			}
			word := (band*9 + bits.TrailingZeros32(holders)) & 31
			s.words[word] &^= rivals[cell]
			changed |= 1 << word
		}
	}
	return changed, true
}
