package landscape

import "slices"

// coat is one colouring of the ground. Each cell has a level, which runs smoothly from one cell's middle to
// the next, and the level at a pixel chooses among the bands. A border between cells is at about 0.5.
type coat struct {
	level  func(Cell) float32
	bands  []band  // from the lowest level up
	wobble float32 // how far its borders stray; the sign keeps those of two coats apart
	dry    bool    // it runs on under water, so that it reaches the shore
	joins  bool    // cells that touch at a corner are joined
}

// band is the colour from a level upwards.
type band struct {
	from    float32
	rgb     uint32
	opacity float32
}

func groundOf(kinds ...Kind) func(Cell) float32 {
	return func(c Cell) float32 { return levelIf(slices.Contains(kinds, c.ground())) }
}

func inside(kind Kind, least depth) func(Cell) float32 {
	return func(c Cell) float32 { return levelIf(c.ground() == kind && c.depth() >= least) }
}

func levelIf(present bool) float32 {
	if present {
		return 1
	}
	return 0
}

// waterLevel leaves a river a little narrower than its cells.
func waterLevel(c Cell) float32 {
	if c.ground() == river {
		return 0.74
	}
	return levelIf(c.ground() == sea)
}

// coats are painted in this order.
var coats = []coat{
	{level: func(Cell) float32 { return 1 }, bands: []band{{0, 0xa6c977, 1}}},
	{level: inside(grass, shaded), wobble: 0.3, bands: []band{{0.36, 0xa0c572, 1}}},
	{level: groundOf(desert), dry: true, wobble: 0.2, bands: []band{{0.24, 0xd3d48e, 0.6}, {0.48, 0xebd7a0, 1}}},
	{level: inside(desert, shaded), wobble: 0.3, bands: []band{{0.5, 0xe7d095, 1}}},
	{level: groundOf(marsh), dry: true, wobble: -0.2, bands: []band{{0.28, 0x86a97c, 0.4}, {0.48, 0x86a97c, 1}}},
	{level: groundOf(hills), dry: true, wobble: 0.16, bands: []band{{0.45, 0xb0c26f, 1}}},
	{level: groundOf(town), dry: true, wobble: 0.12, bands: []band{{0.45, 0xdfca9a, 1}}},
	{level: groundOf(forest), dry: true, wobble: -0.16, bands: []band{{0.25, 0x6ba058, 0.3}, {0.48, 0x6ba058, 1}}},
	{level: inside(forest, inner), wobble: 0.2, bands: []band{{0.4, 0x5a9150, 1}}},
	{level: groundOf(mountain, peaks), dry: true, wobble: 0.16, bands: []band{{0.25, 0xa3a870, 0.4}, {0.5, 0xa3a870, 1}}},
	{level: groundOf(peaks), dry: true, wobble: -0.16, bands: []band{{0.5, 0x8b9496, 1}}},
	{level: groundOf(snow), dry: true, wobble: 0.2, bands: []band{{0.28, 0xdfe9e6, 0.45}, {0.48, 0xeaf0f5, 1}}},
	{level: inside(snow, shaded), wobble: 0.3, bands: []band{{0.5, 0xe2eaf2, 1}}},
	{level: groundOf(sea), wobble: 0.15, bands: []band{{0.24, 0xf0e3b2, 1}}},
	{level: waterLevel, joins: true, wobble: 0.13, bands: []band{{0.38, 0x4d6b3c, 0.18}, {0.47, 0xd5eef2, 1}, {0.53, 0x76bbe0, 1}}},
	{level: groundOf(sea), wobble: 0.15, bands: []band{{0.68, 0x5ca4d3, 1}, {0.93, 0x4a92c7, 1}}},
	{level: inside(sea, inner), wobble: -0.25, bands: []band{{0.3, 0x4287be, 1}, {0.85, 0x3b7db6, 1}}},
	{level: inside(sea, shaded), wobble: 0.3, bands: []band{{0.9, 0x3979b2, 1}}},
}
