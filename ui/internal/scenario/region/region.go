// Package region holds sets of cells of any shape, such as the editor's selection.
package region

import (
	"iter"

	"gridwork/core/scenario"
)

// Region is an immutable set of cells. The zero Region is empty. Rectangles are == if they have the
// same cells, and other shapes if one is a copy of the other.
type Region struct {
	bounds scenario.Rect
	mask   *mask // nil if it has every cell of its bounds
}

// Rect returns the cells of a rectangle.
func Rect(r scenario.Rect) Region {
	if r.Empty() {
		return Region{}
	}
	return Region{bounds: r}
}

// Bounds returns the smallest rectangle that holds the region.
func (r Region) Bounds() scenario.Rect { return r.bounds }

// Empty reports whether the region has no cells.
func (r Region) Empty() bool { return r.bounds.Empty() }

// IsRect reports whether the region has every cell of its bounds.
func (r Region) IsRect() bool { return r.mask == nil }

// Count returns how many cells the region has.
func (r Region) Count() int {
	if r.IsRect() {
		return r.bounds.Size().X * r.bounds.Size().Y
	}
	return r.mask.count
}

// Contains reports whether p is one of the region's cells.
func (r Region) Contains(p scenario.Point) bool {
	return r.bounds.Contains(p) && (r.IsRect() || r.mask.has(p.Sub(r.bounds.Min).Add(r.mask.corner)))
}

// Add returns the region moved by p.
func (r Region) Add(p scenario.Point) Region {
	if !r.Empty() {
		r.bounds = r.bounds.Add(p)
	}
	return r
}

// Runs yields the region as rectangles one cell high, from the top left.
func (r Region) Runs() iter.Seq[scenario.Rect] {
	return func(yield func(scenario.Rect) bool) {
		if !r.IsRect() {
			r.mask.runs(r.bounds.Min.Sub(r.mask.corner), yield)
			return
		}
		for y := r.bounds.Min.Y; y < r.bounds.Max.Y; y++ {
			if !yield(Run(r.bounds.Min.X, r.bounds.Max.X, y)) {
				return
			}
		}
	}
}

// Run returns the cells of row y, from left up to but not including right.
func Run(left, right, y int) scenario.Rect {
	return scenario.Rect{Min: scenario.Point{X: left, Y: y}, Max: scenario.Point{X: right, Y: y + 1}}
}

// Union returns the cells that are in either region.
func (r Region) Union(other Region) Region {
	switch {
	case r.Empty():
		return other
	case other.Empty():
		return r
	}
	b := NewBuilder(enclose(r.bounds, other.bounds))
	b.paint(r, true)
	b.paint(other, true)
	return b.Region()
}

// Subtract returns the cells that are not in the other region.
func (r Region) Subtract(other Region) Region {
	if r.bounds.Intersect(other.bounds).Empty() {
		return r
	}
	b := NewBuilder(r.bounds)
	b.paint(r, true)
	b.paint(other, false)
	return b.Region()
}

// Within returns the cells that are in a rectangle.
func (r Region) Within(limit scenario.Rect) Region {
	kept := r.bounds.Intersect(limit)
	switch {
	case kept == r.bounds:
		return r
	case r.IsRect():
		return Rect(kept)
	}
	b := NewBuilder(kept)
	b.paint(r, true)
	return b.Region()
}

func enclose(a, b scenario.Rect) scenario.Rect {
	if a.Empty() {
		return b
	}
	return scenario.Rect{
		Min: scenario.Point{X: min(a.Min.X, b.Min.X), Y: min(a.Min.Y, b.Min.Y)},
		Max: scenario.Point{X: max(a.Max.X, b.Max.X), Y: max(a.Max.Y, b.Max.Y)},
	}
}
