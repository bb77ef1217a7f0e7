package tool

import (
	"gridwork/core/scenario"
	"gridwork/ui/internal/scenario/region"
)

// Combine is what newly marked cells do to the selection.
type Combine uint8

// The ways to combine.
const (
	Replace Combine = iota
	Add
	Subtract
)

// Apply returns the selection afterwards.
func (c Combine) Apply(selected, marked region.Region) region.Region {
	switch c {
	case Add:
		return selected.Union(marked)
	case Subtract:
		return selected.Subtract(marked)
	default:
		return marked
	}
}

func (c Context) marked(cells region.Region, outline scenario.Rect) Outcome {
	return Outcome{Scenario: c.Scenario, Area: c.Combine.Apply(c.Area, cells), Outline: outline.Intersect(c.Scenario.Map.Bounds())}
}

func markRectangle(c Context, start scenario.Point) Gesture {
	return func(to scenario.Point) Outcome {
		cells := scenario.Span(start, to).Intersect(c.Scenario.Map.Bounds())
		return c.marked(region.Rect(cells), cells)
	}
}

// Wand selects the like cells that are joined to the one pressed.
func Wand(c Context, start scenario.Point) Gesture {
	outcome := c.unchanged(start)
	if grid := c.Scenario.Map; !c.Hovering {
		outcome = c.marked(region.Patch(grid, region.Rect(grid.Bounds()), start), outcome.Outline)
	}
	return func(scenario.Point) Outcome { return outcome }
}

// Lasso selects what the pointer's path goes round.
func Lasso(c Context, _ scenario.Point) Gesture {
	var path []scenario.Point
	return func(to scenario.Point) Outcome {
		if c.Hovering {
			return c.unchanged(to)
		}
		path = append(path, to)
		return c.marked(region.Polygon(path, c.Scenario.Map.Bounds()), scenario.Span(to, to))
	}
}
