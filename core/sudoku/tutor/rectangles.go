package tutor

import "gridwork/core/sudoku"

// anyRectangle is like wholeRectangle, but a corner may have lost one of the pair already. The
// pattern is as deadly, since only a clue could forbid the swap.
func anyRectangle(try escape) finder {
	return func(p *position, yield yielder) {
		if !p.unique {
			return
		}
		pairs := p.withCount(2)
		for _, around := range p.rectangles {
			corners := sudoku.CellsOf(around[:]...)
			if !corners.Within(p.open) {
				continue
			}
			for corner := range corners.And(pairs).All() {
				r, ok := p.rectangleOf(around, p.candidates[corner])
				if ok && corner == r.floor.First() && !r.try(p, try, yield) {
					return
				}
			}
		}
	}
}

// rectangleOf reports whether the corners could still hold a pair, one way round or the other.
func (p *position) rectangleOf(around [4]sudoku.Pos, pair sudoku.Digits) (rectangle, bool) {
	r := rectangle{pair: pair, around: around}
	for _, corner := range around {
		if p.candidates[corner] == pair {
			r.floor = r.floor.With(corner)
		} else if p.candidates[corner]&^pair != 0 {
			r.roof = r.roof.With(corner)
		}
	}
	r.extras = p.digitsIn(r.roof) &^ pair
	even, odd := p.candidates[around[0]]&p.candidates[around[2]]&pair, p.candidates[around[1]]&p.candidates[around[3]]&pair
	return r, even != 0 && odd != 0 && even|odd == pair && !r.roof.IsEmpty() && r.floor.Len()+r.roof.Len() == 4
}

func (p *position) roofIsASide(r rectangle) bool {
	return r.roof.Len() == 2 && p.peers[r.roof.First()].Meets(r.roof)
}

func sameExtraAlong(p *position, r rectangle) []*Step {
	if !p.roofIsASide(r) {
		return nil
	}
	return sameExtraDigit(p, r)
}

// sameExtraAcross finds one extra digit in opposite corners, or in three.
func sameExtraAcross(p *position, r rectangle) []*Step {
	if r.roof.Len() < 2 || p.roofIsASide(r) || r.extras.Len() != 1 {
		return nil
	}
	return []*Step{{Remove: p.seeingAll(r.roof, r.extras.First()), Sets: []Set{p.set(r.roof)}}}
}

// pairedOn returns a house in which two corners are a digit's only places.
func (p *position) pairedOn(d sudoku.Digit, a, b sudoku.Pos) (sudoku.House, bool) {
	for _, h := range p.housesOf[a] {
		if p.placesIn(h, d) == sudoku.CellsOf(a, b) {
			return h, true
		}
	}
	return 0, false
}

// confinedToCorners finds a roof of opposite corners, and one of the pair confined to two opposite
// sides. In one corner of the roof it would be in both, and the floor would take the other digit.
func confinedToCorners(p *position, r rectangle) (steps []*Step) {
	if r.roof.Len() != 2 || p.roofIsASide(r) {
		return nil
	}
	for d := range r.pair.All() {
		for i := range 2 {
			first, ok := p.pairedOn(d, r.around[i], r.around[i+1])
			second, alsoOK := p.pairedOn(d, r.around[i+2], r.around[(i+3)%4])
			if ok && alsoOK {
				steps = append(steps, &Step{Remove: p.among(r.roof, sudoku.DigitsOf(d)), Houses: []sudoku.House{first, second}})
			}
		}
	}
	return steps
}

// hiddenCorner finds a corner, opposite one of the floor, whose two sides each confine one of the
// pair. If it held the other digit, that would fix the whole pattern.
func hiddenCorner(p *position, r rectangle) (steps []*Step) {
	for i, corner := range r.around {
		if !r.roof.Has(corner) || !r.floor.Has(r.around[(i+2)%4]) || r.roof.Len() < 2 {
			continue
		}
		for d := range r.pair.All() {
			left, right := r.around[(i+1)%4], r.around[(i+3)%4]
			first, ok := p.pairedOn(d, corner, left)
			second, alsoOK := p.pairedOn(d, corner, right)
			if ok && alsoOK {
				steps = append(steps, &Step{
					Remove: p.among(sudoku.CellsOf(corner), r.pair&^sudoku.DigitsOf(d)), Houses: []sudoku.House{first, second},
					Links: append(alternate(Candidate{corner, d}, Candidate{left, d}), alternate(Candidate{corner, d}, Candidate{right, d})...),
				})
			}
		}
	}
	return steps
}

// avoidableRectangle tries every rectangle with no clue, from each side that is solved. Its other
// corners must not repeat that side's digits crosswise.
func avoidableRectangle(try func(p *position, corners [4]sudoku.Pos) []Candidate) finder {
	return func(p *position, yield yielder) {
		if !p.unique {
			return
		}
		for _, around := range p.rectangles {
			if sudoku.CellsOf(around[:]...).Meets(p.clues) {
				continue
			}
			for i := range around {
				c := [4]sudoku.Pos{around[i], around[(i+1)%4], around[(i+2)%4], around[(i+3)%4]}
				if p.open.Has(c[0]) || p.open.Has(c[1]) {
					continue
				}
				remove := try(p, c)
				if remove != nil && !yield(&Step{Remove: remove, Digits: sudoku.DigitsOf(p.digits[c[0]], p.digits[c[1]]), Cells: c[:]}) {
					return
				}
			}
		}
	}
}

func lastCorner(p *position, c [4]sudoku.Pos) []Candidate {
	if p.digits[c[2]] != p.digits[c[0]] {
		return nil
	}
	return p.among(sudoku.CellsOf(c[3]), sudoku.DigitsOf(p.digits[c[1]]))
}

// lastSide finds that the two open corners have the same one way out.
func lastSide(p *position, c [4]sudoku.Pos) []Candidate {
	extra := p.candidates[c[2]] ^ sudoku.DigitsOf(p.digits[c[0]])
	if extra.Len() != 1 || p.candidates[c[2]].Len() != 2 || p.candidates[c[3]] != extra|sudoku.DigitsOf(p.digits[c[1]]) {
		return nil
	}
	return p.seeingAll(sudoku.CellsOf(c[2], c[3]), extra.First())
}
