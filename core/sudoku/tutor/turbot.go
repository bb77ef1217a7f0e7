package tutor

import "gridwork/core/sudoku"

// conjugates are the only two places for a digit in a house.
type conjugates struct {
	house     sudoku.House
	near, far sudoku.Pos
}

// conjugatesOf returns each pair twice, once from either end.
func (p *position) conjugatesOf(d sudoku.Digit) (pairs []conjugates) {
	for _, h := range p.houses {
		if places := p.placesIn(h, d); places.Len() == 2 {
			a := places.First()
			b := places.Without(a).First()
			pairs = append(pairs, conjugates{h, a, b}, conjugates{h, b, a})
		}
	}
	return pairs
}

// turbot finds two conjugate pairs whose near ends see each other, so that one far end is true.
func turbot(t Technique) finder {
	return func(p *position, yield yielder) {
		for d := range sudoku.AllDigits.All() {
			pairs := p.conjugatesOf(d)
			for i, a := range pairs {
				for _, b := range pairs[i+1:] {
					cells := sudoku.CellsOf(a.far, a.near, b.near, b.far)
					if cells.Len() < 4 || !p.peers[a.near].Has(b.near) || p.turbotShape(a, b) != t {
						continue
					}
					remove := p.seeingAll(sudoku.CellsOf(a.far, b.far), d)
					if remove != nil && !yield(&Step{
						Remove: remove, Digits: sudoku.DigitsOf(d),
						Cells: []sudoku.Pos{a.far, a.near, b.near, b.far}, Houses: []sudoku.House{a.house, b.house},
						Links: alternate(Candidate{a.far, d}, Candidate{a.near, d}, Candidate{b.near, d}, Candidate{b.far, d}),
					}) {
						return
					}
				}
			}
		}
	}
}

func isRowOrColumn(h sudoku.House) bool {
	return h.Kind() == sudoku.RowKind || h.Kind() == sudoku.ColumnKind
}

func (p *position) turbotShape(a, b conjugates) Technique {
	inLine := a.near.Row() == b.near.Row() || a.near.Col() == b.near.Col()
	switch {
	case !isRowOrColumn(a.house) || !isRowOrColumn(b.house):
	case a.house.Kind() == b.house.Kind() && inLine:
		return Skyscraper
	case a.house.Kind() != b.house.Kind() && p.blockOf(a.near) == p.blockOf(b.near):
		return TwoStringKite
	}
	return TurbotFish
}

// alternate joins candidates by links that are strong and weak in turn.
func alternate(candidates ...Candidate) (links []Link) {
	for i, to := range candidates[1:] {
		links = append(links, Link{From: candidates[i], To: to, Strong: i%2 == 0})
	}
	return links
}

// emptyRectangle finds a box whose places for a digit lie on one row and one column, and a
// conjugate pair outside it with an end on one of those.
func emptyRectangle(p *position, yield yielder) {
	for d := range sudoku.AllDigits.All() {
		for _, pair := range p.conjugatesOf(d) {
			for target := range p.places[d].And(p.peers[pair.far]).Minus(p.cellsOf[pair.house]).All() {
				if step := p.rectangleBetween(pair, target, d); step != nil && !yield(step) {
					return
				}
			}
		}
	}
}

// rectangleBetween looks for a box that would lose all its places if target and pair.near both held d.
func (p *position) rectangleBetween(pair conjugates, target sudoku.Pos, d sudoku.Digit) *Step {
	row, col := target.Row(), pair.near.Col()
	if pair.house.Kind() == sudoku.ColumnKind {
		row, col = pair.near.Row(), target.Col()
	}
	box := p.blockOf(sudoku.At(row, col))
	places, cross := p.placesIn(box, d), sudoku.Row(row).Cells().Or(sudoku.Column(col).Cells())
	if !isRowOrColumn(pair.house) || places.IsEmpty() || !places.Within(cross) ||
		p.cellsOf[box].Meets(sudoku.CellsOf(pair.near, target)) {
		return nil
	}
	return &Step{
		Remove: []Candidate{{target, d}}, Digits: sudoku.DigitsOf(d),
		Cells:  append([]sudoku.Pos{pair.far, pair.near}, list(places)...),
		Houses: []sudoku.House{box, pair.house}, Covers: []sudoku.House{sudoku.Row(row), sudoku.Column(col)},
		Links: alternate(Candidate{pair.far, d}, Candidate{pair.near, d}),
	}
}
