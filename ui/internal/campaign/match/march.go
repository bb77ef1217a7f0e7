package match

import (
	"context"
	"slices"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/core/scenario/reach"
)

// Marches finds a division's ways to cells that it needs several turns for. They ignore other
// divisions, who will have moved by then. It serves one goroutine.
type Marches struct{ paths *reach.Paths }

// March is a way of several turns.
type March struct {
	Stop   scenario.Point   // where this turn's part of it ends
	Onward []scenario.Point // from there
	Turns  int
}

// MarchesOf returns those of a division.
func MarchesOf(game campaign.Game, d campaign.Division) Marches {
	s := game.Scenario()
	s.Nations = []scenario.Nation{{Divisions: []scenario.Division{{At: d.At, TroopType: s.TroopTypes[d.TroopType].ID}}}}
	return Marches{reach.PathsOf(s, scenario.Ref{Kind: scenario.KindDivision})}
}

// To returns the quickest way to a cell, if there is one whose start is among the division's moves.
func (m Marches) To(goal scenario.Point, moves []scenario.Point) (March, bool) {
	path, _, _ := m.paths.To(context.Background(), goal) // only a context can fail it
	for i, step := range slices.Backward(path) {
		if step.Turn == 1 && slices.Contains(moves, step.At) {
			march := March{Stop: step.At, Turns: path[len(path)-1].Turn}
			for _, next := range path[i:] {
				march.Onward = append(march.Onward, next.At)
			}
			return march, true
		}
	}
	return March{}, false
}
