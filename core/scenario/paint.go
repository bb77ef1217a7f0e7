package scenario

import (
	"iter"
	"slices"
)

// SetRow changes the cells from start eastwards. Those off the map are ignored.
func (d *Draft) SetRow(start Point, cells []TerrainID) {
	on := Rect{start, start.Add(Point{len(cells), 1})}.Intersect(d.changed.Bounds())
	for p := on.Min; p.X < on.Max.X; {
		part := cells[p.X-start.X:][:min(on.Max.X-p.X, ChunkSide-p.X%ChunkSide)]
		if !slices.Equal(part, d.changed.ChunkAt(p)[cellIndex(p):][:len(part)]) {
			copy(d.ownChunk(p)[cellIndex(p):], part)
		}
		p.X += len(part)
	}
}

// Fill changes every cell of an area. Those off the map are ignored.
func (d *Draft) Fill(area Rect, id TerrainID) {
	area = area.Intersect(d.changed.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for p := (Point{area.Min.X, y}); p.X < area.Max.X; {
			n := min(area.Max.X-p.X, ChunkSide-p.X%ChunkSide)
			if run(d.changed.ChunkAt(p)[cellIndex(p):][:n], id) < n {
				fillWith(d.ownChunk(p)[cellIndex(p):][:n], id)
			}
			p.X += n
		}
	}
}

// run counts the cells at the start that hold id.
func run(cells []TerrainID, id TerrainID) int {
	for i, cell := range cells {
		if cell != id {
			return i
		}
	}
	return len(cells)
}

// Fill returns the map with an area of one terrain.
func (g Grid) Fill(area Rect, id TerrainID) Grid {
	area = area.Intersect(g.Bounds())
	d, plain := g.Draft(), new(Chunk)
	fillWith(plain[:], id)
	for square := range chunksOf(area) {
		if part := square.Intersect(area); part != square {
			d.Fill(part, id)
		} else if run(g.ChunkAt(square.Min)[:], id) < len(plain) {
			*d.ownSlot(square.Min) = plain
		}
	}
	return d.Grid()
}

// chunksOf yields the squares of the chunks that an area on the map touches.
func chunksOf(area Rect) iter.Seq[Rect] {
	return func(yield func(Rect) bool) {
		for y := area.Min.Y - area.Min.Y%ChunkSide; y < area.Max.Y; y += ChunkSide {
			for x := area.Min.X - area.Min.X%ChunkSide; x < area.Max.X; x += ChunkSide {
				if !yield(Rect{Point{x, y}, Point{x + ChunkSide, y + ChunkSide}}) {
					return
				}
			}
		}
	}
}

// Flood returns the map with a new terrain on start and on all the like cells that are joined to
// it by their sides, without leaving within.
func (g Grid) Flood(start Point, within Rect, id TerrainID) Grid {
	within = within.Intersect(g.Bounds())
	if !within.Contains(start) || g.At(start) == id {
		return g
	}
	old, d := g.At(start), g.Draft()
	var row []TerrainID
	for seeds := []Point{start}; len(seeds) > 0; {
		seed := seeds[len(seeds)-1]
		seeds = seeds[:len(seeds)-1]
		if d.At(seed) != old {
			continue
		}
		west, east := d.changed.extent(seed, within)
		d.Fill(Rect{Point{west, seed.Y}, Point{east, seed.Y + 1}}, id)
		for _, y := range [...]int{seed.Y - 1, seed.Y + 1} {
			if first := (Point{west, y}); within.Contains(first) {
				row = d.changed.AppendRow(row[:0], first, east-west)
				seeds = appendRunStarts(seeds, first, row, old)
			}
		}
	}
	return d.compact()
}

// extent returns the columns of the run of like cells that p is in, the eastern one exclusive.
func (g Grid) extent(p Point, within Rect) (west, east int) {
	id := g.At(p)
	for west = p.X; west > within.Min.X && g.At(Point{west - 1, p.Y}) == id; {
		west--
	}
	for p.X < within.Max.X {
		cells := g.ChunkAt(p)[cellIndex(p):][:min(within.Max.X-p.X, ChunkSide-p.X%ChunkSide)]
		like := run(cells, id)
		if p.X += like; like < len(cells) {
			break
		}
	}
	return west, p.X
}

func appendRunStarts(starts []Point, first Point, row []TerrainID, id TerrainID) []Point {
	for x := 0; x < len(row); x++ {
		if row[x] == id {
			starts = append(starts, Point{first.X + x, first.Y})
			x += run(row[x:], id)
		}
	}
	return starts
}

// Count returns how many cells hold a terrain.
func (g Grid) Count(id TerrainID) int {
	count := 0
	for _, row := range g.Rows() {
		for _, cell := range row {
			if cell == id {
				count++
			}
		}
	}
	return count
}

// replace returns the map with one terrain in place of another.
func (g Grid) replace(old, id TerrainID) Grid {
	d := g.Draft()
	for y, row := range g.Rows() {
		for x, cell := range row {
			if cell == old {
				row[x] = id
			}
		}
		d.SetRow(Point{Y: y}, row)
	}
	return d.compact()
}

// compact is Grid for large changes: chunks of a single terrain are shared, so that flooding an
// ocean costs the history little more than its coast.
func (d *Draft) compact() Grid {
	plain := map[TerrainID]*Chunk{}
	for square := range chunksOf(d.changed.Bounds()) {
		chunk := d.changed.ChunkAt(square.Min)
		if chunk == d.base.ChunkAt(square.Min) || run(chunk[:], chunk[0]) < len(chunk) {
			continue
		}
		if plain[chunk[0]] == nil {
			plain[chunk[0]] = chunk
		}
		*d.ownSlot(square.Min) = plain[chunk[0]]
	}
	return d.Grid()
}
