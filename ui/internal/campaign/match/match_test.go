package match_test

import (
	"testing"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/campaign/match"
)

func skirmish(t *testing.T, orders ...campaign.Order) match.Match {
	t.Helper()
	opened, err := fileio.ReadFile("../../../../fileio/testdata/scenario/skirmish.dat", source.Detect)
	if err != nil {
		t.Fatal(err)
	}
	s := opened.Document.(fileio.Scenario).Scenario
	s.TroopTypes[0].Attack, s.Nations[1].Divisions[0].At = 4, scenario.Point{X: 2, Y: 2}
	game, _ := campaign.New(s)
	m := match.Resume(fileio.Campaign{Game: game, Players: make([]campaign.Player, 2)})
	for _, order := range orders {
		step, err := m.Apply(order)
		if err != nil {
			t.Fatal(err)
		}
		m = step.After
	}
	return m
}

var (
	end    = campaign.Order{Kind: campaign.End}
	attack = campaign.Order{Kind: campaign.Attack, Division: 1, At: scenario.Point{X: 2, Y: 2}}
)

func TestASaveGoesOnWhenItsOrdersNoLongerLeadToIt(t *testing.T) {
	m := skirmish(t, attack, end, end)
	document := m.Document()
	document.Orders[0] = campaign.Order{Kind: campaign.Move, Division: 1} // as if a blow did other damage now
	again := match.Resume(document)
	want, _ := m.Game.Division(2)
	if got, _ := again.Game.Division(2); got.Soldiers != want.Soldiers || again.Game.Turn() != 2 || again.Untouched() {
		t.Errorf("got %+v in turn %d, want %+v", got, again.Game.Turn(), want)
	}
	if starts := again.TurnStarts(); len(starts) != 1 || starts[0].Game.Turn() != 2 {
		t.Errorf("the replay has %d turns", len(starts))
	}
}

func TestASummaryCoversOneRound(t *testing.T) {
	if _, ok := skirmish(t, attack).Summary(0); ok {
		t.Error("the first turn has one")
	}
	m := skirmish(t, attack, end, end, attack, end, end)
	before, _ := m.TurnStarts()[1].Game.Division(2)
	after, _ := m.Game.Division(2)
	step, _ := m.Apply(attack) // which belongs to the next
	s, _ := step.After.Summary(0)
	if s.Felled != before.Soldiers-after.Soldiers || s.Felled == 0 || s.Lost == 0 || s.Money < 300 || s.Eaten == 0 {
		t.Errorf("%+v, when the enemy went from %d to %d", s, before.Soldiers, after.Soldiers)
	}
}

func TestThreatsAreAMoveAndAnAttackAway(t *testing.T) {
	game := skirmish(t).Game
	if sentries := match.Threats(game, 0); len(sentries) != 4 {
		t.Errorf("troops that can't move threaten %v", sentries)
	}
	host, _ := game.Division(1)
	guard, _ := game.Division(2)
	if got, want := match.Exposure(game, host), game.Forecast(guard, host).Dealt; got != want {
		t.Errorf("the host is exposed to %d, want %d", got, want)
	}
	host.At.X = 5
	if got := match.Exposure(game, host); got != 0 {
		t.Errorf("out of reach it is exposed to %d", got)
	}
	if foot := match.Threats(game, 1); !foot[scenario.Point{X: 6, Y: 1}] || foot[scenario.Point{X: 7, Y: 1}] {
		t.Errorf("the host threatens %v", foot)
	}
}
