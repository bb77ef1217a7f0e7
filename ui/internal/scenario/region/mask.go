package region

import (
	"math/bits"

	"gridwork/core/scenario"
)

const wordSize = 64

// mask has a bit for each cell, row by row, the westernmost lowest.
type mask struct {
	words  []uint64
	stride int            // words in a row, whose last bit is never set
	corner scenario.Point // of the bounds of the bits that are set
	count  int
}

func (m *mask) has(p scenario.Point) bool {
	return m.words[p.Y*m.stride+p.X/wordSize]>>(p.X%wordSize)&1 != 0
}

// runs yields the runs of set bits, moved by an offset.
func (m *mask) runs(by scenario.Point, yield func(scenario.Rect) bool) {
	for y := range len(m.words) / m.stride {
		var start int
		var carry uint64
		for i, word := range m.words[y*m.stride:][:m.stride] {
			for edges := word ^ (word<<1 | carry); edges != 0; edges &= edges - 1 {
				bit := bits.TrailingZeros64(edges)
				if word>>bit&1 != 0 {
					start = i*wordSize + bit
				} else if !yield(Run(start, i*wordSize+bit, y).Add(by)) {
					return
				}
			}
			carry = word >> (wordSize - 1)
		}
	}
}

// Builder collects the cells of a region.
type Builder struct {
	limit scenario.Rect
	mask  *mask
}

// NewBuilder returns a builder that ignores the cells outside a rectangle.
func NewBuilder(limit scenario.Rect) Builder {
	stride := limit.Size().X/wordSize + 1
	return Builder{limit, &mask{words: make([]uint64, stride*limit.Size().Y), stride: stride}}
}

// Add adds the cells of a rectangle.
func (b Builder) Add(cells scenario.Rect) { b.set(cells, true) }

func (b Builder) paint(r Region, on bool) {
	for run := range r.Runs() {
		b.set(run, on)
	}
}

func (b Builder) set(cells scenario.Rect, on bool) {
	cells = cells.Intersect(b.limit)
	left, right := cells.Min.X-b.limit.Min.X, cells.Max.X-b.limit.Min.X
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		row := b.mask.words[(y-b.limit.Min.Y)*b.mask.stride:]
		for x := left; x < right; x += wordSize - x%wordSize {
			ones := (uint64(1)<<min(right-x, wordSize) - 1) << (x % wordSize)
			if on {
				row[x/wordSize] |= ones
			} else {
				row[x/wordSize] &^= ones
			}
		}
	}
}

// Region returns what was collected. The builder must not be used again.
func (b Builder) Region() Region {
	m, bounds := b.mask, scenario.Rect{}
	for i, word := range m.words {
		if word != 0 {
			x := i % m.stride * wordSize
			bounds = enclose(bounds, Run(x+bits.TrailingZeros64(word), x+bits.Len64(word), i/m.stride))
			m.count += bits.OnesCount64(word)
		}
	}
	m.corner = bounds.Min
	r := Rect(bounds.Add(b.limit.Min))
	if m.count != r.Count() {
		r.mask = m
	}
	return r
}
