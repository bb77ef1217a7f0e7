package region

import (
	"slices"

	"gridwork/core/scenario"
)

// OfTerrain returns the cells of a terrain that are within a rectangle.
func OfTerrain(grid scenario.Grid, within scenario.Rect, id scenario.TerrainID) Region {
	within = within.Intersect(grid.Bounds())
	b := NewBuilder(within)
	var row []scenario.TerrainID
	for y := range within.Size().Y {
		row = grid.AppendRow(row[:0], within.Min.Add(scenario.Point{Y: y}), within.Size().X)
		words := b.mask.words[y*b.mask.stride:]
		for x, cell := range row {
			var bit uint64
			if cell == id {
				bit = 1
			}
			words[uint(x)/wordSize] |= bit << (uint(x) % wordSize)
		}
	}
	return b.Region()
}

// Patch returns start and the like cells that are joined to it by their sides, without leaving within.
func Patch(grid scenario.Grid, within Region, start scenario.Point) Region {
	if !grid.Contains(start) || !within.Contains(start) {
		return Region{}
	}
	like, other := grid.At(start), grid.At(start)^1
	if !within.IsRect() {
		grid = Rect(within.bounds).Subtract(within).Fill(grid, other)
	}
	flooded := grid.Flood(start, within.bounds, other)
	return OfTerrain(grid, within.bounds, like).Subtract(OfTerrain(flooded, within.bounds, like))
}

// Polygon returns the cells on a closed path and inside it, as far as they are within a rectangle.
func Polygon(path []scenario.Point, within scenario.Rect) Region {
	b, crossings := NewBuilder(within), map[int][]int{}
	for i, from := range path {
		last := from
		for p := range scenario.Line(from, path[(i+1)%len(path)]) {
			b.Add(scenario.Span(p, p))
			if p.Y != last.Y {
				y := min(p.Y, last.Y)
				crossings[y] = append(crossings[y], p.X)
			}
			last = p
		}
	}
	for y, columns := range crossings {
		slices.Sort(columns)
		for pair := range slices.Chunk(columns, 2) {
			b.Add(Run(pair[0], pair[1], y))
		}
	}
	return b.Region()
}

// Fill returns a map with the region's cells of one terrain.
func (r Region) Fill(grid scenario.Grid, id scenario.TerrainID) scenario.Grid {
	if r.IsRect() {
		return grid.Fill(r.bounds, id)
	}
	draft := grid.Draft()
	for run := range r.Runs() {
		draft.Fill(run, id)
	}
	return draft.Grid()
}
