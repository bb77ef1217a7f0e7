package sudoku

import (
	"iter"
	"math/bits"
)

// Cells is a set of places. The zero value is empty, and sets compare with ==.
type Cells struct{ low, high uint64 }

// CellsOf returns a set of the places.
func CellsOf(places ...Pos) (set Cells) {
	for _, p := range places {
		set = set.With(p)
	}
	return set
}

// AllCells returns the whole board.
func AllCells() Cells { return Cells{1<<64 - 1, 1<<(CellCount-64) - 1} }

// only relies on a shift by 64 or more giving zero, and on p-64 wrapping round.
func only(p Pos) Cells { return Cells{1 << p, 1 << (p - 64)} }

// With returns the set with p added.
func (s Cells) With(p Pos) Cells { return s.Or(only(p)) }

// Without returns the set with p taken out.
func (s Cells) Without(p Pos) Cells { return s.Minus(only(p)) }

// And returns the places that are in both sets.
func (s Cells) And(t Cells) Cells { return Cells{s.low & t.low, s.high & t.high} }

// Or returns the places that are in either set.
func (s Cells) Or(t Cells) Cells { return Cells{s.low | t.low, s.high | t.high} }

// Minus returns the places that are not in t.
func (s Cells) Minus(t Cells) Cells { return Cells{s.low &^ t.low, s.high &^ t.high} }

// Has reports whether p is in the set.
func (s Cells) Has(p Pos) bool { return s.Meets(only(p)) }

// Meets reports whether the sets share a place.
func (s Cells) Meets(t Cells) bool { return !s.And(t).IsEmpty() }

// Within reports whether every place is also in t.
func (s Cells) Within(t Cells) bool { return s.Minus(t).IsEmpty() }

// IsEmpty reports whether the set has no place.
func (s Cells) IsEmpty() bool { return s.low|s.high == 0 }

// Len counts the places.
func (s Cells) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// First returns the first place of a set that is not empty.
func (s Cells) First() Pos {
	if s.low != 0 {
		return Pos(bits.TrailingZeros64(s.low))
	}
	return Pos(64 + bits.TrailingZeros64(s.high))
}

// All yields the places in reading order.
func (s Cells) All() iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		for rest := s; !rest.IsEmpty() && yield(rest.First()); {
			if rest.low != 0 {
				rest.low &= rest.low - 1
			} else {
				rest.high &= rest.high - 1
			}
		}
	}
}

// Border returns the cells outside the set that share a side with one in it.
func (s Cells) Border() (border Cells) {
	for p := range s.All() {
		border = border.Or(neighbours[p])
	}
	return border.Minus(s)
}

// Patch returns those of the set that can be reached from p without leaving it or cutting a corner.
func (s Cells) Patch(p Pos) (patch Cells) {
	for next := s.And(only(p)); !next.IsEmpty(); next = next.Border().And(s).Minus(patch) {
		patch = patch.Or(next)
	}
	return patch
}

// IsConnected reports whether the set is one patch.
func (s Cells) IsConnected() bool { return s.Patch(s.First()) == s }

var neighbours = func() (all [CellCount]Cells) {
	for p := range CellCount {
		if p.Col() < 8 {
			all[p], all[p+1] = all[p].With(p+1), all[p+1].With(p)
		}
		if p.Row() < 8 {
			all[p], all[p+9] = all[p].With(p+9), all[p+9].With(p)
		}
	}
	return all
}()
