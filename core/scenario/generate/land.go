package generate

import (
	"math"

	"gridwork/core/scenario/standard"
)

// outline says how far below the land a place is, before noise roughens it. Places run from
// -one to one across the map.
type outline func(x, y int64) int64

func (w *world) raiseLand() {
	var depth outline
	var seaPercent int
	coast := w.noise(w.span()/3, 4)
	switch w.Shape {
	case Islands:
		depth, seaPercent, coast = w.islands(), 52, w.noise(w.span()/5, 4)
	case Inland:
		depth, seaPercent = w.basin(), 6
	default:
		depth, seaPercent = w.continent(), 42
	}
	warpX, warpY, warp := w.noise(w.span()/2, w.span()/5), w.noise(w.span()/2, w.span()/5), int64(w.span()/7)
	depths := w.field(func(_ int, x, y int64) int64 {
		u, v := w.centred(x+warp*warpX.at(x, y), y+warp*warpY.at(x, y))
		return depth(u, v) + coast.at(x, y)*2/3 + w.rim(x, y)
	})
	for cell := range w.terrain {
		w.terrain[cell] = standard.Grassland
	}
	w.cover(standard.Sea, seaPercent, depths, w.isLand)
	w.smoothCoast()
	w.tidy(standard.Sea, min(w.feature(7), len(w.terrain)/100), standard.Grassland)
	w.tidy(standard.Grassland, 3, standard.Sea)
	w.inland, _ = w.spread(func(cell int) bool { return !w.isLand(cell) }, func(level int32, _ int) int32 { return level + 1 })
}

func (w *world) centred(x, y int64) (u, v int64) {
	return 2*x/int64(w.Width) - one, 2*y/int64(w.Height) - one
}

// rim deepens the sea at the map's edge, so that no coast is cut off. An inland map rises there.
func (w *world) rim(x, y int64) int64 {
	u, v := w.centred(x, y)
	for range 3 {
		u, v = u*u/one, v*v/one
	}
	if w.Shape == Inland {
		return -u - v
	}
	return (u + v) * 6 / 5
}

func (w *world) continent() outline {
	return func(x, y int64) int64 { return (x*x + y*y) / one * 2 / 3 }
}

func (w *world) basin() outline {
	cx, cy := w.random.Int64N(one)-one/2, w.random.Int64N(one)-one/2
	return func(x, y int64) int64 { return -root((x-cx)*(x-cx)+(y-cy)*(y-cy)) * 3 / 4 }
}

// islands sinks the lines that are as far from one island's middle as from the next.
func (w *world) islands() outline {
	type place struct{ x, y int64 }
	nearest := func(middles []place, x, y int64) (first, second int64) {
		first, second = math.MaxInt32, math.MaxInt32
		for _, m := range middles {
			d := (x-m.x)*(x-m.x) + (y-m.y)*(y-m.y)
			first, second = min(first, d), min(second, max(first, d))
		}
		return root(first), root(second)
	}
	var middles []place
	for range min(max(w.Nations+1, w.feature(5))+w.random.IntN(2), w.span()/3) {
		best, room := place{}, int64(-1)
		for range 8 {
			p := place{w.random.Int64N(3*one/2) - 3*one/4, w.random.Int64N(3*one/2) - 3*one/4}
			if d, _ := nearest(middles, p.x, p.y); d > room {
				best, room = p, d
			}
		}
		middles = append(middles, best)
	}
	steepness := root(int64(len(middles)) * 100)
	return func(x, y int64) int64 {
		first, second := nearest(middles, x, y)
		return first*steepness/40 - min((second-first)*steepness/10, one*3/4)
	}
}

// smoothCoast wears away spits and fills creeks of one cell.
func (w *world) smoothCoast() {
	for cell := range w.terrain {
		if w.isLand(cell) && w.beside(cell, standard.Sea) >= 3 {
			w.terrain[cell] = standard.Sea
		} else if !w.isLand(cell) && w.beside(cell, standard.Grassland) >= 3 {
			w.terrain[cell] = standard.Grassland
		}
	}
}

// foldMountains raises ranges along the lines where a noise is zero, in the regions that another picks.
func (w *world) foldMountains() {
	ridges, regions := w.noise(w.feature(24), w.feature(12)), w.noise(w.feature(20), w.feature(20))
	crags, foothills := w.noise(4, 4), int32(w.feature(4))
	w.relief = w.field(func(cell int, x, y int64) int64 {
		if !w.isLand(cell) {
			return 0
		}
		coastal := int64(max(foothills-w.inland[cell], 0)) * one / int64(foothills)
		return max(one-abs(ridges.at(x, y))*3+regions.at(x, y)*2/5+crags.at(x, y)/7-coastal*2/3, 0)
	})
	w.cover(standard.Mountain, 14+w.random.IntN(5), w.relief, w.isLand)
	w.tidy(standard.Mountain, 3, standard.Grassland)
	w.cover(standard.HighMountain, 30, w.relief, func(cell int) bool {
		return w.terrain[cell] == standard.Mountain && w.beside(cell, standard.Sea) == 0
	})
	w.tidy(standard.HighMountain, 2, standard.Mountain)
}

// growPlants puts desert far from water, and forest mostly near it and on the foothills.
func (w *world) growPlants() {
	fromWater, _ := w.spread(
		func(cell int) bool { return !w.isLand(cell) || w.terrain[cell] == standard.River },
		func(level int32, _ int) int32 { return level + 1 })
	climate, reach := w.noise(w.feature(34), 6), int32(w.feature(5))
	dryness := w.field(func(cell int, x, y int64) int64 {
		return climate.at(x, y) + int64(min(fromWater[cell], reach))*one/2/int64(reach)
	})
	w.cover(standard.Desert, 8+w.random.IntN(7), dryness, w.isOpen)
	w.tidy(standard.Desert, w.feature(8), standard.Grassland)

	woods := w.noise(w.feature(8), 4)
	growth := w.field(func(cell int, x, y int64) int64 {
		return woods.at(x, y) - int64(dryness[cell])/4 + int64(w.relief[cell])/7
	})
	w.cover(standard.Forest, 24+w.random.IntN(9), growth, func(cell int) bool {
		return w.isOpen(cell) && w.beside(cell, standard.Desert) == 0
	})
	w.tidy(standard.Forest, 3, standard.Grassland)
}
