package odds

import (
	"math"
	"slices"

	"gridwork/core/battleship"
)

// wreck is a sunk ship and where it could have been.
type wreck struct {
	ship  int
	spots []Spot
}

// Wrecks returns one way in which the sunk ships can lie.
func (f *Field) Wrecks() (wrecks []battleship.Ship) {
	const steps = 100_000
	for _, spot := range f.settled {
		wrecks = append(wrecks, spot.Hull())
	}
	var w *walker
	w = newWalker(f, nil, steps, func(layout []int, _ float64) {
		for _, i := range layout {
			if spot := f.Spots[i]; f.Ships[spot.Ship].Sunk {
				wrecks = append(wrecks, spot.Hull())
			}
		}
		w.stepsLeft = -1
	})
	w.walk(math.Inf(1))
	return wrecks
}

// wreckSpots returns the places through the sinking shot that had been hit all over by then.
func (f *Field) wreckSpots(answer battleship.Answer, shape battleship.Shape, hits *rows) []Spot {
	var spots []Spot
	add := func(x, y int, t battleship.ShipType) {
		if spot := spotAt(x, y, t); hits.count(spot) == shape.Area() {
			spot.Hits = uint8(shape.Area())
			spots = append(spots, spot)
		}
	}
	if shown := answer.Wreck; shown != (battleship.Ship{}) {
		add(shown.X, shown.Y, shown.Type)
		return spots
	}
	for _, t := range orientations(shape) {
		for y := max(answer.Cell.Y-t.Height+1, 0); y <= min(answer.Cell.Y, f.Size-t.Height); y++ {
			for x := max(answer.Cell.X-t.Width+1, 0); x <= min(answer.Cell.X, f.Size-t.Width); x++ {
				add(x, y, t)
			}
		}
	}
	return spots
}

// settle moves the wrecks that have only one spot from the open hits to the blocked
// cells, which may settle others. It returns the rest.
func (f *Field) settle(wrecks []wreck, allHits, blocked, open *rows) []wreck {
	for i := 0; i < len(wrecks); i++ {
		spots := slices.DeleteFunc(wrecks[i].spots, func(s Spot) bool {
			return blocked.count(s) > 0 || !f.isClearOfOtherHits(s, allHits)
		})
		if wrecks[i].spots = spots; len(spots) != 1 {
			continue
		}
		f.settled = append(f.settled, spots[0])
		berth := f.berth(spots[0])
		for y := berth.Top; y <= berth.Bottom; y++ {
			blocked[y] |= berth.columns()
			open[y] &^= berth.columns()
		}
		wrecks, i = slices.Delete(wrecks, i, i+1), -1
	}
	return wrecks
}
