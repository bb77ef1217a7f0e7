package opponent

import (
	"slices"

	"gridwork/core/battleship"
	"gridwork/core/battleship/internal/odds"
)

// captainScores plays as a careful person does: along a line of hits, else beside a hit, else on a
// diagonal pattern that the shortest ship can't slip through, and never where no ship has room.
func captainScores(f *odds.Field) []float64 {
	const hasRoom, onPattern, besideHit, inLine = 1, 2, 3, 4
	room := make([]float64, len(f.Shot))
	for _, ship := range f.Ships {
		for _, spot := range f.Spots[ship.First:ship.End] {
			f.Spread(room, spot, 1)
		}
	}
	scores := make([]float64, len(f.Shot))
	raise := func(c battleship.Cell, score float64) {
		if c.X >= 0 && c.X < f.Size && c.Y >= 0 && c.Y < f.Size && room[f.Index(c)] > 0 {
			scores[f.Index(c)] = max(scores[f.Index(c)], score)
		}
	}
	pattern := lattices(f)[0]
	for i := range scores {
		raise(f.Cell(i), hasRoom)
		if pattern.has(f.Cell(i)) {
			raise(f.Cell(i), onPattern)
		}
	}
	if !f.HasWounded() {
		return scores
	}
	for _, hit := range f.Open {
		for _, step := range []battleship.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			ahead := battleship.Cell{X: hit.X + step.X, Y: hit.Y + step.Y}
			raise(ahead, besideHit)
			if slices.Contains(f.Open, battleship.Cell{X: hit.X - step.X, Y: hit.Y - step.Y}) {
				raise(ahead, inLine)
			}
		}
	}
	return scores
}
