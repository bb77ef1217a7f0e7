package console

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/core/scenario/reach"
	"gridwork/fileio"
	"gridwork/ui/internal/campaign/match"
	"gridwork/ui/internal/campaign/text"
)

// PrintCampaign prints a saved campaign. It gives away no ambush, since a player may be reading.
func PrintCampaign(w io.Writer, document fileio.Campaign) error {
	m := match.Match{Game: document.Game, Players: document.Players}
	g := campaignGame{screen: newScreen(Terminal{Out: w}), match: m, viewer: m.Onlooker()}
	g.say("%s", document.Game.Scenario().Title)
	g.printPosition()
	return g.failed
}

func (g *campaignGame) printPosition() {
	game := g.seen()
	g.printMap(game)
	for i := range game.Scenario().Nations {
		g.printNation(game, campaign.NationID(i))
	}
	g.printCastles(game, campaign.NoNation, "Free castles")
	if s, ok := g.match.Summary(game.Active()); ok && g.viewer.Is(game.Active()) {
		g.say("Income: %d money and %d food. Eaten: %d. Soldiers lost: %d, and deserted: %d. The enemy lost %d.",
			s.Money, s.Food, s.Eaten, s.Lost, s.Deserted, s.Felled)
	}
	switch _, over := game.Result(); {
	case over:
		g.say("%s", text.Result(game))
	case g.match.Over():
		g.say("The game is lost.")
	default:
		g.say("%s. %s to move.", text.Turn(game), text.Nation(game, game.Active()))
	}
}

// printMap gives a cell two characters, so that a division shows as its id.
func (g *campaignGame) printMap(game campaign.Game) {
	s := game.Scenario()
	var line strings.Builder
	passable := reach.Passable(s)
	for x := 0; x < s.Map.Width(); x += 2 {
		fmt.Fprintf(&line, "%-4d", x)
	}
	fmt.Fprintln(g, "    "+g.paint(faint, strings.TrimSpace(line.String())))
	for y := range s.Map.Height() {
		line.Reset()
		for x := range s.Map.Width() {
			line.WriteString(g.cellSign(game, scenario.Point{X: x, Y: y}, passable))
		}
		fmt.Fprintln(g, g.paint(faint, fmt.Sprintf("%3d ", y))+strings.TrimRight(line.String(), " "))
	}
	g.say(`. open   : slow   " cover   ~ closed   [] castle   a number is a division's id`)
}

func (g *campaignGame) cellSign(game campaign.Game, at scenario.Point, passable func(int32) bool) string {
	side := func(nation campaign.NationID) style {
		switch {
		case g.viewer.Is(nation):
			return cyan
		case nation == campaign.NoNation:
			return bold
		}
		return red
	}
	if d, ok := game.DivisionAt(at); ok {
		return g.paint(side(d.Nation), fmt.Sprintf("%-2d", d.ID%100))
	}
	if c, ok := game.CastleAt(at); ok {
		return g.paint(side(c.Owner), "[]")
	}
	switch cost := game.EntryCost(at); {
	case !passable(cost):
		return "~ "
	case game.HasCover(at):
		return `" `
	case cost > 1:
		return ": "
	}
	return ". "
}

func (g *campaignGame) printNation(game campaign.Game, nation campaign.NationID) {
	heading := fmt.Sprintf("%s (nation %d, %s)", text.Nation(game, nation), nation, g.match.Players[nation])
	if game.Fallen(nation) {
		g.say("%s has fallen", heading)
		return
	}
	g.printCastles(game, nation, fmt.Sprintf("%s, money %d", heading, game.Treasury(nation)))
	for d := range game.Divisions() {
		if d.Nation == nation {
			g.say("  %s", describeDivision(game, d))
		}
	}
}

func (g *campaignGame) printCastles(game campaign.Game, owner campaign.NationID, heading string) {
	var lines []string
	for c := range game.Castles() {
		if c.Owner == owner {
			site := game.Scenario().Castles[c.ID]
			left, whole := game.Walls(c)
			lines = append(lines, fmt.Sprintf("castle %d %s at %d %d: walls %d/%d, food %d", site.ID, site.Name, site.At.X, site.At.Y, left, whole, c.Food))
		}
	}
	if owner != campaign.NoNation || lines != nil {
		g.say("%s", heading)
	}
	for _, line := range lines {
		g.say("  %s", line)
	}
}

func describeDivision(game campaign.Game, d campaign.Division) string {
	line := fmt.Sprintf("%d %s at %d %d: %d %s, training %d, food for %d turns",
		d.ID, d.Name, d.At.X, d.At.Y, d.Soldiers, text.Troops(game, d.TroopType), d.Training, d.Food/game.Ration(d))
	if game.HasKing(d) {
		line += ", king"
	}
	switch {
	case d.Hidden:
		line += ", hidden"
	case d.Acted:
		line += ", has acted"
	case d.Moved:
		line += ", has moved"
	}
	return line
}

func (g *campaignGame) look(argument string) error {
	game := g.seen()
	id, _ := strconv.ParseInt(argument, 10, 32) // no division has the id 0
	d, ok := game.Division(campaign.DivisionID(id))
	if !ok {
		return reply("No division with that id is to be seen.")
	}
	g.say("%s", describeDivision(game, d))
	rows := map[int][]int{}
	for _, at := range match.OptionsOf(game, d).Moves {
		rows[at.Y] = append(rows[at.Y], at.X)
	}
	for _, y := range slices.Sorted(maps.Keys(rows)) {
		g.say("  can move to y %d, x %v", y, slices.Sorted(slices.Values(rows[y])))
	}
	g.printStrikes(d.ID)
	return nil
}

func (g *campaignGame) printStrikes(id campaign.DivisionID) {
	game := g.seen()
	d, ok := game.Division(id)
	if !ok {
		return
	}
	strikes := match.OptionsOf(game, d).Strikes
	for _, s := range strikes {
		g.say("  from %d %d it can attack %s at %d %d: they lose %d of %d, and it loses %d",
			s.From.X, s.From.Y, s.Target.Name, s.Target.At.X, s.Target.At.Y, s.Forecast.Dealt, s.Target.Soldiers, s.Forecast.Taken)
	}
}

func (g *campaignGame) printGenerals() {
	game := g.seen()
	s := game.Scenario()
	list := func(post string, generals ...campaign.GeneralID) {
		for _, id := range generals {
			x := s.Generals[id]
			g.say("general %d %s, %s: politics %d, strategy %d, command %d, strength %d, charisma %d",
				x.ID, x.Name, post, x.Politics, x.Strategy, x.Command, x.Strength, x.Charisma)
		}
	}
	for d := range game.Divisions() {
		if g.viewer.Is(d.Nation) {
			list(fmt.Sprintf("with division %d", d.ID), d.Generals...)
		}
	}
	for c := range game.Castles() {
		if g.viewer.Is(c.Owner) {
			list("in "+text.Castle(game, c.ID), c.Generals...)
		}
	}
	for _, p := range game.Prospects() {
		if p.Captor == campaign.NoNation {
			list("free", p.General)
		} else if g.viewer.Is(p.Captor) {
			list("captive", p.General)
		}
	}
	for i, t := range s.TroopTypes {
		g.say("troops %d %s: move %d, attack %d, range %d, defence %d, %d money for %d soldiers", t.ID, t.Name, t.Move, t.Attack,
			t.AttackRange, t.Defence, game.Price(campaign.TroopTypeID(i), game.TypicalSoldiers()), game.TypicalSoldiers())
	}
}
