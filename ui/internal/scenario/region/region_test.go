package region_test

import (
	"testing"

	"pgregory.net/rapid"

	"gridwork/core/scenario"
	"gridwork/ui/internal/scenario/region"
)

func at(x, y int) scenario.Point { return scenario.Point{X: x, Y: y} }

func TestARegionHasTheCellsThatASetWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cell := func() scenario.Point {
			return at(rapid.IntRange(-70, 140).Draw(t, "x"), rapid.IntRange(-2, 4).Draw(t, "y"))
		}
		r, want := region.Region{}, map[scenario.Point]bool{}
		for range rapid.IntRange(1, 6).Draw(t, "steps") {
			rect, adding := scenario.Span(cell(), cell()), rapid.Bool().Draw(t, "adding")
			if adding {
				r = r.Union(region.Rect(rect))
			} else {
				r = r.Subtract(region.Rect(rect))
			}
			for p := range cellsOf(region.Rect(rect)) {
				want[p] = adding
			}
		}
		by, limit, count := cell(), scenario.Span(cell(), cell()), 0
		r = r.Within(limit).Add(by)
		got := cellsOf(r)
		for p, in := range want {
			in = in && limit.Contains(p)
			if in {
				count++
			}
			if r.Contains(p.Add(by)) != in || got[p.Add(by)] != in {
				t.Fatalf("%v should be in the region: %v", p, in)
			}
		}
		if r.Count() != count || len(got) != count || r.Empty() != (count == 0) {
			t.Fatalf("it counts %d cells and yields %d, want %d", r.Count(), len(got), count)
		}
	})
}

func cellsOf(r region.Region) map[scenario.Point]bool {
	cells := map[scenario.Point]bool{}
	for run := range r.Runs() {
		for p := run.Min; p.X < run.Max.X; p.X++ {
			cells[p] = true
		}
	}
	return cells
}

func TestShapes(t *testing.T) {
	grid := scenario.NewGrid(10, 10, 1).Fill(scenario.Span(at(4, 0), at(4, 9)), 2)
	whole := region.Rect(grid.Bounds())
	for name, c := range map[string]struct {
		got  region.Region
		want int
	}{
		"a terrain":                {region.OfTerrain(grid, grid.Bounds(), 1), 90},
		"a patch":                  {region.Patch(grid, whole, at(0, 0)), 40},
		"a patch behind a gap":     {region.Patch(grid, whole.Subtract(region.Rect(region.Run(0, 4, 3))), at(0, 0)), 12},
		"a patch off the map":      {region.Patch(grid, whole, at(-1, 0)), 0},
		"a polygon":                {region.Polygon([]scenario.Point{at(0, 0), at(6, 0), at(6, 2), at(2, 2), at(2, 6), at(0, 6)}, grid.Bounds()), 33},
		"a polygon round the map":  {region.Polygon([]scenario.Point{at(-5, -5), at(15, -5), at(15, 15), at(-5, 15)}, grid.Bounds()), 100},
		"a polygon of just a cell": {region.Polygon([]scenario.Point{at(3, 3)}, grid.Bounds()), 1},
	} {
		if c.got.Count() != c.want {
			t.Errorf("%s has %d cells, want %d", name, c.got.Count(), c.want)
		}
	}
	if got := region.Patch(grid, whole, at(0, 0)); got != region.Rect(scenario.Span(at(0, 0), at(3, 9))) {
		t.Errorf("a patch that is a rectangle is %v", got)
	}
}
