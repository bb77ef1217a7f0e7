package tool

import (
	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
)

// floodPreviewReach keeps the bucket's preview quick on the largest maps.
const floodPreviewReach = 256

// Brush paints along the pointer's path, joining its samples so that a fast stroke has no gaps.
func Brush(c Context, start scenario.Point) Gesture {
	draft, last := c.Scenario.Map.Draft(), start
	return func(to scenario.Point) Outcome {
		c.stroke(draft, last, to)
		last = to
		return c.painted(tr.T("Paint"), draft.Grid(), c.tip(to))
	}
}

// Line paints a straight line as wide as the brush.
func Line(c Context, start scenario.Point) Gesture {
	return func(to scenario.Point) Outcome {
		draft := c.Scenario.Map.Draft()
		c.stroke(draft, start, to)
		return c.painted(tr.T("Draw line"), draft.Grid(), c.tip(to))
	}
}

// Rectangle fills the cells between two corners.
func Rectangle(c Context, start scenario.Point) Gesture {
	return func(to scenario.Point) Outcome {
		area := scenario.Span(start, to)
		return c.painted(tr.T("Draw rectangle"), c.Scenario.Map.Fill(area, c.Terrain), area)
	}
}

// Bucket floods the like cells around the one pressed. Inside the selection, it stays inside.
func Bucket(c Context, start scenario.Point) Gesture {
	within := c.Scenario.Map.Bounds()
	if c.Area.Contains(start) {
		within = c.Area
	}
	if c.Hovering {
		reach := scenario.Point{X: floodPreviewReach, Y: floodPreviewReach}
		within = within.Intersect(scenario.Span(start.Sub(reach), start.Add(reach)))
	}
	outcome := c.painted(tr.T("Bucket fill"), c.Scenario.Map.Flood(start, within, c.Terrain), scenario.Span(start, start))
	return func(scenario.Point) Outcome { return outcome }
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

func (c Context) stroke(draft *scenario.Draft, from, to scenario.Point) {
	for p := range scenario.Line(from, to) {
		c.dab(draft, p)
	}
}

// dab paints a disc, which is a square up to three cells across.
func (c Context) dab(draft *scenario.Draft, at scenario.Point) {
	tip := c.tip(at)
	size := tip.Size().X
	for row := range size {
		inset := 0
		for dy := 2*row + 1 - size; square(2*inset+1-size)+square(dy) > square(size); {
			inset++
		}
		y := tip.Min.Y + row
		draft.Fill(scenario.Rect{Min: scenario.Point{X: tip.Min.X + inset, Y: y}, Max: scenario.Point{X: tip.Max.X - inset, Y: y + 1}}, c.Terrain)
	}
}

func square(n int) int { return n * n }
