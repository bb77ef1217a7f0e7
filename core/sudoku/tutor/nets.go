package tutor

import "gridwork/core/sudoku"

// forcingNet finds a candidate that, by singles alone, leaves a cell or a house with nothing.
// Unlike a chain, each single may use all that was ruled out before it.
func forcingNet(p *position, found *shortlist) {
	for _, c := range p.among(p.open, sudoku.AllDigits) {
		n := net{position: p, left: p.candidates, placesLeft: p.places}
		dead, ok := n.from(c)
		if !ok {
			continue
		}
		n.explained = setOf(c)
		n.explain(dead, Candidate{})
		if n.explained == setOf(c) {
			continue // with nothing forced, it is a single or an intersection
		}
		found.offerRemoval(len(n.links), setOf(c), func() *Step {
			step := &Step{Score: max(lengthScore(len(n.links)), 3) - 3, Links: n.links}
			if dead.digit == sudoku.Empty {
				step.Cells = []sudoku.Pos{dead.cell}
			} else {
				step.Houses, step.Digits = []sudoku.House{dead.house}, sudoku.DigitsOf(dead.digit)
			}
			return step
		})
	}
}

// need is something that one candidate must meet: a digit for a house or, with no digit, any for a cell.
type need struct {
	cell  sudoku.Pos
	house sudoku.House
	digit sudoku.Digit
}

// net follows one assumption.
type net struct {
	*position
	left       [sudoku.CellCount]sudoku.Digits
	placesLeft [10]sudoku.Cells
	queue      []Candidate
	forced     candidateSet

	ruledOutBy [sudoku.CellCount][10]Candidate
	forcedBy   [sudoku.CellCount][10]need

	explained, denied candidateSet
	links             []Link
}

// from assumes a candidate, and returns a need that then can't be met.
func (n *net) from(start Candidate) (dead need, ok bool) {
	n.force(start, need{})
	for ; len(n.queue) > 0; n.queue = n.queue[1:] {
		c := n.queue[0]
		rivals := n.among(sudoku.CellsOf(c.Pos), n.left[c.Pos]&^sudoku.DigitsOf(c.Digit))
		for peer := range n.placesLeft[c.Digit].And(n.peers[c.Pos]).All() {
			rivals = append(rivals, Candidate{peer, c.Digit})
		}
		for _, rival := range rivals {
			dead, ok = n.ruleOut(rival, c)
			if ok {
				return dead, true
			}
		}
	}
	return need{}, false
}

func (n *net) force(c Candidate, by need) {
	if !n.forced.has(c) {
		n.forced.add(c.Digit, sudoku.CellsOf(c.Pos))
		n.queue, n.forcedBy[c.Pos][c.Digit] = append(n.queue, c), by
	}
}

func (n *net) ruleOut(c, cause Candidate) (dead need, ok bool) {
	n.left[c.Pos] &^= sudoku.DigitsOf(c.Digit)
	n.placesLeft[c.Digit], n.ruledOutBy[c.Pos][c.Digit] = n.placesLeft[c.Digit].Without(c.Pos), cause
	switch left := n.left[c.Pos]; left.Len() {
	case 0:
		return need{cell: c.Pos}, true
	case 1:
		n.force(Candidate{c.Pos, left.First()}, need{cell: c.Pos})
	}
	for _, h := range n.housesOf[c.Pos] {
		switch left := n.placesLeft[c.Digit].And(n.cellsOf[h]); left.Len() {
		case 0:
			return need{house: h, digit: c.Digit}, true
		case 1:
			n.force(Candidate{left.First(), c.Digit}, need{house: h, digit: c.Digit})
		}
	}
	return need{}, false
}

// explain adds the links that rule out all but one way to meet a need, after those that lead to them.
func (n *net) explain(of need, spared Candidate) (last Candidate) {
	ways := n.among(sudoku.CellsOf(of.cell), sudoku.AllDigits)
	if of.digit != sudoku.Empty {
		ways = n.among(n.cellsOf[of.house], sudoku.DigitsOf(of.digit))
	}
	for _, way := range ways {
		if way == spared {
			continue
		}
		last = way
		cause := n.ruledOutBy[way.Pos][way.Digit]
		if !n.explained.has(cause) {
			n.explained.add(cause.Digit, sudoku.CellsOf(cause.Pos))
			by := n.forcedBy[cause.Pos][cause.Digit]
			from := n.explain(by, cause)
			n.links = append(n.links, Link{From: from, To: cause, Strong: true, House: by.house})
		}
		if !n.denied.has(way) {
			n.denied.add(way.Digit, sudoku.CellsOf(way.Pos))
			n.links = append(n.links, Link{From: cause, To: way})
		}
	}
	return last
}
