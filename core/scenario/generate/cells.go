package generate

import (
	"iter"
	"slices"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
)

func (w *world) point(cell int) scenario.Point {
	return scenario.Point{X: cell % w.Width, Y: cell / w.Width}
}

// span is the side of a square as large as the map.
func (w *world) span() int { return int(root(int64(len(w.terrain)))) }

// feature returns the size of something that is usual cells across on the default map. It grows
// more slowly than the map, so a large one has more of them.
func (w *world) feature(usual int) int {
	const usualSpan = 55
	return int(root(int64(usual * usual * w.span() / usualSpan)))
}

// squaredDistance is as the crow flies.
func (w *world) squaredDistance(a, b int) int {
	d := w.point(a).Sub(w.point(b))
	return d.X*d.X + d.Y*d.Y
}

// neighbours yields the up to four cells beside one.
func (w *world) neighbours(cell int) iter.Seq[int] {
	return func(yield func(int) bool) {
		x := cell % w.Width
		for i, next := range [...]int{cell + 1, cell + w.Width, cell - 1, cell - w.Width} {
			wraps := i == 0 && x == w.Width-1 || i == 2 && x == 0
			if !wraps && next >= 0 && next < len(w.terrain) && !yield(next) {
				return
			}
		}
	}
}

// beside counts a cell's neighbours of a terrain.
func (w *world) beside(cell int, id scenario.TerrainID) (count int) {
	for next := range w.neighbours(cell) {
		if w.terrain[next] == id {
			count++
		}
	}
	return count
}

func (w *world) isLand(cell int) bool { return w.terrain[cell] != standard.Sea }

func (w *world) isOpen(cell int) bool { return w.terrain[cell] == standard.Grassland }

func (w *world) isPassable(cell int) bool {
	return w.isLand(cell) && w.terrain[cell] != standard.HighMountain
}

// field works out a value for each cell, from its place in fixed point.
func (w *world) field(value func(cell int, x, y int64) int64) []int32 {
	values := make([]int32, len(w.terrain))
	for y := 0; y < w.Height && w.ctx.Err() == nil; y++ {
		for x := range w.Width {
			values[y*w.Width+x] = int32(value(y*w.Width+x, int64(x)*one+one/2, int64(y)*one+one/2))
		}
	}
	return values
}

// cover gives a terrain to the share of the eligible cells that have the highest values.
func (w *world) cover(id scenario.TerrainID, percent int, values []int32, eligible func(int) bool) {
	const samples = 20011
	var sample []int32
	for cell := 0; cell < len(values); cell += 1 + w.random.IntN(1+len(values)/samples) {
		if eligible(cell) {
			sample = append(sample, values[cell])
		}
	}
	if len(sample) == 0 {
		return
	}
	slices.Sort(sample)
	threshold := sample[(len(sample)-1)*(100-percent)/100]
	for cell, value := range values {
		if value > threshold && eligible(cell) {
			w.terrain[cell] = id
		}
	}
}

// regions yields each connected group of the cells that belong. The slice is reused.
func (w *world) regions(belongs func(int) bool) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		seen := make([]bool, len(w.terrain))
		var region []int
		for start := range seen {
			if seen[start] || !belongs(start) {
				continue
			}
			seen[start], region = true, append(region[:0], start)
			for i := 0; i < len(region); i++ {
				for next := range w.neighbours(region[i]) {
					if !seen[next] && belongs(next) {
						seen[next], region = true, append(region, next)
					}
				}
			}
			if !yield(region) || w.ctx.Err() != nil {
				return
			}
		}
	}
}

// tidy replaces patches of a terrain that are too small for anyone to have drawn.
func (w *world) tidy(id scenario.TerrainID, least int, with scenario.TerrainID) {
	for region := range w.regions(func(cell int) bool { return w.terrain[cell] == id }) {
		if len(region) < least {
			for _, cell := range region {
				w.terrain[cell] = with
			}
		}
	}
}

// spread floods the map from some cells, the lowest level first. Rise gives the level at which a
// cell is entered from one at a level, and is never less. It returns each cell's level, and the
// cell that it was entered from, which for a source is itself.
func (w *world) spread(isSource func(int) bool, rise func(level int32, cell int) int32) (levels, from []int32) {
	const unseen = -1
	levels, from = make([]int32, len(w.terrain)), slices.Repeat([]int32{unseen}, len(w.terrain))
	queues := make([][]int32, 1)
	for cell := range from {
		if isSource(cell) {
			from[cell], queues[0] = int32(cell), append(queues[0], int32(cell))
		}
	}
	for level := 0; level < len(queues) && w.ctx.Err() == nil; level++ {
		for ; len(queues[level]) > 0; queues[level] = queues[level][1:] {
			cell := queues[level][0]
			for next := range w.neighbours(int(cell)) {
				if from[next] != unseen {
					continue
				}
				from[next], levels[next] = cell, rise(int32(level), next)
				for len(queues) <= int(levels[next]) {
					queues = append(queues, nil)
				}
				queues[levels[next]] = append(queues[levels[next]], int32(next))
			}
		}
		queues[level] = nil
	}
	return levels, from
}
