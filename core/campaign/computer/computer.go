// Package computer plays a nation of a campaign. It decides from a [campaign.View] alone.
//
// A turn is planned by the list of behaviours in planner.go. The levels differ by their doctrines.
package computer

import (
	"context"
	"slices"

	"gridwork/core/campaign"
)

var endTurn = campaign.Order{Kind: campaign.End}

// Step is an order, with the game after it and what it led to.
type Step struct {
	Order  campaign.Order
	Game   campaign.Game
	Events []campaign.Event
}

// Computer plays the games of one scenario, for any of its nations. What it keeps between turns is
// only what it has worked out about the map, so a saved game goes on as it would have. It serves one goroutine at a time.
type Computer struct {
	atlas   *atlas
	threats *threatMap
	gauge   gauge
}

// New returns a computer for the scenario of a game.
func New(game campaign.Game) *Computer {
	return &Computer{atlas: newAtlas(game), threats: newThreatMap(game.Scenario().Map), gauge: newGauge(game)}
}

// Turn plays the active nation's whole turn. The same game, level and seed give the same steps. The only error is the context's.
func (c *Computer) Turn(ctx context.Context, game campaign.Game, level campaign.Player, seed uint64) ([]Step, error) {
	steps := c.play(ctx, game, doctrineOf(level), seed)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return steps, nil
}

// play plans on what the active nation sees, carries the plan out, and plans again after a surprise.
func (c *Computer) play(ctx context.Context, game campaign.Game, d doctrine, seed uint64) (steps []Step) {
	for nation, turn := game.Active(), game.Turn(); isToMove(game, nation) && game.Turn() == turn; {
		for _, order := range c.plan(ctx, game.View(nation), d, seed) {
			next, events, err := game.Apply(order)
			if err != nil { // a hidden enemy is in the way
				continue
			}
			game, steps = next, append(steps, Step{order, next, events})
			if slices.ContainsFunc(events, isSurprise) || !isToMove(game, nation) {
				break
			}
		}
	}
	return steps
}

func isToMove(game campaign.Game, nation campaign.NationID) bool {
	_, over := game.Result()
	return !over && game.Active() == nation
}

// isSurprise reports whether an event shows what a plan did not know.
func isSurprise(e campaign.Event) bool {
	return e.Kind == campaign.Ambushed || e.Kind == campaign.Spotted
}

// plan returns the rest of the viewer's turn, up to its end.
func (c *Computer) plan(ctx context.Context, view campaign.View, d doctrine, seed uint64) []campaign.Order {
	best := c.newPlanner(ctx, view, d, seed)
	best.run()
	if d.foresees && best.inContact() && best.effort <= mostEffort {
		best = c.reconsider(best, view, seed)
	}
	return append(best.orders, endTurn)
}
