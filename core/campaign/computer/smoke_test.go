package computer

import (
	"testing"
	"time"

	"gridwork/core/campaign"
	"gridwork/core/scenario/generate"
)

func TestGamesEnd(t *testing.T) {
	for seed := range uint64(10) {
		s, _ := generate.Scenario(t.Context(), generate.Options{Width: 40, Height: 30, Nations: 2, Seed: seed})
		game, _ := campaign.New(s)
		c, start := New(game), time.Now()
		for isToMove(game, game.Active()) {
			steps, err := c.Turn(t.Context(), game, campaign.Veteran, seed)
			if err != nil {
				t.Fatal(err)
			}
			game = steps[len(steps)-1].Game
		}
		t.Log(game.Turn(), game.TurnLimit(), game.Standings(), time.Since(start))
	}
}
