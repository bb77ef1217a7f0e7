package scenario_test

import (
	"maps"
	"testing"

	"pgregory.net/rapid"

	"gridwork/core/scenario"
)

func TestDraftsNeverChangeEarlierGrids(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 600).Draw(t, "width"), rapid.IntRange(1, 40).Draw(t, "height")
		draft := scenario.NewGrid(width, height, 0).Draft()
		painted := map[scenario.Point]scenario.TerrainID{}
		kept := map[scenario.Grid]map[scenario.Point]scenario.TerrainID{}
		for range 4 {
			for range 10 {
				p := scenario.Point{X: rapid.IntRange(-1, width).Draw(t, "x"), Y: rapid.IntRange(-1, height).Draw(t, "y")}
				painted[p] = scenario.TerrainID(rapid.Int32().Draw(t, "id"))
				draft.Set(p, painted[p])
			}
			kept[draft.Grid()] = maps.Clone(painted)
		}
		for grid, want := range kept {
			for y, row := range grid.Rows() {
				for x, id := range row {
					if p := (scenario.Point{X: x, Y: y}); id != want[p] || grid.At(p) != id {
						t.Fatalf("%v holds %d, want %d", p, id, want[p])
					}
				}
			}
		}
	})
}

func TestEqualIgnoresCellsPastTheEdge(t *testing.T) {
	draft := scenario.NewGrid(1, 1, 5).Draft()
	if draft.Grid().Equal(scenario.NewGrid(1, 1, 7)) {
		t.Error("maps of different terrain are equal")
	}
	draft.Set(scenario.Point{}, 7)
	if !draft.Grid().Equal(scenario.NewGrid(1, 1, 7)) {
		t.Error("maps with the same single cell differ")
	}
}
