package odds

import (
	"iter"
	"math/bits"
	"slices"

	"gridwork/core/battleship"
)

const wordSize = 64

// Set has a bit for each of a field's spots.
type Set []uint64

// NewSet returns an empty set of the field's spots.
func (f *Field) NewSet() Set { return make(Set, len(f.Spots)/wordSize) }

// Add puts a spot in the set.
func (s Set) Add(spot int) { s[spot/wordSize] |= 1 << (spot % wordSize) }

// Remove takes a spot out of the set.
func (s Set) Remove(spot int) { s[spot/wordSize] &^= 1 << (spot % wordSize) }

// of returns the words that belong to a ship.
func (s Set) of(ship Ship) Set { return s[ship.First/wordSize : (ship.End+wordSize-1)/wordSize] }

func (s Set) count() int {
	n := 0
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// nth returns the member that has n before it.
func (s Set) nth(n int) int {
	for i, word := range s {
		if inWord := bits.OnesCount64(word); n >= inWord {
			n -= inWord
			continue
		}
		for ; n > 0; n-- {
			word &= word - 1
		}
		return i*wordSize + bits.TrailingZeros64(word)
	}
	panic("odds: the set has too few members")
}

// edgeIndex finds the spots that meet a rectangle with four ANDs a word: they are those that start
// no later than it ends, and end no earlier than it starts, both across and down.
type edgeIndex struct {
	leftBy, topBy, rightFrom, bottomFrom [battleship.MaxSize]Set
}

func newEdgeIndex(f *Field) edgeIndex {
	var e edgeIndex
	words := len(f.Spots) / wordSize
	block := make(Set, 4*f.Size*words)
	for i := range f.Size {
		for _, sets := range [...]*[battleship.MaxSize]Set{&e.leftBy, &e.topBy, &e.rightFrom, &e.bottomFrom} {
			sets[i], block = block[:words], block[words:]
		}
	}
	for _, ship := range f.Ships {
		for i := ship.First; i < ship.End; i++ {
			s := f.Spots[i]
			e.leftBy[s.Left].Add(i)
			e.topBy[s.Top].Add(i)
			e.rightFrom[s.Right].Add(i)
			e.bottomFrom[s.Bottom].Add(i)
		}
	}
	for i, j := 1, f.Size-2; j >= 0; i, j = i+1, j-1 {
		for w := range words {
			e.leftBy[i][w] |= e.leftBy[i-1][w]
			e.topBy[i][w] |= e.topBy[i-1][w]
			e.rightFrom[j][w] |= e.rightFrom[j+1][w]
			e.bottomFrom[j][w] |= e.bottomFrom[j+1][w]
		}
	}
	return e
}

// avoid sets out to the members of in that stay clear of a rectangle.
func (e *edgeIndex) avoid(out, in Set, r Spot) {
	n := len(in)
	out, a, b, c, d := out[:n], e.leftBy[r.Right][:n], e.topBy[r.Bottom][:n], e.rightFrom[r.Left][:n], e.bottomFrom[r.Top][:n]
	for w, word := range in {
		out[w] = word &^ (a[w] & b[w] & c[w] & d[w])
	}
}

// Through yields the spots of a set that cover a cell. They may be removed meanwhile.
func (f *Field) Through(set Set, c battleship.Cell) iter.Seq[int] {
	return func(yield func(int) bool) {
		left, top, right, bottom := f.edges.leftBy[c.X], f.edges.topBy[c.Y], f.edges.rightFrom[c.X], f.edges.bottomFrom[c.Y]
		for w, word := range set {
			for word &= left[w] & top[w] & right[w] & bottom[w]; word != 0; word &= word - 1 {
				if !yield(w*wordSize + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// All returns the set of every spot.
func (f *Field) All() Set { return slices.Clone(f.edges.rightFrom[0]) }
