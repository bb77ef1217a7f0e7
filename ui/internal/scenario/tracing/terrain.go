package tracing

import (
	"cmp"
	"context"
	"image/color"
	"slices"

	"gridwork/core/scenario"
)

// Pair says which terrain a colour stands for.
type Pair struct {
	Color   color.RGBA
	Terrain scenario.TerrainID
}

// OwnColors pairs each terrain with its colour on the overview map.
func OwnColors(terrains []scenario.Terrain) []Pair {
	var pairs []Pair
	for _, terrain := range terrains {
		pairs = append(pairs, Pair{terrain.Color.Nearest(), terrain.ID})
	}
	return pairs
}

// Suggest pairs colours, the commonest first, with terrains, of which there must be one. Printed maps
// are paler than tiles, so it goes by hue before shade, and takes the commonest water for the sea.
func Suggest(colors []color.RGBA, terrains []scenario.Terrain) []Pair {
	var pairs []Pair
	sea := slices.IndexFunc(terrains, func(t scenario.Terrain) bool { return t.Image == scenario.TileSea })
	for _, c := range colors {
		unlikeness := func(t scenario.Terrain) int {
			own := rgbOf(t.Color.Nearest())
			return 2*own.hue().distance(rgbOf(c).hue()) + own.distance(rgbOf(c))
		}
		terrain := slices.MinFunc(terrains, func(a, b scenario.Terrain) int { return cmp.Compare(unlikeness(a), unlikeness(b)) })
		if sea >= 0 && (terrain.Image == scenario.TileSea || terrain.Image == scenario.TileRiver) {
			terrain, sea = terrains[sea], -1
		}
		pairs = append(pairs, Pair{c, terrain.ID})
	}
	return pairs
}

func colorsOf(pairs []Pair) (colors []rgb) {
	for _, pair := range pairs {
		colors = append(colors, rgbOf(pair.Color))
	}
	return colors
}

// Trace stretches the picture over some cells, and gives each that is on the map the terrain of the
// pair nearest in colour. The error is the context's.
func (p Picture) Trace(ctx context.Context, grid scenario.Grid, over scenario.Rect, pairs []Pair) (scenario.Grid, error) {
	s, colors := sampler{pixels: p.Pixels, cells: over.Size()}, colorsOf(pairs)
	area, draft := over.Intersect(grid.Bounds()), grid.Draft()
	row := make([]scenario.TerrainID, area.Size().X)
	for start := area.Min; start.Y < area.Max.Y && ctx.Err() == nil; start.Y++ {
		for x := range row {
			row[x] = pairs[nearest(colors, s.at(start.Sub(over.Min).Add(scenario.Point{X: x})))].Terrain
		}
		draft.SetRow(start, row)
	}
	return draft.Grid(), ctx.Err()
}

// Colors returns the picture's main colours, the commonest first. There are from one to eight.
func (p Picture) Colors() []color.RGBA {
	const side, rounds = 96, 4
	s := sampler{pixels: p.Pixels, cells: p.MapSize(side)}
	var samples []rgb
	for i := range s.cells.X * s.cells.Y {
		samples = append(samples, s.at(scenario.Point{X: i % s.cells.X, Y: i / s.cells.X}))
	}
	centres := peaks(samples)
	for range rounds { // of k-means
		clusters := make([]average, len(centres))
		for _, c := range samples {
			clusters[nearest(centres, c)].add(c)
		}
		centres = means(clusters, 1)
	}
	var colors []color.RGBA
	for _, c := range centres {
		colors = append(colors, c.color())
	}
	return colors
}

// peaks returns the commonest colours that can be told apart.
func peaks(samples []rgb) []rgb {
	const most, leastApart, rarest, step = 8, 44 * 44, 1000, 16
	bins := make([]average, step*step*step)
	for _, c := range samples {
		bins[(c[0]/step*step+c[1]/step)*step+c[2]/step].add(c)
	}
	common := means(bins, 1)
	found := []rgb{common[0]}
	for _, c := range means(bins, 1+len(samples)/rarest) {
		if len(found) < most && c.distance(found[nearest(found, c)]) >= leastApart {
			found = append(found, c)
		}
	}
	return found
}

// means returns those of the averages that are of enough colours, the largest first.
func means(averages []average, least int) (colors []rgb) {
	slices.SortStableFunc(averages, func(a, b average) int { return cmp.Compare(b.count, a.count) })
	for _, a := range averages {
		if a.count >= least {
			colors = append(colors, a.mean())
		}
	}
	return colors
}
