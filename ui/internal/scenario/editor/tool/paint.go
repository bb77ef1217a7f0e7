package tool

import (
	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/region"
)

// floodPreviewReach keeps the bucket's preview quick on the largest maps.
const floodPreviewReach = 256

// Brush paints along the pointer's path, joining its samples so that a fast stroke has no gaps.
func Brush(c Context, start scenario.Point) Gesture {
	pen, last := c.pen(), start
	return func(to scenario.Point) Outcome {
		pen.stroke(last, to)
		last = to
		return c.painted(tr.T("Paint"), pen.draft.Grid(), c.tip(to))
	}
}

// Line paints a straight line as wide as the brush.
func Line(c Context, start scenario.Point) Gesture {
	return func(to scenario.Point) Outcome {
		pen := c.pen()
		pen.stroke(start, to)
		return c.painted(tr.T("Draw line"), pen.draft.Grid(), c.tip(to))
	}
}

// Rectangle fills the cells between two corners.
func Rectangle(c Context, start scenario.Point) Gesture {
	return func(to scenario.Point) Outcome {
		area := scenario.Span(start, to).Intersect(c.Scenario.Map.Bounds())
		return c.filled(tr.T("Draw rectangle"), region.Rect(area), area)
	}
}

// Bucket floods the like cells around the one pressed. Inside the selection, it stays inside.
func Bucket(c Context, start scenario.Point) Gesture {
	grid, step, cell := c.Scenario.Map, tr.T("Bucket fill"), scenario.Span(start, start)
	within := region.Rect(grid.Bounds())
	if c.Area.Contains(start) {
		within = c.Area
	}
	if c.Hovering {
		reach := scenario.Point{X: floodPreviewReach, Y: floodPreviewReach}
		within = within.Within(scenario.Span(start.Sub(reach), start.Add(reach).Sub(scenario.Point{X: 1, Y: 1})))
	}
	var outcome Outcome
	if within.IsRect() && c.pen().plain() {
		outcome = c.painted(step, grid.Flood(start, within.Bounds(), c.Terrain), cell)
	} else {
		outcome = c.filled(step, region.Patch(grid, within, start), cell)
	}
	return func(scenario.Point) Outcome { return outcome }
}

// filled puts off a large area that must be painted cell by cell.
func (c Context) filled(step string, area region.Region, outline scenario.Rect) Outcome {
	if area.Count() <= MostCellsAtOnce || area.IsRect() && c.pen().plain() {
		return c.painted(step, c.Fill(area), outline)
	}
	outcome := c.painted(step, c.Scenario.Map, outline)
	outcome.later = func() scenario.Scenario { return c.painted(step, c.Fill(area), outline).Scenario }
	return outcome
}

// Eyedropper picks up the terrain under the pointer.
func Eyedropper(c Context, _ scenario.Point) Gesture {
	return func(to scenario.Point) Outcome {
		outcome := c.unchanged(to)
		outcome.Select = terrainAt(c.Scenario, to)
		outcome.Pick = outcome.Select.Kind == scenario.KindTerrain
		return outcome
	}
}

func terrainAt(s scenario.Scenario, p scenario.Point) scenario.Ref {
	if !s.Map.Contains(p) {
		return scenario.Ref{}
	}
	return s.Find(scenario.KindTerrain, int32(s.Map.At(p)))
}

func (c Context) painted(step string, grid scenario.Grid, outline scenario.Rect) Outcome {
	outcome := Outcome{Scenario: c.Scenario, Step: step, Area: c.Area, Outline: outline.Intersect(grid.Bounds())}
	if len(c.Scenario.Terrains) == 0 {
		outcome.Refusal = tr.T("Add a terrain to paint with first.")
	} else {
		outcome.Scenario.Map = grid
	}
	return outcome
}

// tip returns the square round the brush.
func (c Context) tip(at scenario.Point) scenario.Rect {
	size := max(c.BrushSize, 1)
	corner := at.Sub(scenario.Point{X: (size - 1) / 2, Y: (size - 1) / 2})
	return scenario.Rect{Min: corner, Max: corner.Add(scenario.Point{X: size, Y: size})}
}
