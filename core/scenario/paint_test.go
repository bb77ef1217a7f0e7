package scenario_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwork/core/scenario"
)

func anyPoint(t *rapid.T, label string) point {
	return point{rapid.IntRange(-5, 80).Draw(t, label+" x"), rapid.IntRange(-5, 80).Draw(t, label+" y")}
}

func TestALineHasNoGaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := anyPoint(t, "a"), anyPoint(t, "b")
		cells := slices.Collect(scenario.Line(a, b))
		if cells[0] != a || cells[len(cells)-1] != b {
			t.Fatalf("it runs from %v to %v", cells[0], cells[len(cells)-1])
		}
		for i, p := range cells[1:] {
			if step := p.Sub(cells[i]); step.X*step.X+step.Y*step.Y != 1 {
				t.Fatalf("it jumps from %v to %v", cells[i], p)
			}
		}
	})
}

// Fill and Flood work on runs and share chunks, so they are checked against a cell at a time.
func TestFillAndFloodMatchThePlainWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		grid, cells := scenario.NewGrid(70, 70, 0), map[point]scenario.TerrainID{}
		for range 6 {
			before, was := grid, picture(grid)
			area, id := scenario.Span(anyPoint(t, "a"), anyPoint(t, "b")), scenario.TerrainID(rapid.Int32Range(0, 2).Draw(t, "id"))
			start, flood := anyPoint(t, "start"), rapid.Bool().Draw(t, "flood")
			if flood {
				grid = grid.Flood(start, area, id)
			} else {
				grid, start = grid.Fill(area, id), area.Min
			}
			old := cells[start]
			spread(cells, start, id, func(p point) bool { return area.Contains(p) && (!flood || grid.Contains(p) && cells[p] == old) })
			for y, row := range grid.Rows() {
				for x, got := range row {
					if got != cells[point{x, y}] {
						t.Fatalf("%d, %d holds %d, want %d", x, y, got, cells[point{x, y}])
					}
				}
			}
			if picture(before) != was || grid.Equal(before) != (grid == before) {
				t.Fatal("the earlier map was written to, or was copied for nothing")
			}
		}
	})
}

func spread(cells map[point]scenario.TerrainID, start point, id scenario.TerrainID, open func(point) bool) {
	for todo, seen := []point{start}, map[point]bool{}; len(todo) > 0; todo = todo[1:] {
		if p := todo[0]; !seen[p] && open(p) {
			seen[p], cells[p] = true, id
			todo = append(todo, p.Add(point{1, 0}), p.Add(point{-1, 0}), p.Add(point{0, 1}), p.Add(point{0, -1}))
		}
	}
}

// Noise makes the winding regions that rectangles don't, and this size has work for several goroutines.
func TestLargeEditsMatchThePlainWay(t *testing.T) {
	const width, height = 300, 270
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		draft, cells := scenario.NewGrid(width, height, 0).Draft(), map[point]scenario.TerrainID{}
		for range width * height * 45 / 100 {
			p, id := point{random.IntN(width), random.IntN(height)}, []scenario.TerrainID{1, -7, 5000}[random.IntN(3)]
			draft.Set(p, id)
			cells[p] = id
		}
		s := scenario.Scenario{Map: draft.Grid(), Terrains: []scenario.Terrain{{ID: 1}, {ID: -7}}}
		area := scenario.Span(point{random.IntN(40), random.IntN(40)}, point{width - 1 - random.IntN(40), height - 1 - random.IntN(40)})
		by, start := point{random.IntN(81) - 40, random.IntN(81) - 40}, point{150, 130}
		flooded := maps.Clone(cells)
		spread(flooded, start, 9, func(p point) bool { return area.Contains(p) && cells[p] == cells[start] })
		renumbered, _ := s.WithID(scenario.Ref{Kind: scenario.KindTerrain}, 2)
		renumbered, _ = renumbered.WithID(scenario.Ref{Kind: scenario.KindTerrain, Index: 1}, 3)
		from := func(area scenario.Rect, source func(point) point, outside func(point) scenario.TerrainID) func(point) scenario.TerrainID {
			return func(p point) scenario.TerrainID {
				if area.Contains(p) {
					return cells[source(p)]
				}
				return outside(p)
			}
		}
		old, back := func(p point) scenario.TerrainID { return cells[p] }, func(p point) point { return p.Sub(by) }
		for _, c := range []struct {
			name string
			got  scenario.Grid
			want func(point) scenario.TerrainID
		}{
			{"flood", s.Map.Flood(start, area, 9), func(p point) scenario.TerrainID { return flooded[p] }},
			{"mirror", s.Flip(area, scenario.LeftRight).Map, from(area, func(p point) point { return point{area.Min.X + area.Max.X - 1 - p.X, p.Y} }, old)},
			{"flip", s.Flip(area, scenario.TopBottom).Map, from(area, func(p point) point { return point{p.X, area.Min.Y + area.Max.Y - 1 - p.Y} }, old)},
			{"paste", s.Paste(s.Copy(area), area.Min.Add(by)).Map, from(area.Add(by), back, old)},
			{"shift", s.Shift(area, by, 9).Map, from(area.Add(by), back, s.Map.Fill(area, 9).At)},
			{"resize", s.Resize(point{310, 250}, by, 9).Map, from(s.Map.Bounds().Add(by), back, func(point) scenario.TerrainID { return 9 })},
			{"ids", renumbered.Map, func(p point) scenario.TerrainID {
				return map[scenario.TerrainID]scenario.TerrainID{1: 2, -7: 3, 5000: 5000}[cells[p]]
			}},
			{"the first map", s.Map, old},
		} {
			for y, row := range c.got.Rows() {
				for x, got := range row {
					if want := c.want(point{x, y}); got != want {
						t.Fatalf("seed %d, %s: %d, %d holds %d, want %d", seed, c.name, x, y, got, want)
					}
				}
			}
		}
	}
}
