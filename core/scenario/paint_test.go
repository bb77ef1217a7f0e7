package scenario_test

import (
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
