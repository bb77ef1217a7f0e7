package scenario

import (
	"maps"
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
	for part := range partsOf(area) {
		if part != chunkSquare(part.Min) {
			d.Fill(part, id)
		} else if run(g.ChunkAt(part.Min)[:], id) < len(plain) {
			*d.ownSlot(part.Min) = plain
		}
	}
	return d.Grid()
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

// translate returns the map with other terrains in place of some.
func (g Grid) translate(ids map[TerrainID]TerrainID) Grid {
	if len(ids) == 0 {
		return g
	}
	var small [smallIDs]TerrainID
	for id := range TerrainID(smallIDs) {
		if to, listed := ids[id]; listed {
			small[id] = to
		} else {
			small[id] = id
		}
	}
	return g.rewrite(partsOf(g.Bounds()), func(row []TerrainID, _ Point) {
		for x, id := range row {
			if id >= 0 && id < smallIDs {
				row[x] = small[id]
			} else if to, listed := ids[id]; listed {
				row[x] = to
			}
		}
	})
}

// smallIDs is how many ids are looked up in an array, which is many times quicker than a map.
const smallIDs = 1024

// terrains returns the ids that cells have, in ascending order.
func (g Grid) terrains() []TerrainID {
	var small [smallIDs]bool
	found := map[TerrainID]bool{}
	for _, row := range g.Rows() {
		for x, id := range row {
			if id >= 0 && id < smallIDs {
				small[id] = true
			} else if x == 0 || id != row[x-1] {
				found[id] = true
			}
		}
	}
	for id, used := range small {
		if used {
			found[TerrainID(id)] = true
		}
	}
	return slices.Sorted(maps.Keys(found))
}
