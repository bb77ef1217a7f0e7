package console

import (
	"context"
	"slices"

	"gridwork/core/campaign"
	"gridwork/core/campaign/computer"
	"gridwork/fileio"
	"gridwork/ui/internal/campaign/match"
	"gridwork/ui/internal/campaign/text"
)

type campaignGame struct {
	*screen
	ctx      context.Context
	match    match.Match
	undoable []match.Match
	computer *computer.Computer
	viewer   match.Viewer
}

func newCampaignGame(ctx context.Context, s *screen, document fileio.Campaign) *campaignGame {
	g := &campaignGame{screen: s, ctx: ctx, match: match.Resume(document), computer: computer.New(document.Game)}
	g.viewer = match.Viewer(g.match.People()[0])
	return g
}

// PlayCampaign plays a campaign that has at least one person in it.
func PlayCampaign(ctx context.Context, t Terminal, document fileio.Campaign) error {
	g := newCampaignGame(ctx, newScreen(t), document)
	if err := g.letOthersMove(); err != nil {
		return err
	}
	g.printPosition()
	g.say("Type help for the orders.")
	return g.play(g.rules())
}

func (g *campaignGame) rules() rules {
	return rules{
		moveHelp: orderHelp(), move: g.order,
		commands: []command{
			{name: "map", help: "show the map and the armies", run: func(string) error { g.printPosition(); return nil }},
			{name: "look", argument: "ID", help: "show a division's moves, and the forecast of each attack", run: g.look},
			{name: "generals", help: "list your generals, those to be won over, and the troop types", run: func(string) error { g.printGenerals(); return nil }},
			{name: "undo", help: "take back an order of this turn", run: g.undo},
			{name: "resign", help: "give up", run: func(string) error { return g.carryOut(g.match.Resignation()) }},
			{name: "save", argument: "FILE", help: "save the game", run: func(path string) error { return g.save(path, g.match.Document()) }},
		},
	}
}

func (g *campaignGame) seen() campaign.Game { return g.viewer.Sees(g.match.Game) }

func (g *campaignGame) order(line string) error {
	order, err := parseOrder(g.match.Game.Scenario(), line)
	if err != nil {
		return err
	}
	return g.carryOut(order)
}

func (g *campaignGame) carryOut(order campaign.Order) error {
	step, err := g.match.Apply(order)
	if g.match.Over() {
		err = campaign.GameOver
	}
	if err != nil {
		return reply("%s", text.Refusal(err))
	}
	g.undoable = append(g.undoable, g.match)
	g.take(step)
	endsTurn := order.Kind == campaign.End || step.After.Game.Active() != step.Before.Game.Active() || g.match.Over()
	if endsTurn || step.Reveals() {
		g.undoable = nil
	}
	if !endsTurn {
		if order.Kind == campaign.Move {
			moved := step.Events[0]
			g.say("Division %d has come to %d %d.", moved.Division, moved.At.X, moved.At.Y)
			g.printStrikes(order.Division)
		}
		return nil
	}
	if err := g.letOthersMove(); err != nil {
		return err
	}
	g.printPosition()
	return nil
}

func (g *campaignGame) take(steps ...match.Step) {
	for _, step := range steps {
		g.match = step.After
		for _, line := range step.Lines(g.viewer) {
			g.say("%s", line.Text)
		}
	}
}

// letOthersMove plays the computer's turns. An offer to yield is accepted, as nothing here asks questions.
func (g *campaignGame) letOthersMove() error {
	for !g.match.Over() && g.match.Player() != campaign.Person {
		game := g.match.Game
		if order, beaten := computer.Surrender(game.View(game.Active())); beaten {
			step, err := g.match.Apply(order)
			if err != nil {
				return err
			}
			g.take(step)
			continue
		}
		turn, err := g.computer.Turn(g.ctx, game, g.match.Player(), g.match.Seed)
		if err != nil {
			return err
		}
		g.take(g.match.Follow(turn)...)
	}
	if active := g.match.Game.Active(); slices.Contains(g.match.People(), active) {
		g.viewer = match.Viewer(active)
	}
	return nil
}

func (g *campaignGame) undo(string) error {
	last := len(g.undoable) - 1
	if last < 0 {
		return reply("There is nothing in this turn to take back. An ambush that is sprung stays sprung.")
	}
	g.match, g.undoable = g.undoable[last], g.undoable[:last]
	g.say("Taken back.")
	return nil
}
