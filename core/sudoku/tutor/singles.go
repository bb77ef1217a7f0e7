package tutor

import (
	"slices"

	"gridwork/core/sudoku"
)

// hiddenSingle starts with the fullest house, where a person looks first.
func hiddenSingle(group houseGroup) finder {
	return func(p *position, yield yielder) {
		var byOpenCells [10]choice
		for i, h := range group(p.layout) {
			byOpenCells[p.open.And(p.cellsOf[h]).Len()] |= 1 << i
		}
		for _, houses := range byOpenCells[1:] {
			for i := range houses.All() {
				h := group(p.layout)[i-1]
				for d := range p.singlesIn(h).All() {
					step := placing(Candidate{p.placesIn(h, d).First(), d})
					step.Houses = []sudoku.House{h}
					if !yield(step) {
						return
					}
				}
			}
		}
	}
}

// singlesIn returns the digits that have a single place in the house.
func (p *position) singlesIn(h sudoku.House) sudoku.Digits {
	var once, twice sudoku.Digits
	for _, cell := range p.members[h] {
		twice |= once & p.candidates[cell]
		once |= p.candidates[cell]
	}
	return once &^ twice
}

func nakedSingle(p *position, yield yielder) {
	for cell := range p.withCount(1).All() {
		if !yield(placing(Candidate{cell, p.candidates[cell].First()})) {
			return
		}
	}
}

// trial takes the solution's digit for a cell with the fewest candidates.
func trial(p *position, yield yielder) {
	for count := 2; count <= 9; count++ {
		if cells := p.withCount(count); !cells.IsEmpty() {
			step := placing(Candidate{cells.First(), p.solution[cells.First()]})
			step.Digits = p.candidates[cells.First()]
			yield(step)
			return
		}
	}
}

func placing(c Candidate) *Step {
	return &Step{Place: []Candidate{c}, Digits: sudoku.DigitsOf(c.Digit), Cells: []sudoku.Pos{c.Pos}}
}

// direct keeps the steps that at once leave a hidden single, and so can be seen without notes.
func direct(find finder) finder {
	return func(p *position, yield yielder) {
		find(p, func(step *Step) bool {
			after := *p
			after.apply(step)
			for _, removed := range step.Remove {
				// As on Sudoku Explainer's scale, the single must be in a house of the kind that was searched.
				h, around := step.Houses[0], p.housesOf[removed.Pos]
				if step.Covers != nil {
					i := slices.IndexFunc(around, func(other sudoku.House) bool { return other.Kind() == h.Kind() })
					if i < 0 {
						continue
					}
					h = around[i]
				}
				if left := after.placesIn(h, removed.Digit); left.Len() == 1 {
					step.Place, step.Covers = []Candidate{{left.First(), removed.Digit}}, append(step.Covers, h)
					return yield(step)
				}
			}
			return true
		})
	}
}
