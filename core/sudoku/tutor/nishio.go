package tutor

import (
	"slices"

	"gridwork/core/sudoku"
)

// nishio finds a candidate that, by the hidden singles of its own digit alone, leaves a house
// with no place for that digit.
func nishio(p *position, found *shortlist) {
	for _, c := range p.among(p.open, sudoku.AllDigits) {
		run := nishioRun{position: p, digit: c.Digit, left: p.places[c.Digit]}
		empty, ok := run.from(c.Pos)
		if !ok || run.taken.Len() == 1 { // with nothing forced, it is a single or an intersection
			continue
		}
		run.explain(empty, c.Pos)
		found.offerRemoval(run.used.Len(), setOf(c), func() *Step {
			return &Step{
				Score: max(lengthScore(run.used.Len()), 1) - 1, Digits: sudoku.DigitsOf(c.Digit), Houses: []sudoku.House{empty}, Links: run.links,
			}
		})
	}
}

// nishioRun follows one assumption.
type nishioRun struct {
	*position
	digit sudoku.Digit
	left  sudoku.Cells // the places that are neither taken nor ruled out
	taken sudoku.Cells

	ruledOutBy [sudoku.CellCount]sudoku.Pos
	forcedIn   [sudoku.CellCount]sudoku.House

	used  sudoku.Cells // by the explanation
	links []Link
}

// from assumes the digit in a cell, and returns a house that then has no place for it.
func (r *nishioRun) from(start sudoku.Pos) (empty sudoku.House, ok bool) {
	for queue := []sudoku.Pos{start}; len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		for peer := range r.left.And(r.peers[cell]).All() {
			r.ruledOutBy[peer] = cell
		}
		r.left, r.taken = r.left.Minus(r.peers[cell]).Without(cell), r.taken.With(cell)
		for _, h := range r.houses {
			if r.placesIn(h, r.digit).IsEmpty() || r.taken.Meets(r.cellsOf[h]) {
				continue
			}
			switch places := r.left.And(r.cellsOf[h]); {
			case places.IsEmpty():
				return h, true
			case places.Len() == 1 && !slices.Contains(queue, places.First()):
				queue, r.forcedIn[places.First()] = append(queue, places.First()), h
			}
		}
	}
	return 0, false
}

// explain adds the links that rule out a house's places, after those that lead to them.
func (r *nishioRun) explain(h sudoku.House, start sudoku.Pos) {
	for cell := range r.placesIn(h, r.digit).Minus(r.taken).All() {
		if r.used.Has(cell) {
			continue
		}
		cause := r.ruledOutBy[cell]
		if cause != start && !r.used.Has(cause) {
			r.explain(r.forcedIn[cause], start)
			last := r.placesIn(r.forcedIn[cause], r.digit).Without(cause).First()
			r.links = append(r.links, Link{From: Candidate{last, r.digit}, To: Candidate{cause, r.digit}, Strong: true, House: r.forcedIn[cause]})
		}
		r.used = r.used.With(cell).With(cause)
		r.links = append(r.links, Link{From: Candidate{cause, r.digit}, To: Candidate{cell, r.digit}})
	}
}
