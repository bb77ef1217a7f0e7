// Package playtest lets the computer play a scenario many times, and sums up what happened. It imports no Fyne.
package playtest

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"gridwork/core/campaign"
	"gridwork/core/campaign/computer"
)

// Options say what to play.
type Options struct {
	Games  int               // at least 1
	Levels []campaign.Player // by nation
	Seed   uint64
	Jobs   int // how many games are played at once, which changes nothing in the report
}

// Game is one game of a play-test. With the levels, First and Seed are enough to play it again.
type Game struct {
	First campaign.NationID
	Seed  uint64

	Winner      campaign.NationID // NoNation for a draw
	FirstToFall campaign.NationID // NoNation if none fell
	Turns       int
	AtLimit     bool
}

// Run plays the games. It calls played after each, from any goroutine. The only error is the context's.
func Run(ctx context.Context, opening campaign.Game, o Options, played func()) (Report, error) {
	report := newReport(opening, o)
	var (
		workers sync.WaitGroup
		adding  sync.Mutex
		taken   atomic.Int64
	)
	for range min(max(o.Jobs, 1), o.Games) {
		workers.Go(func() {
			player := computer.New(opening)
			for i := int(taken.Add(1)) - 1; i < o.Games; i = int(taken.Add(1)) - 1 {
				t, err := report.play(ctx, player, &report.Games[i])
				if err != nil {
					return
				}
				adding.Lock()
				report.add(t)
				adding.Unlock()
				played()
			}
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return Report{}, err
	}
	return report, nil
}

// schedule gives the first move to each nation in turn, since to have it is an advantage.
func schedule(sides []campaign.NationID, o Options) []Game {
	games, seeds := make([]Game, o.Games), rand.NewPCG(o.Seed, 0)
	for i := range games {
		games[i] = Game{First: sides[i%len(sides)], Seed: seeds.Uint64() >> 32, FirstToFall: campaign.NoNation}
	}
	return games
}

// Start returns the position from which a game was played.
func (r *Report) Start(g Game) campaign.Game { return r.Opening.Restart(g.First) }

// play fills in a game's result, and returns the rest of what happened in it.
func (r *Report) play(ctx context.Context, player *computer.Computer, g *Game) (tally, error) {
	game, t := r.Start(*g), newTally(r.Opening)
	for over := false; !over; g.Winner, over = game.Result() {
		steps, err := turn(ctx, player, game, r.Levels[game.Active()], g.Seed)
		if err != nil {
			return tally{}, err
		}
		for _, step := range steps {
			t.note(game, step)
			for _, e := range step.Events {
				if e.Kind == campaign.Fell && g.FirstToFall == campaign.NoNation {
					g.FirstToFall = e.Nation
				}
			}
			game = step.Game
		}
	}
	g.Turns, g.AtLimit = game.Turn(), len(standing(game)) > 1
	return t, nil
}

func turn(ctx context.Context, player *computer.Computer, game campaign.Game, level campaign.Player, seed uint64) ([]computer.Step, error) {
	order, beaten := computer.Surrender(game.View(game.Active()))
	if !beaten {
		return player.Turn(ctx, game, level, seed)
	}
	next, events, _ := game.Apply(order) // a nation can always yield to one that it sees
	return []computer.Step{{Order: order, Game: next, Events: events}}, nil
}

func standing(game campaign.Game) (nations []campaign.NationID) {
	for nation := range campaign.NationID(len(game.Scenario().Nations)) {
		if !game.Fallen(nation) {
			nations = append(nations, nation)
		}
	}
	return nations
}
