package tool

import (
	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/field"
)

// Place returns the tool that puts a castle or a division of the chosen nation on the map.
// Pressed on one that is there already, it drags that one.
func Place(kind scenario.Kind) Tool {
	return func(c Context, start scenario.Point) Gesture {
		if existing := c.Scenario.PieceAt(kind, start); existing.Kind == kind {
			return movePiece(c, existing)
		}
		outcome := c.unchanged(start)
		if c.Scenario.Map.Contains(start) {
			outcome = c.add(kind, start)
		}
		if outcome.Select.Kind != kind {
			return func(scenario.Point) Outcome { return outcome }
		}
		c.Scenario = outcome.Scenario
		drag := movePiece(c, outcome.Select)
		return func(to scenario.Point) Outcome {
			placed := drag(to)
			placed.Step = outcome.Step
			return placed
		}
	}
}

func (c Context) add(kind scenario.Kind, at scenario.Point) Outcome {
	outcome := c.unchanged(at)
	var err error
	outcome.Scenario, outcome.Select, err = field.Add(c.Scenario, kind, at, c.Nation)
	if err != nil {
		outcome.Refusal = err.Error()
	} else {
		outcome.Step = tr.F("Place %s", outcome.Scenario.Name(outcome.Select))
	}
	return outcome
}
