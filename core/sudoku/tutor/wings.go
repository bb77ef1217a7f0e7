package tutor

import "gridwork/core/sudoku"

// pivotWing finds a pivot with so many candidates that sees two pincers, xz and yz.
func pivotWing(pivotCount int) finder {
	return func(p *position, yield yielder) {
		pairs := p.withCount(2)
		for pivot := range p.withCount(pivotCount).All() {
			pincers := list(pairs.And(p.peers[pivot]))
			for i, a := range pincers {
				for _, b := range pincers[i+1:] {
					if step := p.wingOf(pivot, a, b); step != nil && !yield(step) {
						return
					}
				}
			}
		}
	}
}

func (p *position) wingOf(pivot, a, b sudoku.Pos) *Step {
	shared, digits := p.candidates[a]&p.candidates[b], p.candidates[a]|p.candidates[b]
	if shared.Len() != 1 || p.candidates[pivot]|shared != digits || !p.candidates[pivot].Has((p.candidates[a] &^ shared).First()) {
		return nil
	}
	z := shared.First()
	remove := p.seeingAll(sudoku.CellsOf(pivot, a, b).And(p.places[z]), z)
	if remove == nil {
		return nil
	}
	step := &Step{Remove: remove, Digits: digits, Cells: []sudoku.Pos{pivot, a, b}}
	for _, pincer := range []sudoku.Pos{a, b} {
		x := (p.candidates[pincer] &^ shared).First()
		step.Links = append(step.Links, Link{From: Candidate{pivot, x}, To: Candidate{pincer, x}})
	}
	return step
}

// largeWing finds size cells of a house with one digit to spare, and a cell xz that sees all their
// places for x. Either that cell is z, or they lose x and must hold z.
func largeWing(size int) finder {
	return func(p *position, yield yielder) {
		pairs := p.withCount(2)
		for _, h := range p.houses {
			candidates := p.byCell(h)
			for _, locked := range lockedSets(&candidates, size, 1) {
				for wing := range pairs.Minus(p.cellsOf[h]).All() {
					if p.candidates[wing]&^locked.union == 0 && !p.joinWing(wing, h, locked, yield) {
						return
					}
				}
			}
		}
	}
}

func (p *position) joinWing(wing sudoku.Pos, h sudoku.House, locked lockedSet, yield yielder) (more bool) {
	set := p.cellsAt(h, locked.chosen)
	for x := range p.candidates[wing].All() {
		z, holdingX := p.otherDigit(wing, x), set.And(p.places[x])
		if !holdingX.Within(p.peers[wing]) {
			continue
		}
		remove := p.seeingAll(set.With(wing).And(p.places[z]), z)
		if remove == nil {
			continue
		}
		step := &Step{Remove: remove, Digits: locked.union, Cells: append([]sudoku.Pos{wing}, list(set)...), Houses: []sudoku.House{h}}
		for cell := range holdingX.All() {
			step.Links = append(step.Links, Link{From: Candidate{wing, x}, To: Candidate{cell, x}})
		}
		if !yield(step) {
			return false
		}
	}
	return true
}

// otherDigit returns the candidate besides d of a cell that has two.
func (p *position) otherDigit(cell sudoku.Pos, d sudoku.Digit) sudoku.Digit {
	return (p.candidates[cell] &^ sudoku.DigitsOf(d)).First()
}

// wWing finds twin cells xz that can't both be x, as they see the two ends of a conjugate pair.
func wWing(p *position, yield yielder) {
	pairs := p.withCount(2)
	for x := range sudoku.AllDigits.All() {
		for _, link := range p.conjugatesOf(x) {
			twins := pairs.And(p.places[x]).Minus(p.cellsOf[link.house])
			for a := range twins.And(p.peers[link.near]).All() {
				z := p.otherDigit(a, x)
				for b := range twins.And(p.peers[link.far]).And(p.places[z]).Without(a).All() {
					remove := p.seeingAll(sudoku.CellsOf(a, b), z)
					if remove != nil && !yield(&Step{
						Remove: remove, Digits: p.candidates[a],
						Cells: []sudoku.Pos{a, link.near, link.far, b}, Houses: []sudoku.House{link.house},
						Links: alternate(Candidate{a, z}, Candidate{a, x}, Candidate{link.near, x},
							Candidate{link.far, x}, Candidate{b, x}, Candidate{b, z}),
					}) {
						return
					}
				}
			}
		}
	}
}
