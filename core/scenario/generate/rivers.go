package generate

import (
	"cmp"
	"slices"

	"gridwork/core/scenario/standard"
)

// runRivers gives the land an altitude that rises from the sea, steeply in mountains and unevenly
// elsewhere. Water follows it down, so rivers wind, go round ranges, and meet.
func (w *world) runRivers() {
	bumps := w.noise(7, 3)
	slopes := w.field(func(cell int, x, y int64) int64 {
		bump := bumps.at(x, y)
		relief := int64(w.relief[cell])
		edge := min(x, y, int64(w.Width)*one-x, int64(w.Height)*one-y) / one
		return 1 + 6*max(4-edge, 0) + min(abs(bump)*40/one, 16) + relief*relief*8/(one*one)
	})
	var downhill []int32
	w.altitude, downhill = w.spread(func(cell int) bool { return !w.isLand(cell) }, func(level int32, cell int) int32 {
		if !w.isOpen(cell) {
			level += 30
		}
		return level + slopes[cell]
	})
	if w.ctx.Err() != nil {
		return
	}
	springs, land := w.springs()
	apart, shortest := w.feature(8), w.feature(5)
	left := land * 5 / (2 * w.feature(45)) // cells of river
	for _, spring := range springs {
		crowded := slices.ContainsFunc(w.rivers, func(r []int) bool { return w.squaredDistance(r[0], spring) < apart*apart })
		if left <= 0 || crowded {
			continue
		}
		if course := w.course(spring, downhill); len(course) >= shortest || len(w.rivers) == 0 {
			for _, cell := range course {
				w.terrain[cell] = standard.River
			}
			w.rivers, left = append(w.rivers, course), left-len(course)
		}
	}
}

// springs returns cells at the foot of mountains, the highest first, and the number of cells of land.
func (w *world) springs() (springs []int, land int) {
	for cell := range w.terrain {
		if w.isLand(cell) {
			land++
		}
		if w.isOpen(cell) && w.beside(cell, standard.Mountain) > 0 && w.random.IntN(1+w.span()/128) == 0 {
			springs = append(springs, cell)
		}
	}
	slices.SortStableFunc(springs, func(a, b int) int { return cmp.Compare(w.altitude[b], w.altitude[a]) })
	return springs, land
}

// course follows water down until it touches the sea or another river.
func (w *world) course(spring int, downhill []int32) []int {
	course := []int{spring}
	for cell := spring; w.beside(cell, standard.Sea)+w.beside(cell, standard.River) == 0 && downhill[cell] >= 0; {
		cell = int(downhill[cell])
		course = append(course, cell)
	}
	return course
}
