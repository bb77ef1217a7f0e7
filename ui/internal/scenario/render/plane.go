package render

import (
	"image"
	"slices"

	"gridwork/core/scenario"
)

// plane is a map with a byte for each cell. Seen from far, a map is drawn as fast as it can be read,
// and this is a quarter of the size. No zoom affects it.
type plane struct {
	grid    scenario.Grid
	codes   []uint8              // row by row, and a [planeRow] more
	ids     []scenario.TerrainID // by code
	crowded bool                 // there were more ids than codes, so codes mean nothing
	recent  [256]uint8           // a code, by the low byte of its id
}

// planeRow runs on past the map's edge, so that indexing it by a uint16 needs no check.
type planeRow [1 << 16]uint8

// follow brings the plane up to date, in the chunks that differ.
func (p *plane) follow(grid scenario.Grid) {
	if grid == p.grid {
		return
	}
	afresh := p.crowded || grid.Bounds() != p.grid.Bounds()
	if afresh {
		size := grid.Width()*grid.Height() + len(planeRow{})
		*p = plane{codes: slices.Grow(p.codes[:0], size)[:size]}
	}
	was, whole := p.grid, image.Rect(0, 0, grid.Width(), grid.Height())
	p.grid = grid
	for index := range pointsIn(squaresOf(whole, square(scenario.ChunkSide))) {
		corner := scenario.Point(index.Mul(scenario.ChunkSide))
		if !p.crowded && (afresh || grid.ChunkAt(corner) != was.ChunkAt(corner)) {
			p.encode(corner)
		}
	}
}

func (p *plane) encode(corner scenario.Point) {
	chunk, width := p.grid.ChunkAt(corner), min(scenario.ChunkSide, p.grid.Width()-corner.X)
	for y := range min(scenario.ChunkSide, p.grid.Height()-corner.Y) {
		codes := p.row(corner.Y + y)[corner.X:][:width]
		for x, id := range chunk[y*scenario.ChunkSide:][:width] {
			code := p.recent[uint8(id)]
			if int(code) >= len(p.ids) || p.ids[code] != id {
				code = p.codeOf(id)
			}
			codes[x] = code
		}
	}
}

func (p *plane) codeOf(id scenario.TerrainID) uint8 {
	code := slices.Index(p.ids, id)
	if code < 0 {
		p.crowded = len(p.ids) == len(p.recent)
		if p.crowded {
			return 0
		}
		code, p.ids = len(p.ids), append(p.ids, id)
	}
	p.recent[uint8(id)] = uint8(code)
	return uint8(code)
}

func (p *plane) row(y int) *planeRow {
	return (*planeRow)(p.codes[y*p.grid.Width():])
}

// palette gives the colours of two pixels for their two codes, which halves the lookups and the stores.
type palette struct {
	colors []uint32 // by code
	pairs  *[1 << 16]uint64
}

func (p *palette) use(colors []uint32) {
	if p.pairs == nil {
		p.pairs = new([1 << 16]uint64)
	}
	if slices.Equal(colors, p.colors) {
		return
	}
	p.colors = colors
	for second, right := range colors {
		for first, left := range colors {
			p.pairs[first|second<<8] = uint64(left) | uint64(right)<<32
		}
	}
}
