package mapedit

import (
	"slices"

	"gridwork/core/scenario"
	"gridwork/ui/internal/scenario/region"
)

// neighbours are the terrains of the eight cells round one. Past the map's edge, the edge goes on.
type neighbours [8]scenario.TerrainID

func (n *neighbours) count(id scenario.TerrainID) (count int) {
	for _, other := range n {
		if other == id {
			count++
		}
	}
	return count
}

func (n *neighbours) commonestBut(except scenario.TerrainID) (commonest scenario.TerrainID) {
	most := 0
	for _, id := range n {
		if count := n.count(id); id != except && count > most {
			commonest, most = id, count
		}
	}
	return commonest
}

// Smooth rounds off the edges of one terrain within an area: a cell joins it, or leaves it, if most
// of its neighbours have. Borders between other terrains stay, as does the ground under castles and divisions.
func Smooth(s scenario.Scenario, area region.Region, id scenario.TerrainID) scenario.Scenario {
	const most = 5
	draft := filter(s.Map, area, func(cell scenario.TerrainID, round *neighbours) scenario.TerrainID {
		switch like := round.count(id); {
		case like >= most:
			return id
		case cell == id && len(round)-like >= most:
			return round.commonestBut(id)
		}
		return cell
	})
	for _, at := range s.Pieces() {
		if s.Map.Contains(at) {
			draft.Set(at, s.Map.At(at))
		}
	}
	if smoothed := draft.Grid(); !smoothed.Equal(s.Map) {
		s.Map = smoothed
	}
	return s
}

// Despeckle gives each cell of an area that has no neighbour like it their commonest terrain.
func Despeckle(grid scenario.Grid, area region.Region) scenario.Grid {
	return filter(grid, area, func(cell scenario.TerrainID, round *neighbours) scenario.TerrainID {
		if slices.Contains(round[:], cell) {
			return cell
		}
		return round.commonestBut(cell)
	}).Grid()
}

// filter works out each cell of an area from the map as it was.
func filter(grid scenario.Grid, area region.Region, next func(scenario.TerrainID, *neighbours) scenario.TerrainID) *scenario.Draft {
	var (
		rows  [3][]scenario.TerrainID
		round neighbours
	)
	draft, bounds := grid.Draft(), grid.Bounds()
	for run := range area.Runs() {
		for i := range rows {
			first := bounds.Nearest(run.Min.Add(scenario.Point{Y: i - 1}))
			before, after := bounds.Nearest(first.Sub(scenario.Point{X: 1})), bounds.Nearest(scenario.Point{X: run.Max.X, Y: first.Y})
			rows[i] = append(grid.AppendRow(append(rows[i][:0], grid.At(before)), first, run.Size().X), grid.At(after))
		}
		above, row, below := rows[0], rows[1], rows[2]
		for x := range run.Size().X {
			round = neighbours{above[x+1], row[x], row[x+2], below[x+1], above[x], above[x+2], below[x], below[x+2]}
			if id := next(row[x+1], &round); id != row[x+1] {
				draft.Set(run.Min.Add(scenario.Point{X: x}), id)
			}
		}
	}
	return draft
}
