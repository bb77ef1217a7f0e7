package tool

import (
	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/field"
)

// Select shows what is on a cell. A drag moves the selected area if it starts there, or else the
// castle or division that it starts on, or else selects a new area.
func Select(c Context, start scenario.Point) Gesture {
	piece := c.pieceAt(start)
	var drag Gesture
	switch {
	case c.Area.Contains(start):
		drag = moveArea(c, start)
	case piece.Kind != scenario.KindNone:
		drag = movePiece(c, piece)
	default:
		drag = markArea(c, start)
	}
	dragged := false
	return func(to scenario.Point) Outcome {
		dragged = dragged || to != start
		if dragged {
			return drag(to)
		}
		click := c.unchanged(start)
		click.Area, click.Select = scenario.Rect{}, piece
		if piece.Kind == scenario.KindNone {
			click.Select = terrainAt(c.Scenario, start)
		}
		return click
	}
}

// pieceAt returns the topmost piece that can be seen on a cell.
func (c Context) pieceAt(p scenario.Point) scenario.Ref {
	for _, kind := range [...]scenario.Kind{scenario.KindDivision, scenario.KindCastle} {
		if ref := c.Scenario.PieceAt(kind, p); ref.Kind == kind && (c.Hidden == nil || !c.Hidden(kind)) {
			return ref
		}
	}
	return scenario.Ref{}
}

func markArea(c Context, start scenario.Point) Gesture {
	return func(to scenario.Point) Outcome {
		return Outcome{Scenario: c.Scenario, Area: scenario.Span(start, to).Intersect(c.Scenario.Map.Bounds())}
	}
}

// moveArea keeps the whole area on the map, so that no cell or piece is lost over the edge.
func moveArea(c Context, start scenario.Point) Gesture {
	corners := c.Scenario.Map.Bounds()
	corners.Max = corners.Max.Sub(c.Area.Size()).Add(scenario.Point{X: 1, Y: 1})
	behind := c.Scenario.Map.Surroundings(c.Area, c.Terrain)
	return func(to scenario.Point) Outcome {
		by := corners.Nearest(c.Area.Min.Add(to.Sub(start))).Sub(c.Area.Min)
		return c.areaEdit(tr.T("Move selection"), c.Area.Add(by), func() scenario.Scenario { return c.Scenario.Shift(c.Area, by, behind) })
	}
}

// movePiece leaves the piece on the last free cell that it was dragged over.
func movePiece(c Context, piece scenario.Ref) Gesture {
	outcome := Outcome{Scenario: c.Scenario, Step: tr.F("Move %s", field.Mention(c.Scenario, piece)), Select: piece}
	return func(to scenario.Point) Outcome {
		to = c.Scenario.Map.Bounds().Nearest(to)
		if other := c.Scenario.PieceAt(piece.Kind, to); other == piece || other.Kind == scenario.KindNone {
			outcome.Scenario, outcome.Outline = c.Scenario.WithPlace(piece, to), scenario.Span(to, to)
		}
		return outcome
	}
}

// Stamp returns a tool that lays down a copied area, centred on the pointer.
func Stamp(clip scenario.Scenario) Tool {
	size := clip.Map.Bounds().Size()
	return func(c Context, _ scenario.Point) Gesture {
		return func(to scenario.Point) Outcome {
			corner := to.Sub(scenario.Point{X: (size.X - 1) / 2, Y: (size.Y - 1) / 2})
			area := clip.Map.Bounds().Add(corner).Intersect(c.Scenario.Map.Bounds())
			if area.Empty() {
				return c.unchanged(to)
			}
			return c.areaEdit(tr.T("Paste"), area, func() scenario.Scenario { return c.Scenario.Paste(clip, corner) })
		}
	}
}
