package scenario

import "slices"

// crop returns an area of the map as a map of its own.
func (g Grid) crop(area Rect) Grid {
	if area == g.Bounds() {
		return g
	}
	return NewGrid(area.Size().X, area.Size().Y, 0).lay(g, area, Point{}.Sub(area.Min))
}

// lay returns the map with an area of another on it, moved by an offset. What overhangs is lost.
func (g Grid) lay(other Grid, area Rect, by Point) Grid {
	return g.rewrite(partsOf(area.Add(by).Intersect(g.Bounds())), func(row []TerrainID, start Point) {
		other.AppendRow(row[:0], start.Sub(by), len(row))
	})
}

// Axis says which way something is mirrored.
type Axis uint8

// The two ways to mirror.
const (
	LeftRight Axis = iota
	TopBottom
)

func (a Axis) mirror(p Point, area Rect) Point {
	if a == LeftRight {
		return Point{area.Min.X + area.Max.X - 1 - p.X, p.Y}
	}
	return Point{p.X, area.Min.Y + area.Max.Y - 1 - p.Y}
}

// Flip mirrors an area with the castles and divisions on it.
func (s Scenario) Flip(area Rect, axis Axis) Scenario {
	area = area.Intersect(s.Map.Bounds())
	old := s.Map
	s.Map = old.rewrite(partsOf(area), func(row []TerrainID, start Point) {
		if axis == TopBottom {
			old.AppendRow(row[:0], axis.mirror(start, area), len(row))
		} else {
			slices.Reverse(old.AppendRow(row[:0], axis.mirror(start.Add(Point{X: len(row) - 1}), area), len(row)))
		}
	})
	return s.movePieces(func(p Point) Point {
		if area.Contains(p) {
			return axis.mirror(p, area)
		}
		return p
	})
}

// Shift moves an area with the castles and divisions on it, and leaves fill behind.
func (s Scenario) Shift(area Rect, by Point, fill TerrainID) Scenario {
	if by == (Point{}) {
		return s
	}
	area = area.Intersect(s.Map.Bounds())
	s.Map = s.Map.Fill(area, fill).lay(s.Map, area, by)
	return s.movePieces(func(p Point) Point {
		if area.Contains(p) {
			return p.Add(by)
		}
		return p
	})
}

// Resize gives the map a new size, with its old top left corner at offset and fill where it grows.
// Castles and divisions move with it, and those that [Scenario.Stranded] lists are deleted.
func (s Scenario) Resize(size, offset Point, fill TerrainID) Scenario {
	s = s.Delete(s.Stranded(size, offset)...)
	s.Map = NewGrid(size.X, size.Y, fill).lay(s.Map, s.Map.Bounds(), offset)
	return s.movePieces(func(p Point) Point { return p.Add(offset) })
}

// Stranded lists the castles and divisions on the map that a resize would leave off it.
func (s Scenario) Stranded(size, offset Point) []Ref {
	var stranded []Ref
	for ref, at := range s.Pieces() {
		if s.Map.Contains(at) && !(Rect{Max: size}).Contains(at.Add(offset)) {
			stranded = append(stranded, ref)
		}
	}
	return stranded
}

// Surroundings returns the commonest terrain just outside an area, which is what should close over
// it when it is taken away. If the area is the whole map, it returns fallback.
func (g Grid) Surroundings(area Rect, fallback TerrainID) TerrainID {
	counts, commonest := map[TerrainID]int{}, fallback
	count := func(p Point) {
		if g.Contains(p) {
			id := g.At(p)
			if counts[id]++; counts[id] > counts[commonest] {
				commonest = id
			}
		}
	}
	for x := area.Min.X; x < area.Max.X; x++ {
		count(Point{x, area.Min.Y - 1})
		count(Point{x, area.Max.Y})
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		count(Point{area.Min.X - 1, y})
		count(Point{area.Max.X, y})
	}
	return commonest
}
