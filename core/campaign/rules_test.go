package campaign_test

import (
	"errors"
	"slices"
	"testing"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/core/scenario/generate"
	"gridwork/core/scenario/problems"
	"gridwork/core/scenario/reach"
	"gridwork/core/scenario/standard"
)

func TestTheEditorsOverlayTellsTheTruth(t *testing.T) {
	for seed := range uint64(12) {
		s, err := generate.Scenario(t.Context(), generate.Options{Width: 20, Height: 16, Nations: 4, Shape: generate.Shape(seed % 3), Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		s.Terrains[standard.Grassland-1].Move = int32(seed%4) - 1
		game, err := campaign.New(s)
		if err != nil {
			t.Fatal(err)
		}
		divisions := slices.Collect(game.Divisions())
		for i, ref := range slices.Collect(s.All(scenario.KindDivision)) {
			overlay, _ := reach.RangeOf(t.Context(), s, ref)
			cells := game.Reach(divisions[i])
			for n := range 20 * 16 {
				if cell := at(n%20, n/20); slices.Contains(cells, cell) != (overlay.At(cell) == reach.CanMove) {
					t.Fatalf("seed %d: the game and the overlay differ on %v for %s", seed, cell, divisions[i].Name)
				}
			}
		}
	}
}

func TestADivisionMovesAndThenActsOnce(t *testing.T) {
	g := start(t)
	g.refuses(move(westFoot, 15, 4), campaign.OutOfReach)
	g.refuses(move(westFoot, 10, 4), campaign.OutOfReach)
	g.refuses(move(eastFoot, 11, 4), campaign.NotYours)
	g.refuses(attack(westFoot, 18, 4), campaign.OutOfReach)
	g.refuses(attack(westFoot, 1, 4), campaign.NoTarget)
	g.do(move(westFoot, 10, 3))
	g.refuses(move(westFoot, 10, 2), campaign.HasMoved)
	g.do(attack(westFoot, 10, 4))
	g.refuses(attack(westFoot, 10, 4), campaign.HasActed)
	g.pass(1)
	g.do(attack(westFoot, 10, 4))
	g.refuses(move(westFoot, 10, 2), campaign.HasActed)
}

func TestOnlySurvivorsWithTheRangeStrikeBack(t *testing.T) {
	g := start(t, func(s *scenario.Scenario) {
		s.TroopTypes[0].AttackRange, given(s, eastFoot).TroopType = 2, standard.Cavalry
	})
	d, enemy := g.get(westFoot), g.get(eastFoot)
	if f := g.Forecast(d, enemy); !f.Countered || f.Taken == 0 || f.Taken >= f.Dealt {
		t.Errorf("at close quarters: %+v", f)
	}
	d.At.X--
	if f := g.Forecast(d, enemy); f.Countered || f.Taken != 0 {
		t.Errorf("from afar: %+v", f)
	}
	enemy.Soldiers = 100
	if f := g.Forecast(g.get(westFoot), enemy); f != (campaign.Forecast{Dealt: 100}) {
		t.Errorf("against a remnant: %+v", f)
	}
}

func TestAFriendBesideTheTargetAddsToTheBlow(t *testing.T) {
	alone, flanking := start(t), start(t, placed(westGuard, 11, 4))
	if a, b := alone.Forecast(alone.get(westFoot), alone.get(eastFoot)), flanking.Forecast(flanking.get(westFoot), flanking.get(eastFoot)); b.Dealt <= a.Dealt {
		t.Errorf("alone %d, and flanking %d", a.Dealt, b.Dealt)
	}
}

func TestAnAmbushIsUnseenAndStopsWhoComesBesideIt(t *testing.T) {
	g := start(t, ground(standard.Forest, 7, 5), ground(standard.Forest, 9, 4))
	g.refuses(order(campaign.Hide, westFoot), campaign.EnemyNear)
	g.refuses(order(campaign.Hide, westGuard), campaign.NoCover)
	g.do(move(westFoot, 7, 5), order(campaign.Hide, westFoot), end)
	seen := g.View(east).Game()
	if _, visible := seen.Division(westFoot); visible || !slices.Equal(seen.Reach(g.get(eastFoot)), g.Reach(g.get(eastFoot))) {
		t.Fatal("the east can tell where the ambush is")
	}
	g.refuses(attack(eastFoot, 7, 5), campaign.NoTarget)
	events := g.do(move(eastFoot, 7, 5))
	victim := g.get(eastFoot)
	if _, countered := find(events, campaign.StruckBack); countered || campaign.Distance(victim.At, at(7, 5)) != 1 || !victim.Acted || victim.Soldiers >= 10000 {
		t.Errorf("the victim is %+v, after %+v", victim, events)
	}
	if g.get(westFoot).Hidden {
		t.Error("the ambush is still hidden")
	}
}

func TestABetterStrategistSeesThroughAnAmbush(t *testing.T) {
	g := start(t, ground(standard.Forest, 7, 5), func(s *scenario.Scenario) { s.Generals[5].Strategy++ })
	if _, spotted := find(g.do(move(westFoot, 7, 5), order(campaign.Hide, westFoot), end), campaign.Spotted); !spotted || g.get(westFoot).Hidden {
		t.Error("it stayed hidden")
	}
}

func TestASiegeNeedsNoOrderButAnIdleDivision(t *testing.T) {
	g := start(t, placed(eastFoot, 10, 7))
	g.do(move(westFoot, 9, 7), attack(westFoot, 10, 7))
	g.pass(1)
	if c := g.Castle(freeTown); c.Damage != 0 {
		t.Fatalf("a division that fought did %d damage", c.Damage)
	}
	g.pass(1)
	if c := g.Castle(freeTown); c.Damage == 0 || c.Owner != campaign.NoNation {
		t.Fatalf("after a turn: %+v", c)
	}
	g.pass(3)
	if c := g.Castle(freeTown); c.Owner != west {
		t.Errorf("after four: %+v", c)
	}
}

func TestABesiegedCastleGivesNothing(t *testing.T) {
	g := start(t, placed(eastFoot, 2, 4))
	g.refuses(order(campaign.Recruit, westGuard), campaign.UnderSiege)
	g.refuses(order(campaign.Drill, westFoot), campaign.AwayFromCastle)
	before := g.Castle(westKeep).Money
	g.pass(1)
	if after := g.Castle(westKeep).Money; after != before {
		t.Errorf("its money went from %d to %d", before, after)
	}
}

func TestSoldiersDesertOnlyWithoutFood(t *testing.T) {
	g := start(t, func(s *scenario.Scenario) { given(s, westFoot).Food, given(s, westGuard).Food = 0, 0 })
	g.pass(1)
	if field, home := g.get(westFoot), g.get(westGuard); field.Soldiers >= 10000 || home.Soldiers != 10000 || home.Food == 0 {
		t.Fatalf("in the field %+v, and at home %+v", field, home)
	}
	g.pass(25)
	if _, left := g.Division(westFoot); left || !slices.Equal(g.Castle(westKeep).Generals, []campaign.GeneralID{2}) {
		t.Errorf("the division is %+v, and the keep has %v", g.get(westFoot), g.Castle(westKeep).Generals)
	}
}

func TestRecruitsDiluteAndDrillRaises(t *testing.T) {
	g := start(t, placed(westFoot, 2, 4))
	money := g.Treasury(west)
	g.do(order(campaign.Recruit, westGuard))
	g.refuses(order(campaign.Recruit, westFoot), campaign.AlreadyLevied)
	g.do(order(campaign.Drill, westFoot))
	if guard, foot := g.get(westGuard), g.get(westFoot); guard.Training >= 70 || foot.Training <= 70 || g.Treasury(west) >= money {
		t.Errorf("%+v and %+v, with %d of %d money left", guard, foot, g.Treasury(west), money)
	}
}

func TestANewDivisionNeedsASpareGeneral(t *testing.T) {
	g := start(t)
	raise := func(general campaign.GeneralID) campaign.Order {
		return campaign.Order{Kind: campaign.Raise, Castle: westKeep, TroopType: 1, General: general}
	}
	g.refuses(raise(2), campaign.NoGeneral)
	g.do(raise(westDeputy))
	if d := g.get(5); d.Soldiers == 0 || !d.Acted || d.At != at(2, 4) || len(g.get(westGuard).Generals) != 1 {
		t.Errorf("raised %+v", d)
	}
	g.pass(1)
	g.refuses(raise(0), campaign.NoGeneral)
}

func TestAGovernorStaysInHisCastle(t *testing.T) {
	g := start(t)
	transfer := func(general campaign.GeneralID) campaign.Order {
		return campaign.Order{Kind: campaign.Transfer, Division: westGuard, General: general}
	}
	g.do(transfer(westDeputy))
	g.refuses(transfer(0), campaign.NoGeneral)
	g.do(move(westGuard, 5, 4))
	if _, money := g.Yield(g.Castle(westKeep)); money <= int64(duel().Castles[westKeep].MoneyProduct) {
		t.Errorf("the keep yields only %d", money)
	}
}

func TestCaptivesAndFreeGeneralsAreWonOver(t *testing.T) {
	g := start(t, func(s *scenario.Scenario) { given(s, eastFoot).Soldiers = 10 })
	g.do(attack(westFoot, 10, 4), end)
	const captive = 5
	g.refuses(campaign.Order{Kind: campaign.Persuade, Division: eastGuard, General: captive}, campaign.NoGeneral)
	g.do(end)
	for _, general := range []campaign.GeneralID{hermit, captive} {
		tries := 0
		for ; !slices.Contains(g.get(westGuard).Generals, general); tries++ {
			g.do(campaign.Order{Kind: campaign.Persuade, Division: westGuard, General: general}, end, end)
		}
		if tries < 2 || tries > 5 {
			t.Errorf("general %d took %d tries", general, tries)
		}
	}
}

func TestHowANationFalls(t *testing.T) {
	siege := func(g *table) {
		g.do(move(westFoot, 18, 4))
		for _, over := g.Result(); !over && g.Turn() < 6; _, over = g.Result() {
			g.do(end)
		}
	}
	for name, test := range map[string]struct {
		edit func(*scenario.Scenario)
		play func(*table)
	}{
		"with its king":        {func(s *scenario.Scenario) { given(s, eastGuard).Soldiers = 10 }, func(g *table) { g.do(attack(westFoot, 18, 4)) }},
		"with its last castle": {placed(eastGuard, 15, 0), siege},
		"with the castle that its king lives in": {func(s *scenario.Scenario) {
			s.Nations[east].Castles = []scenario.CastleID{2, 3}
			given(s, eastGuard).Generals, given(s, eastGuard).At = nil, at(15, 0)
		}, siege},
		"by yielding": {func(*scenario.Scenario) {}, func(g *table) { g.do(end, campaign.Order{Kind: campaign.Yield, Nation: west}) }},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, placed(westFoot, 17, 4), test.edit)
			test.play(g)
			if winner, over := g.Result(); !over || winner != west || !g.Fallen(east) || g.Castle(eastKeep).Owner != west {
				t.Errorf("over %v, won by %d", over, winner)
			}
			g.refuses(end, campaign.GameOver)
		})
	}
}

