package tutor

import (
	"iter"

	"gridwork/core/sudoku"
)

func hiddenSingle(kind sudoku.HouseKind) finder {
	return func(p *position) *Step {
		// The fullest house is where a person looks first.
		var step *Step
		fewestOpen := 10
		for i := range 9 {
			h := sudoku.House(int(kind)*9 + i)
			if open := p.open.And(h.Cells()).Len(); open < fewestOpen {
				if c, ok := p.singleIn(h, sudoku.AllDigits); ok {
					step, fewestOpen = placing(HiddenSingle, c), open
					step.Houses = []sudoku.House{h}
				}
			}
		}
		return step
	}
}

// singleIn returns one of the digits that has a single place in the house.
func (p *position) singleIn(h sudoku.House, digits sudoku.Digits) (Candidate, bool) {
	var once, twice sudoku.Digits
	for _, cell := range members[h] {
		twice |= once & p.candidates[cell]
		once |= p.candidates[cell]
	}
	if singles := once &^ twice & digits; singles != 0 {
		return Candidate{p.placesIn(h, singles.First()).First(), singles.First()}, true
	}
	return Candidate{}, false
}

func nakedSingle(p *position) *Step {
	singles := p.withCount(1)
	if singles.IsEmpty() {
		return nil
	}
	return placing(NakedSingle, Candidate{singles.First(), p.candidates[singles.First()].First()})
}

// trial takes the solution's digit for a cell with the fewest candidates.
func trial(p *position) *Step {
	for count := 2; ; count++ {
		if cells := p.withCount(count); !cells.IsEmpty() {
			step := placing(Trial, Candidate{cells.First(), p.solution[cells.First()]})
			step.Digits = p.candidates[cells.First()]
			return step
		}
	}
}

func placing(t Technique, c Candidate) *Step {
	return &Step{Technique: t, Place: []Candidate{c}, Digits: sudoku.DigitsOf(c.Digit), Cells: []sudoku.Pos{c.Pos}}
}

// A search yields all of a technique's steps, for [first] or [direct] to choose from.
type search func(*position) iter.Seq[*Step]

func first(all search) finder {
	return func(p *position) *Step {
		for step := range all(p) {
			return step
		}
		return nil
	}
}

// direct finds a step that at once leaves a hidden single, and so can be seen without notes.
func direct(all search) finder {
	return func(p *position) *Step {
		for step := range all(p) {
			after := *p
			after.apply(step)
			for _, removed := range step.Remove {
				// As on Sudoku Explainer's scale, the single must be in a house of the kind that was searched.
				h := removed.Pos.Houses()[step.Houses[0].Kind()]
				if step.Covers == nil {
					h = step.Houses[0]
				}
				if single, ok := after.singleIn(h, sudoku.DigitsOf(removed.Digit)); ok {
					step.Place, step.Covers = []Candidate{single}, append(step.Covers, h)
					return step
				}
			}
		}
		return nil
	}
}
