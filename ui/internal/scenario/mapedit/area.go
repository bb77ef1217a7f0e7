// Package mapedit holds the editor's edits of a map that core/scenario has only for rectangles, or not at all.
package mapedit

import (
	"math"
	"slices"

	"gridwork/core/scenario"
	"gridwork/ui/internal/scenario/region"
)

// hole is what a copy has in the cells that were not selected. No terrain of the copy has that id,
// so its shape survives flips, and the trip through the clipboard as a data file.
const hole scenario.TerrainID = math.MinInt32 + 1

// Copy returns an area as a scenario of its own, for [Paste].
func Copy(s scenario.Scenario, area region.Region) scenario.Scenario {
	outside := region.Rect(area.Bounds()).Subtract(area)
	return Clear(s, outside, hole).Copy(area.Bounds())
}

// Shape returns the cells that a copy covers.
func Shape(clip scenario.Scenario) region.Region {
	return region.Rect(clip.Map.Bounds()).Subtract(region.OfTerrain(clip.Map, clip.Map.Bounds(), hole))
}

// Paste lays a copy on the map, top left corner at a point.
func Paste(s, clip scenario.Scenario, at scenario.Point) scenario.Scenario {
	pasted := s.Paste(clip, at)
	holes := region.OfTerrain(pasted.Map, clip.Map.Bounds().Add(at), hole)
	pasted.Map = lay(pasted.Map, s.Map, holes, scenario.Point{})
	return pasted
}

// Clear fills an area and deletes the castles and divisions on it.
func Clear(s scenario.Scenario, area region.Region, fill scenario.TerrainID) scenario.Scenario {
	s.Map = area.Fill(s.Map, fill)
	return s.Delete(piecesOn(s, area)...)
}

// Shift moves an area with the castles and divisions on it, and leaves fill behind.
func Shift(s scenario.Scenario, area region.Region, by scenario.Point, fill scenario.TerrainID) scenario.Scenario {
	if area.IsRect() || by == (scenario.Point{}) {
		return s.Shift(area.Bounds(), by, fill)
	}
	s.Map = lay(area.Fill(s.Map, fill), s.Map, area, by)
	return movePieces(s, area, by.Add)
}

// Surroundings returns the commonest terrain beside an area, or fallback if nothing is beside it.
func Surroundings(grid scenario.Grid, area region.Region, fallback scenario.TerrainID) scenario.TerrainID {
	if area.IsRect() {
		return grid.Surroundings(area.Bounds(), fallback)
	}
	const mostCounted = 10_000
	counts, commonest, counted := map[scenario.TerrainID]int{}, fallback, 0
	for run := range area.Runs() {
		for _, p := range [...]scenario.Point{run.Min.Sub(scenario.Point{X: 1}), {X: run.Max.X, Y: run.Min.Y}, run.Min.Sub(scenario.Point{Y: 1}), {X: run.Min.X, Y: run.Max.Y}} {
			if !grid.Contains(p) || area.Contains(p) {
				continue
			}
			id := grid.At(p)
			counts[id]++
			counted++
			if counts[id] > counts[commonest] {
				commonest = id
			}
		}
		if counted > mostCounted {
			break
		}
	}
	return commonest
}

// lay returns a map with an area of another on it, moved by an offset.
func lay(grid, other scenario.Grid, area region.Region, by scenario.Point) scenario.Grid {
	draft := grid.Draft()
	var row []scenario.TerrainID
	for run := range area.Runs() {
		row = other.AppendRow(row[:0], run.Min, run.Size().X)
		draft.SetRow(run.Min.Add(by), row)
	}
	return draft.Grid()
}

func piecesOn(s scenario.Scenario, area region.Region) (pieces []scenario.Ref) {
	for ref, at := range s.Pieces() {
		if area.Contains(at) {
			pieces = append(pieces, ref)
		}
	}
	return pieces
}

// movePieces copies each list once, where [scenario.Scenario.WithPlace] would for every piece.
func movePieces(s scenario.Scenario, area region.Region, move func(scenario.Point) scenario.Point) scenario.Scenario {
	pieces := piecesOn(s, area)
	if len(pieces) == 0 {
		return s
	}
	s = withOwnLists(s)
	for _, ref := range pieces {
		at, _ := s.Place(ref)
		if ref.Kind == scenario.KindCastle {
			s.Castles[ref.Index].At = move(at)
		} else {
			s.Nations[ref.Nation].Divisions[ref.Index].At = move(at)
		}
	}
	return s
}

// withOwnLists returns a scenario whose castles, nations and their lists may be written to.
func withOwnLists(s scenario.Scenario) scenario.Scenario {
	s.Castles, s.Nations = slices.Clone(s.Castles), slices.Clone(s.Nations)
	for i := range s.Nations {
		n := &s.Nations[i]
		n.Castles, n.Divisions = slices.Clone(n.Castles), slices.Clone(n.Divisions)
	}
	return s
}
