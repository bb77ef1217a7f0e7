package tool_test

import (
	"testing"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/ui/internal/scenario/editor/tool"
	"gridwork/ui/internal/scenario/region"
)

func at(x, y int) scenario.Point { return scenario.Point{X: x, Y: y} }

func meadow(side int) tool.Context {
	return tool.Context{Scenario: standard.Blank("", side, side), Terrain: standard.Sea, Nation: scenario.NoOwner, BrushSize: 1}
}

func drag(use tool.Tool, c tool.Context, path ...scenario.Point) (outcome tool.Outcome) {
	gesture := use(c, path[0])
	for _, p := range path {
		outcome = gesture(p)
	}
	return outcome
}

func TestWhatEachToolPaints(t *testing.T) {
	for name, c := range map[string]struct {
		tool  tool.Tool
		size  int
		area  scenario.Rect
		path  []scenario.Point
		cells int
	}{
		"a fast stroke":                 {tool: tool.Brush, path: []scenario.Point{at(0, 0), at(9, 0), at(9, 9)}, cells: 19},
		"a stroke from off the map":     {tool: tool.Brush, path: []scenario.Point{at(-5, 2), at(15, 2)}, cells: 10},
		"a square tip":                  {tool: tool.Brush, size: 3, path: []scenario.Point{at(5, 5)}, cells: 9},
		"a round tip":                   {tool: tool.Brush, size: 5, path: []scenario.Point{at(5, 5)}, cells: 21},
		"a line forgets where it went":  {tool: tool.Line, path: []scenario.Point{at(0, 0), at(9, 9), at(3, 0)}, cells: 4},
		"a rectangle drawn backwards":   {tool: tool.Rectangle, path: []scenario.Point{at(4, 4), at(9, 9), at(2, 1)}, cells: 12},
		"the bucket":                    {tool: tool.Bucket, path: []scenario.Point{at(4, 4)}, cells: 100},
		"the bucket inside a selection": {tool: tool.Bucket, area: scenario.Span(at(3, 3), at(4, 5)), path: []scenario.Point{at(4, 4)}, cells: 6},
		"the bucket off the map":        {tool: tool.Bucket, path: []scenario.Point{at(-1, 4)}},
	} {
		context := meadow(10)
		context.BrushSize, context.Area = c.size, region.Rect(c.area)
		if got := drag(c.tool, context, c.path...).Result().Map.Count(standard.Sea); got != c.cells {
			t.Errorf("%s: %d cells, want %d", name, got, c.cells)
		}
	}
}

func TestSelectClicksMarksAndMoves(t *testing.T) {
	c := meadow(10)
	c.Scenario = drag(tool.Place(scenario.KindCastle), c, at(2, 2)).Result()
	c.Scenario = drag(tool.Place(scenario.KindCastle), c, at(0, 0), at(5, 2)).Result()

	if click := drag(tool.Select, c, at(5, 2)); click.Select != (scenario.Ref{Kind: scenario.KindCastle, Index: 1}) || !click.Result().Same(c.Scenario) {
		t.Errorf("a click selected %v", click.Select)
	}
	if got := drag(tool.Select, c, at(2, 2), at(4, 2), at(5, 2)).Result().Castles[0].At; got != at(4, 2) {
		t.Errorf("a castle dragged onto another is at %v", got)
	}
	c.Hidden = func(scenario.Kind) bool { return true }
	c.Area = drag(tool.Select, c, at(2, 2), at(-3, 1)).Area
	if c.Area.Bounds() != scenario.Span(at(0, 1), at(2, 2)) {
		t.Fatalf("the area is %v", c.Area)
	}
	moved := drag(tool.Select, c, at(1, 1), at(1, 50))
	if moved.Area.Bounds() != scenario.Span(at(0, 8), at(2, 9)) || moved.Result().Castles[0].At != at(2, 9) {
		t.Errorf("the area went to %v and its castle to %v", moved.Area, moved.Result().Castles[0].At)
	}
}

func TestALargeAreaMovesOnlyOnRelease(t *testing.T) {
	c := meadow(700)
	c.Area = region.Rect(scenario.Span(at(0, 0), at(599, 599)))
	c.Scenario.Map = c.Scenario.Map.Fill(c.Area.Bounds(), standard.Sea)
	moved := drag(tool.Select, c, at(0, 0), at(50, 50))
	if !moved.Scenario.Same(c.Scenario) || moved.Result().Map.At(at(649, 649)) != standard.Sea {
		t.Error("it was moved for the preview, or not for the result")
	}
}

func TestADivisionNeedsANation(t *testing.T) {
	c := meadow(10)
	if outcome := drag(tool.Place(scenario.KindDivision), c, at(1, 1)); outcome.Refusal == "" || !outcome.Result().Same(c.Scenario) {
		t.Error("it was placed, or refused without a word")
	}
}
