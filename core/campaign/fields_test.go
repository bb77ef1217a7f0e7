package campaign_test

import (
	"testing"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
)

// TestEveryFieldMatters raises one number at a time, and looks at what it should do for the west.
func TestEveryFieldMatters(t *testing.T) {
	dealt := func(g *table) int64 { return g.Forecast(g.get(westFoot), g.get(eastFoot)).Dealt }
	spared := func(g *table) int64 { return -g.Forecast(g.get(eastFoot), g.get(westFoot)).Dealt }
	reached := func(g *table) int64 { return int64(len(g.Reach(g.get(westFoot)))) }
	keep := func(value func(campaign.Castle) int64) func(*table) int64 {
		return func(g *table) int64 { g.pass(1); return value(g.Castle(westKeep)) }
	}
	food, money := keep(func(c campaign.Castle) int64 { return c.Food }), keep(func(c campaign.Castle) int64 { return c.Money })
	treasury := func(g *table) int64 { g.do(order(campaign.Recruit, westGuard)); return g.Treasury(west) }
	ambush := func(g *table) int64 {
		g.do(move(westFoot, 7, 2), order(campaign.Hide, westFoot), end)
		e, _ := find(g.do(move(eastFoot, 8, 2)), campaign.Ambushed)
		return e.Soldiers
	}
	// The west gets a troop type of its own, so that a change to it is not the east's too.
	setUp := func(s *scenario.Scenario) {
		s.TroopTypes[1] = s.TroopTypes[0]
		s.TroopTypes[1].ID = standard.Cavalry
		given(s, westFoot).TroopType, given(s, westGuard).TroopType = standard.Cavalry, standard.Cavalry
		ground(standard.Forest, 7, 2)(s)
		ground(standard.Desert, 9, 4)(s)
	}
	for field, test := range map[string]struct {
		raise   func(*scenario.Scenario)
		measure func(*table) int64
	}{
		"soldiers":       {func(s *scenario.Scenario) { given(s, westFoot).Soldiers *= 2 }, dealt},
		"training":       {func(s *scenario.Scenario) { given(s, westFoot).Training = 90 }, dealt},
		"training, too":  {func(s *scenario.Scenario) { given(s, westFoot).Training = 90 }, spared},
		"attack":         {func(s *scenario.Scenario) { s.TroopTypes[1].Attack++ }, dealt},
		"defence":        {func(s *scenario.Scenario) { s.TroopTypes[1].Defence++ }, spared},
		"strength":       {func(s *scenario.Scenario) { s.Generals[2].Strength = 90 }, dealt},
		"command":        {func(s *scenario.Scenario) { s.Generals[2].Command = 90 }, spared},
		"a deputy":       {func(s *scenario.Scenario) { given(s, westFoot).Generals = []scenario.GeneralID{3, 7} }, dealt},
		"effect":         {func(s *scenario.Scenario) { s.Terrains[standard.Desert-1].Effect = 20 }, spared},
		"mobility":       {func(s *scenario.Scenario) { s.TroopTypes[1].Move++ }, reached},
		"terrain's move": {func(s *scenario.Scenario) { s.Terrains[standard.Grassland-1].Move++ }, func(g *table) int64 { return -reached(g) }},
		"castle's move":  {func(s *scenario.Scenario) { s.Castles[freeTown].Move = 9 }, func(g *table) int64 { return -reached(g) }},
		"range":          {func(s *scenario.Scenario) { s.TroopTypes[1].AttackRange = 9 }, func(g *table) int64 { return int64(len(g.Targets(g.get(westFoot)))) }},
		"no counter":     {func(s *scenario.Scenario) { s.TroopTypes[1].Counter = 0 }, func(g *table) int64 { return -g.Forecast(g.get(westFoot), g.get(eastFoot)).Taken }},
		"strategy":       {func(s *scenario.Scenario) { s.Generals[2].Strategy = 90 }, ambush},
		"ambush":         {func(s *scenario.Scenario) { s.Terrains[standard.Forest-1].Ambush = 3 }, ambush},
		"politics":       {func(s *scenario.Scenario) { s.Generals[0].Politics = 90 }, money},
		"castle's food":  {func(s *scenario.Scenario) { s.Castles[westKeep].Food += 1000 }, food},
		"castle's money": {func(s *scenario.Scenario) { s.Castles[westKeep].Money += 1000 }, money},
		"food product":   {func(s *scenario.Scenario) { s.Castles[westKeep].FoodProduct += 100 }, food},
		"money product":  {func(s *scenario.Scenario) { s.Castles[westKeep].MoneyProduct += 100 }, money},
		"purse":          {func(s *scenario.Scenario) { given(s, westGuard).Money += 100 }, treasury},
		"lower cost":     {func(s *scenario.Scenario) { s.TroopTypes[1].Cost = 5 }, treasury},
		"charisma": {func(s *scenario.Scenario) { s.Generals[0].Charisma = 90 }, func(g *table) int64 {
			g.do(order(campaign.Recruit, westGuard))
			return g.get(westGuard).Soldiers
		}},
		"carried food": {func(s *scenario.Scenario) { given(s, westFoot).Food *= 2 }, func(g *table) int64 { g.pass(14); return g.get(westFoot).Soldiers }},
		"class":        {func(s *scenario.Scenario) { s.Castles[westKeep].Class++ }, func(g *table) int64 { return g.DefenceBonus(at(1, 4), west) }},
		"class, too": {func(s *scenario.Scenario) { s.Castles[westKeep].Class++ }, func(g *table) int64 {
			walls, _ := g.Walls(g.Castle(westKeep))
			return walls
		}},
	} {
		t.Run(field, func(t *testing.T) {
			if before, after := test.measure(start(t, setUp)), test.measure(start(t, setUp, test.raise)); after <= before {
				t.Errorf("it went from %d to %d", before, after)
			}
		})
	}
}

func TestOnlyRatiosCount(t *testing.T) {
	const by = 100
	larger := func(s *scenario.Scenario) {
		for id := westGuard; id <= eastFoot; id++ {
			given(s, id).Soldiers *= by
		}
		for i := range s.TroopTypes {
			s.TroopTypes[i].Attack, s.TroopTypes[i].Defence, s.TroopTypes[i].Cost = 7*s.TroopTypes[i].Attack, 7*s.TroopTypes[i].Defence, 7*s.TroopTypes[i].Cost
		}
	}
	small, large := start(t), start(t, larger)
	for _, g := range []*table{small, large} {
		g.do(attack(westFoot, 10, 4), order(campaign.Recruit, westGuard))
		g.pass(14)
	}
	for id := westGuard; id <= eastFoot; id++ {
		if a, b := small.get(id).Soldiers, large.get(id).Soldiers/by; a == 0 || max(a-b, b-a) > a/20 {
			t.Errorf("division %d has %d soldiers, and in the larger war %d hundred", id, a, b)
		}
	}
}
