package tutor

import (
	"slices"

	"gridwork/core/sudoku"
)

// rectangle is four cells in two boxes that could all hold the same pair. If they did, the two
// digits could be swapped, and the puzzle would have a second solution.
type rectangle struct {
	pair   sudoku.Digits
	floor  sudoku.Cells  // the corners that have only the pair
	roof   sudoku.Cells  // the others
	extras sudoku.Digits // what the roof has besides the pair
}

// uniqueRectangle tries one way out of the deadly pattern on every rectangle.
func uniqueRectangle(escape func(*position, rectangle) *Step) finder {
	return func(p *position) *Step {
		if !p.unique {
			return nil
		}
		pairs := p.withCount(2)
		for corner := range pairs.All() {
			pair := p.candidates[corner]
			able := p.places[pair.First()].And(p.places[p.otherDigit(corner, pair.First())])
			for opposite := range able.Minus(corner.Peers()).Without(corner).All() {
				corners := sudoku.CellsOf(corner, opposite, sudoku.At(corner.Row(), opposite.Col()), sudoku.At(opposite.Row(), corner.Col()))
				inTwoBoxes := corner.Row()/3 == opposite.Row()/3 || corner.Col()/3 == opposite.Col()/3
				roof := corners.Minus(pairs)
				if !inTwoBoxes || !corners.Within(able) || roof.IsEmpty() {
					continue
				}
				if step := escape(p, rectangle{pair, corners.Minus(roof), roof, p.digitsIn(roof) &^ pair}); step != nil {
					step.Digits, step.Cells = pair, slices.Concat(list(corners.Minus(roof)), list(roof), step.Cells)
					return step
				}
			}
		}
		return nil
	}
}

func oneExtraCorner(p *position, r rectangle) *Step {
	if r.roof.Len() != 1 {
		return nil
	}
	return &Step{Technique: UniqueRectangle1, Remove: p.among(r.roof, r.pair)}
}

func sameExtraDigit(p *position, r rectangle) *Step {
	if r.roof.Len() != 2 || r.extras.Len() != 1 {
		return nil
	}
	if remove := p.seeingAll(r.roof, r.extras.First()); remove != nil {
		return &Step{Technique: UniqueRectangle2, Remove: remove}
	}
	return nil
}

// extrasInSubset counts the roof as one cell that holds an extra, and finds a naked subset with it.
func extrasInSubset(p *position, r rectangle) *Step {
	if r.roof.Len() != 2 {
		return nil
	}
	for size := 2; size <= 4; size++ {
		for _, h := range sharedHouses(r.roof) {
			candidates, roofAt := p.byCell(h), slices.Index(members[h][:], r.roof.First())
			for cell := range r.roof.All() {
				candidates[slices.Index(members[h][:], cell)] = 0
			}
			candidates[roofAt] = r.extras
			for _, locked := range lockedSets(&candidates, size, 0) {
				chosen, digits := locked.chosen, locked.union
				partners := cellsAt(h, chosen).Minus(r.roof)
				remove := p.among(h.Cells().Minus(partners).Minus(r.roof), digits)
				if partners.Len() < size && remove != nil {
					return &Step{Technique: UniqueRectangle3, Score: Score(size - 2), Remove: remove, Cells: list(partners), Houses: []sudoku.House{h}}
				}
			}
		}
	}
	return nil
}

// confinedDigit finds that the roof must hold one of the pair, and so can't hold the other.
func confinedDigit(p *position, r rectangle) *Step {
	if r.roof.Len() != 2 {
		return nil
	}
	for _, h := range sharedHouses(r.roof) {
		for d := range r.pair.All() {
			if p.placesIn(h, d) == r.roof {
				ends := p.among(r.roof, sudoku.DigitsOf(d))
				return &Step{
					Technique: UniqueRectangle4, Remove: p.among(r.roof, r.pair&^sudoku.DigitsOf(d)),
					Houses: []sudoku.House{h}, Links: alternate(ends...),
				}
			}
		}
	}
	return nil
}

// bugPlusOne finds the one candidate without which every cell would have two candidates, and
// every digit two places in each house. Such a grid never has exactly one solution.
func bugPlusOne(p *position) *Step {
	odd := p.open.Minus(p.withCount(2))
	if !p.unique || odd.Len() != 1 || p.candidates[odd.First()].Len() != 3 {
		return nil
	}
	for d := range p.candidates[odd.First()].All() {
		without := *p
		without.remove(odd.First(), d)
		if without.allPlacesPaired() {
			return placing(BUGPlusOne, Candidate{odd.First(), d})
		}
	}
	return nil
}

func (p *position) allPlacesPaired() bool {
	for h := range sudoku.HouseCount {
		for d := range sudoku.AllDigits.All() {
			if count := p.placesIn(h, d).Len(); count != 0 && count != 2 {
				return false
			}
		}
	}
	return true
}
