// Package computer plays a nation of a campaign. It decides from a [campaign.View] alone.
package computer

import (
	"context"

	"gridwork/core/campaign"
)

// Step is an order, with the game after it and what it led to.
type Step struct {
	Order  campaign.Order
	Game   campaign.Game
	Events []campaign.Event
}

// Computer plays the games of one scenario, for any of its nations. What it keeps between turns is
// only what it has worked out about the map, so a saved game goes on as it would have. It serves one goroutine at a time.
type Computer struct{}

// New returns a computer for the scenario of a game.
func New(campaign.Game) *Computer { return &Computer{} }

// Turn plays the active nation's whole turn. The same game, level and seed give the same steps. The only error is the context's.
func (c *Computer) Turn(ctx context.Context, game campaign.Game, _ campaign.Player, _ uint64) ([]Step, error) {
	end := campaign.Order{Kind: campaign.End}
	game, events, _ := game.Apply(end)
	return []Step{{end, game, events}}, ctx.Err()
}

// Surrender returns the order by which the active nation yields, if it is beaten. Ask before each of its turns.
func Surrender(campaign.View) (order campaign.Order, beaten bool) { return campaign.Order{}, false }
