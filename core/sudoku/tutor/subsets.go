package tutor

import (
	"iter"

	"gridwork/core/sudoku"
)

func pointing(p *position) iter.Seq[*Step] {
	return p.intersections(Pointing, sudoku.Box(0), sudoku.Row(0))
}

func claiming(p *position) iter.Seq[*Step] {
	return p.intersections(Claiming, sudoku.Row(0), sudoku.HouseCount)
}

// intersections finds, in a range of houses, a digit whose places all lie in another house too.
func (p *position) intersections(t Technique, from, to sudoku.House) iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for h := from; h < to; h++ {
			for d := sudoku.Digit(1); d <= 9; d++ {
				places := p.placesIn(h, d)
				if places.Len() < 2 || places.Len() > 3 {
					continue
				}
				for _, cover := range places.First().Houses() {
					if !places.Within(cover.Cells()) {
						continue
					}
					remove := p.among(p.placesIn(cover, d).Minus(places), sudoku.DigitsOf(d))
					if remove != nil && !yield(&Step{
						Technique: t, Remove: remove, Digits: sudoku.DigitsOf(d), Cells: list(places),
						Houses: []sudoku.House{h}, Covers: []sudoku.House{cover},
					}) {
						return
					}
				}
			}
		}
	}
}

// nakedSubset finds size cells of a house that have only size digits between them.
func nakedSubset(t Technique, size int) finder {
	return func(p *position) *Step {
		for h := range sudoku.HouseCount {
			candidates := p.byCell(h)
			for _, locked := range lockedSets(&candidates, size, 0) {
				chosen, digits := locked.chosen, locked.union
				cells := cellsAt(h, chosen)
				if remove := p.among(h.Cells().Minus(cells), digits); remove != nil {
					return &Step{Technique: t, Remove: remove, Digits: digits, Cells: list(cells), Houses: []sudoku.House{h}}
				}
			}
		}
		return nil
	}
}

// hiddenSubsets finds size digits that have only size places in a house between them.
func hiddenSubsets(t Technique, size int) search {
	return func(p *position) iter.Seq[*Step] {
		return func(yield func(*Step) bool) {
			for h := range sudoku.HouseCount {
				var places [9]choice
				for d := range sudoku.AllDigits.All() {
					places[d-1] = p.indexesIn(h, d)
				}
				for _, locked := range lockedSets(&places, size, 0) {
					digits, chosen := locked.chosen, locked.union
					cells := cellsAt(h, chosen)
					remove := p.among(cells, sudoku.AllDigits&^digits)
					if remove != nil && !yield(&Step{Technique: t, Remove: remove, Digits: digits, Cells: list(cells), Houses: []sudoku.House{h}}) {
						return
					}
				}
			}
		}
	}
}

// fish finds size rows in which a digit has only size columns, or the other way round.
func fish(t Technique, size int) finder {
	return func(p *position) *Step {
		for d := range sudoku.AllDigits.All() {
			for _, way := range [2][2]func(int) sudoku.House{{sudoku.Row, sudoku.Column}, {sudoku.Column, sudoku.Row}} {
				var crossings [9]choice
				for i := range crossings {
					crossings[i] = p.indexesIn(way[0](i), d)
				}
				for _, locked := range lockedSets(&crossings, size, 0) {
					chosen, crossed := locked.chosen, locked.union
					bases, inBases := lines(way[0], chosen)
					covers, inCovers := lines(way[1], crossed)
					if remove := p.among(inCovers.Minus(inBases), sudoku.DigitsOf(d)); remove != nil {
						return &Step{
							Technique: t, Remove: remove, Digits: sudoku.DigitsOf(d),
							Cells: list(inBases.And(p.places[d])), Houses: bases, Covers: covers,
						}
					}
				}
			}
		}
		return nil
	}
}

func lines(line func(int) sudoku.House, chosen choice) (houses []sudoku.House, cells sudoku.Cells) {
	for i := range chosen.All() {
		h := line(int(i - 1))
		houses, cells = append(houses, h), cells.Or(h.Cells())
	}
	return houses, cells
}
