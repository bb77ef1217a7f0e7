package scenario

import "iter"

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the way from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Rect is the cells from Min up to, but not including, Max.
type Rect struct{ Min, Max Point }

// Span returns the smallest rectangle that holds both cells.
func Span(a, b Point) Rect {
	return Rect{Point{min(a.X, b.X), min(a.Y, b.Y)}, Point{max(a.X, b.X) + 1, max(a.Y, b.Y) + 1}}
}

// Size is the width and the height.
func (r Rect) Size() Point { return r.Max.Sub(r.Min) }

// Empty reports whether the rectangle has no cells.
func (r Rect) Empty() bool { return r.Min.X >= r.Max.X || r.Min.Y >= r.Max.Y }

// Contains reports whether p is one of the rectangle's cells.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.Min.X && p.X < r.Max.X && p.Y >= r.Min.Y && p.Y < r.Max.Y
}

// Add returns the rectangle moved by p.
func (r Rect) Add(p Point) Rect { return Rect{r.Min.Add(p), r.Max.Add(p)} }

// Intersect returns the cells that are in both rectangles, or the zero Rect.
func (r Rect) Intersect(other Rect) Rect {
	both := Rect{
		Point{max(r.Min.X, other.Min.X), max(r.Min.Y, other.Min.Y)},
		Point{min(r.Max.X, other.Max.X), min(r.Max.Y, other.Max.Y)},
	}
	if both.Empty() {
		return Rect{}
	}
	return both
}

// Nearest returns the cell of the rectangle that is closest to p.
func (r Rect) Nearest(p Point) Point {
	return Point{max(r.Min.X, min(p.X, r.Max.X-1)), max(r.Min.Y, min(p.Y, r.Max.Y-1))}
}

// Bounds returns all the cells of the map.
func (g Grid) Bounds() Rect { return Rect{Max: Point{g.width, g.height}} }

// Line yields the cells from a to b. Each shares a side with the one before, so that a river
// drawn with it has no diagonal gaps.
func Line(a, b Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		stepX, width := signAndSize(b.X - a.X)
		stepY, height := signAndSize(b.Y - a.Y)
		for x, y := 0, 0; yield(Point{a.X + x*stepX, a.Y + y*stepY}) && x+y < width+height; {
			if int64(2*x+1)*int64(height) < int64(2*y+1)*int64(width) {
				x++
			} else {
				y++
			}
		}
	}
}

func signAndSize(n int) (sign, size int) {
	if n < 0 {
		return -1, -n
	}
	return 1, n
}
