package tutor

import (
	"slices"

	"gridwork/core/sudoku"
)

// fillings is every way to give some empty cells a sum from their candidates.
type fillings struct {
	*position
	cells    []sudoku.Pos
	distinct bool // all the cells see each other
	chosen   [9]sudoku.Digit

	used [9]sudoku.Digits // by each cell, in any filling

	// Of distinct cells, it is enough to go on once from each set of digits that the first ones hold.
	tried, works [sudoku.AllDigits + 1]bool
}

func (p *position) fill(cage sudoku.Cage) *fillings {
	f := &fillings{position: p, cells: list(cage.Cells)}
	f.distinct = !slices.ContainsFunc(f.cells, func(cell sudoku.Pos) bool { return !cage.Cells.Without(cell).Within(p.peers[cell]) })
	f.extend(0, 0, cage.Sum)
	return f
}

// extend reports whether the cells from one on can make up a sum.
func (f *fillings) extend(i int, taken sudoku.Digits, sum int) (works bool) {
	switch left := len(f.cells) - i; {
	case sum < left || sum > 9*left:
		return false
	case f.distinct && f.tried[taken]:
		return f.works[taken]
	case left == 0:
		works = true
	default:
		for d := range f.free(i).All() {
			f.chosen[i] = d
			if f.extend(i+1, taken|sudoku.DigitsOf(d), sum-int(d)) {
				f.used[i], works = f.used[i]|sudoku.DigitsOf(d), true
			}
		}
	}
	f.tried[taken], f.works[taken] = true, works
	return works
}

// free returns the candidates of a cell that no earlier one has taken from it.
func (f *fillings) free(i int) sudoku.Digits {
	free := f.candidates[f.cells[i]]
	for k, earlier := range f.cells[:i] {
		if f.peers[earlier].Has(f.cells[i]) {
			free &^= sudoku.DigitsOf(f.chosen[k])
		}
	}
	return free
}

// unused returns the candidates that are in no filling.
func (f *fillings) unused() (unused []Candidate) {
	for i, cell := range f.cells {
		unused = append(unused, f.among(sudoku.CellsOf(cell), sudoku.AllDigits&^f.used[i])...)
	}
	return unused
}

// combinations returns those of a cage that can be made, if the cells are its empty ones.
func (f *fillings) combinations(cage sudoku.Cage) []sudoku.Digits {
	held := f.digits.In(cage.Cells)
	return slices.DeleteFunc(cage.Combinations(held), func(set sudoku.Digits) bool { return !f.works[set&^held] })
}
