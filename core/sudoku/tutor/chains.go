package tutor

import (
	"math"
	"slices"

	"gridwork/core/sudoku"
)

// chain finds the shortest chain from a false candidate to a true one. One of the two is then
// true, so whatever both would rule out is false.
func chain(t Technique) finder {
	return func(p *position) (shortest *Step) {
		graph, longest := p.implicationsFor(t), uint8(math.MaxUint8)
		var from consequences
		for _, start := range p.among(p.open, sudoku.AllDigits) {
			from.trace(graph, isFalse(start), longest)
			for _, end := range from.claims {
				if !end.affirms() || from.length[end] < 4 || t == XYChain && end.candidate().Digit != start.Digit {
					continue
				}
				if remove := p.ruledOutByBoth(start, end.candidate()); remove != nil {
					shortest = &Step{Technique: t, Score: lengthScore(int(from.length[end])), Remove: remove, Links: from.linksTo(end)}
					longest = from.length[end] - 1
					break
				}
			}
		}
		if shortest != nil && t != AlternatingChain {
			shortest.Digits = sudoku.DigitsOf(shortest.Remove[0].Digit)
		}
		return shortest
	}
}

func (p *position) ruledOutByBoth(a, b Candidate) []Candidate {
	switch {
	case a == b:
		return nil // a shorter chain says as much
	case a.Digit == b.Digit:
		return p.seeingAll(sudoku.CellsOf(a.Pos, b.Pos), a.Digit)
	case a.Pos == b.Pos:
		return p.among(sudoku.CellsOf(a.Pos), sudoku.AllDigits&^sudoku.DigitsOf(a.Digit, b.Digit))
	case a.Pos.Peers().Has(b.Pos):
		return append(p.among(sudoku.CellsOf(a.Pos), sudoku.DigitsOf(b.Digit)), p.among(sudoku.CellsOf(b.Pos), sudoku.DigitsOf(a.Digit))...)
	}
	return nil
}

// forcingChains finds what follows from every candidate of a cell, or from every place for a
// digit in a house, by the fewest links in all.
func forcingChains(p *position) *Step {
	search := forcingSearch{from: map[Candidate]*consequences{}, length: math.MaxInt}
	graph := p.implicationsFor(AlternatingChain)
	for _, c := range p.among(p.open, sudoku.AllDigits) {
		search.from[c] = new(consequences)
		search.from[c].trace(graph, isTrue(c), math.MaxUint8)
	}
	for cell := range p.open.All() {
		search.try(Step{Technique: CellForcing, Digits: p.candidates[cell], Cells: []sudoku.Pos{cell}},
			p.among(sudoku.CellsOf(cell), sudoku.AllDigits))
	}
	for h := range sudoku.HouseCount {
		for d := range p.digitsIn(h.Cells()).All() {
			places := p.placesIn(h, d)
			search.try(Step{Technique: RegionForcing, Digits: sudoku.DigitsOf(d), Cells: list(places), Houses: []sudoku.House{h}},
				p.among(places, sudoku.DigitsOf(d)))
		}
	}
	return search.shortest
}

type forcingSearch struct {
	from     map[Candidate]*consequences
	shortest *Step
	length   int
}

// try looks for a common consequence of cases, one of which is true.
func (s *forcingSearch) try(step Step, cases []Candidate) {
	branches := make([]*consequences, len(cases))
	for i, c := range cases {
		branches[i] = s.from[c]
	}
	for _, end := range branches[0].claims {
		if slices.ContainsFunc(branches, func(b *consequences) bool { return b.length[end] == 0 }) {
			continue
		}
		length := 0
		for _, branch := range branches {
			length += int(branch.length[end])
		}
		if length >= s.length {
			continue
		}
		found := step
		// The rung is that of the shortest such chains, and the longest stay below a trial.
		found.Score = min(max(lengthScore(length-2), 2)-2, 7)
		if end.affirms() {
			found.Place = []Candidate{end.candidate()}
		} else {
			found.Remove = []Candidate{end.candidate()}
		}
		for _, branch := range branches {
			found.Links = append(found.Links, branch.linksTo(end)...)
		}
		s.shortest, s.length = &found, length
	}
}
