package campaign_test

import (
	"errors"
	"testing"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
)

const (
	west campaign.NationID = iota
	east
)

// The divisions of a duel.
const (
	westGuard campaign.DivisionID = iota + 1
	westFoot
	eastGuard
	eastFoot
)

// Its castles.
const (
	westKeep campaign.CastleID = iota
	eastKeep
	freeTown
)

const (
	westDeputy campaign.GeneralID = 1
	hermit     campaign.GeneralID = 6
)

func at(x, y int) scenario.Point { return scenario.Point{X: x, Y: y} }

// duel is a mirrored plain. The kings are in their keeps, and the other two divisions stand face to face.
func duel() scenario.Scenario {
	s := standard.Blank("Duel", 20, 9)
	s.Castles = []scenario.Castle{
		standard.Castle("West Keep", 1, at(1, 4), 3), standard.Castle("East Keep", 2, at(18, 4), 3), standard.Castle("Town", 3, at(9, 7), 3),
	}
	for id := range scenario.GeneralID(7) {
		s.Generals = append(s.Generals, scenario.General{ID: id + 1, Name: "General", Politics: 60, Strategy: 60, Command: 60, Strength: 60, Charisma: 60})
	}
	foot := func(x int, generals ...scenario.GeneralID) scenario.Division {
		return standard.Division("Foot", standard.Infantry, 10000, at(x, 4), generals...)
	}
	s.Nations = []scenario.Nation{
		{Name: "West", King: 1, Castles: []scenario.CastleID{1}, Divisions: []scenario.Division{foot(1, 1, 2), foot(9, 3)}},
		{Name: "East", King: 4, Castles: []scenario.CastleID{2}, Divisions: []scenario.Division{foot(18, 4, 5), foot(10, 6)}},
	}
	return s
}

// table is a game that a test gives orders to.
type table struct {
	campaign.Game
	t *testing.T
}

func start(t *testing.T, edits ...func(*scenario.Scenario)) *table {
	t.Helper()
	s := duel()
	for _, edit := range edits {
		edit(&s)
	}
	game, err := campaign.New(s)
	if err != nil {
		t.Fatal(err)
	}
	return &table{game, t}
}

// given returns a division of a duel that has not begun.
func given(s *scenario.Scenario, id campaign.DivisionID) *scenario.Division {
	return &s.Nations[(id-1)/2].Divisions[(id-1)%2]
}

func placed(id campaign.DivisionID, x, y int) func(*scenario.Scenario) {
	return func(s *scenario.Scenario) { given(s, id).At = at(x, y) }
}

func ground(id scenario.TerrainID, x, y int) func(*scenario.Scenario) {
	return func(s *scenario.Scenario) { s.Map = s.Map.Fill(scenario.Span(at(x, y), at(x, y)), id) }
}

func (g *table) do(orders ...campaign.Order) (events []campaign.Event) {
	g.t.Helper()
	for _, order := range orders {
		next, more, err := g.Apply(order)
		if err != nil {
			g.t.Fatalf("%+v: %v", order, err)
		}
		g.Game, events = next, append(events, more...)
	}
	return events
}

func (g *table) refuses(order campaign.Order, want campaign.Refusal) {
	g.t.Helper()
	if _, _, err := g.Apply(order); !errors.Is(err, want) {
		g.t.Errorf("%+v: got %v, want %v", order, err, want)
	}
}

func (g *table) get(id campaign.DivisionID) campaign.Division {
	d, _ := g.Division(id)
	return d
}

func (g *table) pass(rounds int) {
	g.t.Helper()
	for range rounds {
		g.do(end, end)
	}
}

var end = campaign.Order{Kind: campaign.End}

func order(kind campaign.OrderKind, id campaign.DivisionID) campaign.Order {
	return campaign.Order{Kind: kind, Division: id}
}

func move(id campaign.DivisionID, x, y int) campaign.Order {
	return campaign.Order{Kind: campaign.Move, Division: id, At: at(x, y)}
}

func attack(id campaign.DivisionID, x, y int) campaign.Order {
	return campaign.Order{Kind: campaign.Attack, Division: id, At: at(x, y)}
}

func find(events []campaign.Event, kind campaign.EventKind) (campaign.Event, bool) {
	for _, e := range events {
		if e.Kind == kind {
			return e, true
		}
	}
	return campaign.Event{}, false
}
