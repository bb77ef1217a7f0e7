package tutor

import (
	"slices"

	"gridwork/core/sudoku"
)

// finKind tells a fish that would stand without its fins from one that would fall apart.
type finKind bool

const (
	finned  finKind = false
	sashimi finKind = true
)

// finnedFish finds a fish but for some places outside its covers, the fins. Either a fin is true or
// the fish is, so what the fish would remove is false if it sees every fin.
func finnedFish(size int, kind finKind) finder {
	return func(p *position, yield yielder) {
		for d := range sudoku.AllDigits.All() {
			for i, bases := range p.crossings {
				s := finSearch{position: p, digit: d, size: size, kind: kind, crossing: p.crossings[1-i], yield: yield}
				if !s.chooseBases(bases, sudoku.Cells{}) {
					return
				}
			}
		}
	}
}

// finSearch's methods report whether to go on.
type finSearch struct {
	*position
	digit    sudoku.Digit
	size     int
	kind     finKind
	crossing []sudoku.House
	yield    yielder

	bases, covers []sudoku.House
	body          sudoku.Cells // the places in the bases, fins and all
}

func (s *finSearch) chooseBases(from []sudoku.House, body sudoku.Cells) bool {
	if len(s.bases) == s.size {
		s.body = body
		return s.chooseCovers(s.crossing, sudoku.Cells{}, s.places[s.digit].Minus(body))
	}
	for i, h := range from {
		if places := s.placesIn(h, s.digit); places.Len() > 1 {
			s.bases = append(s.bases, h)
			more := s.chooseBases(from[i+1:], body.Or(places))
			s.bases = s.bases[:len(s.bases)-1]
			if !more {
				return false
			}
		}
	}
	return true
}

// chooseCovers makes each house a cover, or else makes fins of its places, while anything sees all the fins.
func (s *finSearch) chooseCovers(from []sudoku.House, covered, seeingFins sudoku.Cells) bool {
	if len(s.covers) == s.size {
		fins := s.body.Minus(covered)
		return s.report(fins, s.seeing(seeingFins.And(covered), fins))
	}
	for i, h := range from {
		places := s.body.And(s.cellsOf[h])
		if places.IsEmpty() {
			continue
		}
		s.covers = append(s.covers, h)
		more := s.chooseCovers(from[i+1:], covered.Or(s.cellsOf[h]), seeingFins)
		s.covers = s.covers[:len(s.covers)-1]
		if seeingFins = s.seeing(seeingFins, places); !more || seeingFins.IsEmpty() {
			return more
		}
	}
	return true
}

func (s *finSearch) report(fins, victims sudoku.Cells) bool {
	if fins.IsEmpty() || victims.IsEmpty() {
		return true
	}
	fewest := s.size
	for _, h := range s.bases {
		fewest = min(fewest, s.placesIn(h, s.digit).Minus(fins).Len())
	}
	if fewest == 0 || finKind(fewest == 1) != s.kind {
		return true
	}
	return s.yield(&Step{
		Remove: s.among(victims, sudoku.DigitsOf(s.digit)), Digits: sudoku.DigitsOf(s.digit), Cells: list(s.body),
		Houses: slices.Clone(s.bases), Covers: slices.Clone(s.covers), Sets: []Set{s.set(fins)},
	})
}
