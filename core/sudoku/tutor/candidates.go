package tutor

import "gridwork/core/sudoku"

// candidateSet holds the cells of each digit, from 1. Sets compare with ==.
type candidateSet [9]sudoku.Cells

func setOf(candidates ...Candidate) (set candidateSet) {
	for _, c := range candidates {
		set.add(c.Digit, sudoku.CellsOf(c.Pos))
	}
	return set
}

func (s *candidateSet) add(d sudoku.Digit, cells sudoku.Cells) { s[d-1] = s[d-1].Or(cells) }

func (s *candidateSet) has(c Candidate) bool { return s[c.Digit-1].Has(c.Pos) }

func (s *candidateSet) isEmpty() bool { return s.cells().IsEmpty() }

func (s *candidateSet) cells() (all sudoku.Cells) {
	for _, cells := range s {
		all = all.Or(cells)
	}
	return all
}

func (s *candidateSet) and(t candidateSet) candidateSet {
	for i := range t {
		t[i] = t[i].And(s[i])
	}
	return t
}

// list returns the candidates in reading order.
func (s *candidateSet) list() (all []Candidate) {
	for cell := range s.cells().All() {
		for d := range sudoku.AllDigits.All() {
			if c := (Candidate{cell, d}); s.has(c) {
				all = append(all, c)
			}
		}
	}
	return all
}

func digitsOf(candidates []Candidate) (digits sudoku.Digits) {
	for _, c := range candidates {
		digits |= sudoku.DigitsOf(c.Digit)
	}
	return digits
}
