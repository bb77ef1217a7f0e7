package tutor

import "gridwork/core/sudoku"

func pointing(p *position, yield yielder) { p.intersections(blocks, yield) }
func claiming(p *position, yield yielder) { p.intersections(allLines, yield) }

// intersections finds, in a group of houses, a digit whose places all lie in another house too.
func (p *position) intersections(group houseGroup, yield yielder) {
	for _, h := range group(p.layout) {
		for d := sudoku.Digit(1); d <= 9; d++ {
			places := p.placesIn(h, d)
			if places.Len() < 2 {
				continue
			}
			for _, cover := range p.housesOf[places.First()] {
				if !places.Within(p.cellsOf[cover]) {
					continue
				}
				remove := p.among(p.placesIn(cover, d).Minus(places), sudoku.DigitsOf(d))
				if remove != nil && !yield(&Step{
					Remove: remove, Digits: sudoku.DigitsOf(d), Cells: list(places),
					Houses: []sudoku.House{h}, Covers: []sudoku.House{cover},
				}) {
					return
				}
			}
		}
	}
}

// nakedSubset finds size cells of a house that have only size digits between them. If they share
// a second house, it goes on to a step for both.
func nakedSubset(size int) finder {
	return func(p *position, yield yielder) {
		for _, h := range p.houses {
			candidates := p.byCell(h)
			for _, locked := range lockedSets(&candidates, size, 0) {
				cells, digits := p.cellsAt(h, locked.chosen), locked.union
				remove := p.among(p.cellsOf[h].Minus(cells), digits)
				if remove == nil {
					continue
				}
				if !yield(&Step{Remove: remove, Digits: digits, Cells: list(cells), Houses: []sudoku.House{h}}) {
					return
				}
				all := p.among(p.seeing(p.open, cells), digits)
				if len(all) > len(remove) && !yield(&Step{Remove: all, Digits: digits, Cells: list(cells), Houses: p.sharedHouses(cells)}) {
					return
				}
			}
		}
	}
}

// hiddenSubset finds size digits that have only size places in a house between them.
func hiddenSubset(size int) finder {
	return func(p *position, yield yielder) {
		for _, h := range p.houses {
			var places [9]choice
			for d := range sudoku.AllDigits.All() {
				places[d-1] = p.indexesIn(h, d)
			}
			for _, locked := range lockedSets(&places, size, 0) {
				digits, cells := locked.chosen, p.cellsAt(h, locked.union)
				remove := p.among(cells, sudoku.AllDigits&^digits)
				if remove != nil && !yield(&Step{Remove: remove, Digits: digits, Cells: list(cells), Houses: []sudoku.House{h}}) {
					return
				}
			}
		}
	}
}

// fish finds size rows in which a digit has only size columns, or the other way round.
func fish(size int) finder {
	return func(p *position, yield yielder) {
		for d := range sudoku.AllDigits.All() {
			for _, way := range [2][2]func(int) sudoku.House{{sudoku.Row, sudoku.Column}, {sudoku.Column, sudoku.Row}} {
				var crossings [9]choice
				for i := range crossings {
					crossings[i] = p.indexesIn(way[0](i), d)
				}
				for _, locked := range lockedSets(&crossings, size, 0) {
					bases, inBases := lines(way[0], locked.chosen)
					covers, inCovers := lines(way[1], locked.union)
					remove := p.among(inCovers.Minus(inBases), sudoku.DigitsOf(d))
					if remove != nil && !yield(&Step{
						Remove: remove, Digits: sudoku.DigitsOf(d), Cells: list(inBases.And(p.places[d])), Houses: bases, Covers: covers,
					}) {
						return
					}
				}
			}
		}
	}
}

func lines(line func(int) sudoku.House, chosen choice) (houses []sudoku.House, cells sudoku.Cells) {
	for i := range chosen.All() {
		h := line(int(i - 1))
		houses, cells = append(houses, h), cells.Or(h.Cells())
	}
	return houses, cells
}
