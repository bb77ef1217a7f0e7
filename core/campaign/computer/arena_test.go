package computer

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/core/scenario/generate"
	"gridwork/core/scenario/standard"
)

var (
	gamesFlag = flag.Int("games", 0, "how many games a match has, for figures; the default is a few")
	seedFlag  = flag.Uint64("from", 1_000_000, "the first seed of a match; the doctrines were tuned on those below 100,000")
)

func gamesOr(few int) int {
	if *gamesFlag > 0 {
		return *gamesFlag
	}
	return few
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// player plays one turn.
type player func(c *Computer, game campaign.Game, seed uint64) []Step

// playing yields when it is beaten, as in a play-test.
func playing(level campaign.Player) player {
	return func(c *Computer, game campaign.Game, seed uint64) []Step {
		if order, beaten := Surrender(game.View(game.Active())); beaten {
			return []Step{step(game, order)}
		}
		return stubborn(level)(c, game, seed)
	}
}

func stubborn(level campaign.Player) player {
	return func(c *Computer, game campaign.Game, seed uint64) []Step {
		return must(c.Turn(context.Background(), game, level, seed))
	}
}

func passing(_ *Computer, game campaign.Game, _ uint64) []Step {
	return []Step{step(game, campaign.Order{Kind: campaign.End})}
}

func step(game campaign.Game, order campaign.Order) Step {
	next, events, err := game.Apply(order)
	return Step{order, must(next, err), events}
}

// playOut plays a game to its end. The players take the nations in turn, and watch may be nil.
func playOut(game campaign.Game, seed uint64, watch func(Step), players ...player) campaign.Game {
	for c := New(game); isToMove(game, game.Active()); {
		for _, s := range players[int(game.Active())%len(players)](c, game, seed) {
			game = s.Game
			if watch != nil {
				watch(s)
			}
		}
	}
	return game
}

func ranToTheLimit(game campaign.Game) bool { return !game.Fallen(0) && !game.Fallen(1) }

// score is one side's result in a match.
type score struct{ games, wins, atLimit, turns int }

func (s *score) add(end campaign.Game, side campaign.NationID) {
	s.games, s.turns = s.games+1, s.turns+end.Turn()
	if winner, _ := end.Result(); winner == side {
		s.wins++
	}
	if ranToTheLimit(end) {
		s.atLimit++
	}
}

func (s score) share() int { return 100 * s.wins / s.games }

func (s score) String() string {
	return fmt.Sprintf("won %d of %d (%d%%), %d at the limit, %d turns on average", s.wins, s.games, s.share(), s.atLimit, s.turns/s.games)
}

// generated returns a map for two, whose size and shape vary with the seed.
func generated(seed uint64) campaign.Game {
	sizes := []scenario.Point{{X: 24, Y: 18}, {X: 32, Y: 24}, {X: 40, Y: 30}, {X: 48, Y: 32}, {X: 64, Y: 48}}
	size := sizes[seed%uint64(len(sizes))]
	options := generate.Options{Width: size.X, Height: size.Y, Nations: 2, Shape: generate.Shape(seed % 3), Seed: seed}
	return must(campaign.New(must(generate.Scenario(context.Background(), options))))
}

// match plays each generated map twice, with the sides swapped, and returns the first player's score.
func match(games int, first, second player) (s score) {
	for i := range games / 2 {
		seed := *seedFlag + uint64(i)
		game := generated(seed).Restart(campaign.NationID(i % 2))
		s.add(playOut(game, seed, nil, first, second), 0)
		s.add(playOut(game, seed, nil, second, first), 1)
	}
	return s
}

// mirror describes a fair map: each side has three divisions, five generals and two or three castles.
type mirror struct {
	name                 string
	size                 scenario.Point
	turned               bool // the halves match through the centre, not left to right
	rough                int  // percent of the ground
	castles, freeCastles []scenario.Point
	kingAtHome           bool
}

var mirrors = []mirror{
	{name: "plain", size: scenario.Point{X: 30, Y: 15}, castles: []scenario.Point{{X: 3, Y: 7}, {X: 8, Y: 3}}, freeCastles: []scenario.Point{{X: 10, Y: 12}}},
	{name: "wooded", size: scenario.Point{X: 32, Y: 20}, turned: true, rough: 25, castles: []scenario.Point{{X: 4, Y: 5}, {X: 7, Y: 15}}, freeCastles: []scenario.Point{{X: 13, Y: 9}}},
	{name: "narrow", size: scenario.Point{X: 25, Y: 13}, rough: 15, castles: []scenario.Point{{X: 3, Y: 3}, {X: 4, Y: 10}}, kingAtHome: true},
	{name: "wide", size: scenario.Point{X: 40, Y: 24}, turned: true, rough: 20, castles: []scenario.Point{{X: 4, Y: 12}, {X: 11, Y: 5}, {X: 12, Y: 19}}},
	{name: "prize", size: scenario.Point{X: 29, Y: 17}, rough: 10, castles: []scenario.Point{{X: 3, Y: 8}, {X: 7, Y: 13}}, freeCastles: []scenario.Point{{X: 14, Y: 4}}},
}

func (m mirror) image(side int, at scenario.Point) scenario.Point {
	switch {
	case side == 0:
		return at
	case m.turned:
		return scenario.Point{X: m.size.X - 1 - at.X, Y: m.size.Y - 1 - at.Y}
	}
	return scenario.Point{X: m.size.X - 1 - at.X, Y: at.Y}
}

func (m mirror) scenario() scenario.Scenario {
	s, random := standard.Blank(m.name, m.size.X, m.size.Y), rand.New(rand.NewPCG(1, uint64(m.size.X)))
	draft := s.Map.Draft()
	for range m.size.X * m.size.Y * m.rough / 200 {
		at := scenario.Point{X: random.IntN(m.size.X), Y: random.IntN(m.size.Y)}
		ground := []scenario.TerrainID{[]scenario.TerrainID{standard.Forest, standard.Forest, standard.Mountain}[random.IntN(3)]}
		draft.SetRow(at, ground)
		draft.SetRow(m.image(1, at), ground)
	}
	s.Map = draft.Grid()
	build := func(at scenario.Point) scenario.CastleID {
		id := scenario.CastleID(len(s.Castles) + 1)
		s.Castles = append(s.Castles, standard.Castle(fmt.Sprint("Castle ", id), id, at, 3))
		return id
	}
	for side := range 2 {
		nation := m.nation(&s, side)
		for _, at := range m.castles {
			nation.Castles = append(nation.Castles, build(m.image(side, at)))
		}
		for _, at := range m.freeCastles {
			if side == 0 || m.image(side, at) != at {
				build(m.image(side, at))
			}
		}
		s.Nations = append(s.Nations, nation)
	}
	return s
}

func (m mirror) nation(s *scenario.Scenario, side int) scenario.Nation {
	var staff []scenario.GeneralID
	for range 5 {
		id := scenario.GeneralID(len(s.Generals) + 1)
		staff = append(staff, id)
		s.Generals = append(s.Generals, scenario.General{ID: id, Name: fmt.Sprint("General ", id), Politics: 60, Strategy: 60, Command: 60, Strength: 60, Charisma: 60})
	}
	nation, posts := scenario.Nation{Name: fmt.Sprint("Side ", side), King: staff[0]}, [][]scenario.GeneralID{staff[:2], staff[2:4], staff[4:]}
	if m.kingAtHome {
		posts[0] = staff[1:2]
	}
	for i, troops := range []scenario.TroopTypeID{standard.Infantry, standard.Cavalry, standard.Archers} {
		at := m.image(side, m.castles[0].Add([]scenario.Point{{}, {X: 2, Y: -1}, {X: 2, Y: 1}}[i]))
		d := standard.Division(fmt.Sprint("Division ", side, i), troops, 6000, at, slices.Clone(posts[i])...)
		d.Training = 60
		nation.Divisions = append(nation.Divisions, d)
	}
	return nation
}

// favour is something that one side of a mirrored map gets.
type favour struct {
	name        string
	least, most int // percent of wins
	games       int // on each map, by default: more where the margin is narrow
	division    func(*scenario.Division)
	general     func(*scenario.General)
	castle      func(*scenario.Castle)
}

func (f favour) grant(s scenario.Scenario, side int) campaign.Game {
	nation := s.Nations[side]
	for i := 0; f.division != nil && i < len(nation.Divisions); i++ {
		f.division(&nation.Divisions[i])
	}
	for i := 0; f.general != nil && i < 5; i++ {
		f.general(&s.Generals[5*side+i])
	}
	for i := 0; f.castle != nil && i < len(nation.Castles); i++ {
		f.castle(&s.Castles[nation.Castles[i]-1])
	}
	return must(campaign.New(s))
}

var favours = []favour{
	{name: "nothing", least: 42, most: 58, games: 60},
	{name: "soldiers", least: 80, most: 100, games: 10, division: func(d *scenario.Division) { d.Soldiers *= 2 }},
	{name: "training", least: 60, most: 100, games: 20, division: func(d *scenario.Division) { d.Training = 100 }},
	{name: "strength", least: 60, most: 100, games: 20, general: func(g *scenario.General) { g.Strength = 100 }},
	{name: "command", least: 60, most: 100, games: 20, general: func(g *scenario.General) { g.Command = 100 }},
	{name: "wealth", least: 60, most: 100, games: 20, castle: func(c *scenario.Castle) {
		c.Food, c.Money, c.FoodProduct, c.MoneyProduct = 2*c.Food, 2*c.Money, 2*c.FoodProduct, 2*c.MoneyProduct
	}},
	{name: "statecraft", least: 55, most: 100, games: 40, general: func(g *scenario.General) { g.Politics, g.Strategy, g.Charisma = 100, 100, 100 }},
	{name: "walls", least: 55, most: 100, games: 40, castle: func(c *scenario.Castle) { c.Class *= 2 }},
}

// TestEveryNumberCounts holds each map to the bounds when it has the games to tell, and otherwise all the maps together.
func TestEveryNumberCounts(t *testing.T) {
	for _, f := range favours {
		t.Run(f.name, func(t *testing.T) {
			var all score
			for n, m := range mirrors {
				var s score
				game, side := f.grant(m.scenario(), n%2), campaign.NationID(n%2)
				games := gamesOr(f.games)
				for i := range games {
					end := playOut(game.Restart(campaign.NationID(i%2)), *seedFlag+uint64(n*games+i), nil, playing(campaign.Veteran))
					s.add(end, side)
					all.add(end, side)
				}
				t.Logf("%-7s %v", m.name, s)
				if s.games >= 400 && (s.share() < f.least || s.share() > f.most) {
					t.Errorf("on the %s map, want %d to %d%%", m.name, f.least, f.most)
				}
			}
			t.Log("together", all)
			if all.share() < f.least || all.share() > f.most {
				t.Errorf("%v, want %d to %d%%", all, f.least, f.most)
			}
		})
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for _, level := range []campaign.Player{campaign.Veteran, campaign.Strategist} {
		t.Run(level.String(), func(t *testing.T) {
			s := match(gamesOr(40), playing(level), playing(level-1))
			t.Log(s)
			if s.share() < 75 || s.atLimit*10 > s.games {
				t.Error("want 75% of the games won, and 90% ended before the limit")
			}
		})
	}
}

func TestGamesBetweenEqualsEnd(t *testing.T) {
	for level, few := range map[campaign.Player]int{campaign.Novice: 60, campaign.Veteran: 60, campaign.Strategist: 10} {
		t.Run(level.String(), func(t *testing.T) {
			var s score
			for i := range gamesOr(few) {
				seed := *seedFlag + uint64(i)
				s.add(playOut(generated(seed).Restart(campaign.NationID(i%2)), seed, nil, playing(level)), 0)
			}
			t.Log(s)
			if s.atLimit*10 > s.games {
				t.Error("want 90% ended before the limit")
			}
		})
	}
}