func TestCastlesDecideAtTheTurnLimit(t *testing.T) {
	for want, edit := range map[campaign.NationID]func(*scenario.Scenario){
		campaign.NoNation: func(*scenario.Scenario) {},
		east:              func(s *scenario.Scenario) { s.Nations[east].Castles = []scenario.CastleID{2, 3} },
	} {
		g := start(t, edit)
		g.pass(g.TurnLimit())
		if winner, over := g.Result(); !over || winner != want || len(g.PastStandings()) != g.TurnLimit()+1 {
			t.Errorf("over %v, won by %d, want %d", over, winner, want)
		}
	}
}

func TestWhatPreventsPlay(t *testing.T) {
	for name, test := range map[string]struct {
		edit func(*scenario.Scenario)
		want campaign.Obstacle
	}{
		"one nation":       {func(s *scenario.Scenario) { s.Nations = s.Nations[:1] }, campaign.Obstacle{Kind: campaign.TooFewNations}},
		"a huge map":       {func(s *scenario.Scenario) { s.Map = scenario.NewGrid(4096, 4096, 2) }, campaign.Obstacle{Kind: campaign.TooManyCells}},
		"a crowd":          {func(s *scenario.Scenario) { s.Generals = make([]scenario.General, 5000) }, campaign.Obstacle{Kind: campaign.TooManyRecords}},
		"off the map":      {placed(eastFoot, 99, 0), campaign.Obstacle{Problem: problems.Problem{Kind: problems.OffMap}}},
		"one king for two": {func(s *scenario.Scenario) { s.Nations[east].King = 1 }, campaign.Obstacle{Problem: problems.Problem{Kind: problems.ForeignKing}}},
	} {
		s := duel()
		test.edit(&s)
		_, err := campaign.New(s)
		if found, _ := errors.AsType[campaign.Obstacles](err); len(found) != 1 || found[0].Kind != test.want.Kind || found[0].Problem.Kind != test.want.Problem.Kind {
			t.Errorf("%s: %+v", name, found)
		}
	}
	start(t, func(s *scenario.Scenario) { s.Castles[0].Image, s.Nations[0].Color.Red = 99, 999 }) // looks prevent nothing
}
