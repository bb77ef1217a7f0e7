package model_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"

	"gridwork/core/campaign"
	"gridwork/core/campaign/computer"
	"gridwork/core/scenario"
	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/campaign/match"
	"gridwork/ui/internal/campaign/model"
	"gridwork/ui/internal/shell/lifecycle"
)

const host, guard campaign.DivisionID = 1, 2

var (
	forest = scenario.Point{X: 3}
	end    = campaign.Order{Kind: campaign.End}
	hide   = campaign.Order{Kind: campaign.Hide, Division: host}
)

func move(id campaign.DivisionID, to scenario.Point) campaign.Order {
	return campaign.Order{Kind: campaign.Move, Division: id, At: to}
}

// skirmish gives the east's guard legs, and puts it four steps from the forest.
func skirmish(t *testing.T, players ...campaign.Player) *model.Campaign {
	t.Helper()
	test.NewTempApp(t)
	opened, err := fileio.ReadFile("../../../../fileio/testdata/scenario/skirmish.dat", source.Detect)
	if err != nil {
		t.Fatal(err)
	}
	s := opened.Document.(fileio.Scenario).Scenario
	s.TroopTypes[0].Attack = 10
	s.Nations[1].Divisions[0].TroopType, s.Nations[1].Divisions[0].At = 1, scenario.Point{X: 7}
	game, err := campaign.New(s)
	if err != nil {
		t.Fatal(err)
	}
	c := model.New()
	c.Start(match.Resume(fileio.Campaign{Game: game, Players: players}))
	return c
}

func order(t *testing.T, c *model.Campaign, orders ...campaign.Order) {
	t.Helper()
	if err := c.Order(orders...); err != nil {
		t.Fatal(err)
	}
	c.Skip()
}

func showsHost(c *model.Campaign) bool {
	_, ok := bind.Get(c.Board()).Game.Division(host)
	return ok
}

func beats(c *model.Campaign) (kinds []campaign.EventKind) {
	c.NextBeat(func(beat *model.Beat) bool {
		kinds = append(kinds, beat.Kind)
		return false
	})
	return kinds
}

func TestAMoveAndItsAttackAreOneStepOfUndo(t *testing.T) {
	c := skirmish(t, campaign.Person, campaign.Person)
	c.TakeOver()
	order(t, c, move(host, forest), end)
	c.TakeOver()
	c.Select(scenario.Point{X: 7})
	bind.Set(c.Pointer(), model.Cell{At: forest, Valid: true})
	forecast := bind.Get(c.Aim()).Strike.Forecast
	if err := c.Order(c.OrdersFor(forest)...); err != nil {
		t.Fatal(err)
	}
	if got, want := beats(c), []campaign.EventKind{campaign.Moved, campaign.Struck, campaign.StruckBack}; !slices.Equal(got, want) {
		t.Errorf("the beats are %v, want %v", got, want)
	}
	if d := c.Selected().Division; d.Soldiers != 9000-forecast.Taken || forecast.Taken == 0 {
		t.Errorf("%d are left, after a forecast of %+v", d.Soldiers, forecast)
	}
	c.Undo()
	if d := c.Selected().Division; d.Soldiers != 9000 || d.At.X != 7 || bind.Get(c.Status()).CanUndo {
		t.Errorf("after undo: %+v, %+v", d, bind.Get(c.Status()))
	}
}

func TestAnAmbushIsKeptFromTheNextPersonAndCannotBeUndone(t *testing.T) {
	c := skirmish(t, campaign.Person, campaign.Person)
	c.TakeOver()
	order(t, c, move(host, forest), hide)
	if !showsHost(c) {
		t.Error("its own nation can't see it")
	}
	order(t, c, end)
	if c.Phase() != model.HandingOver || showsHost(c) || c.Order(end) == nil {
		t.Fatalf("in phase %d, it shows: %v", c.Phase(), showsHost(c))
	}
	c.TakeOver()
	if board := bind.Get(c.Board()); showsHost(c) || board.Match.Log(board.Viewer, 9) != nil {
		t.Error("the map or the log gives it away")
	}
	order(t, c, move(guard, forest), campaign.Order{Kind: campaign.Hide, Division: guard})
	if !showsHost(c) || bind.Get(c.Status()).CanUndo {
		t.Errorf("after the ambush: %+v", bind.Get(c.Status()))
	}
}

func TestTheComputersWayIntoHidingIsNotShown(t *testing.T) {
	c := skirmish(t, campaign.Veteran, campaign.Person)
	m, _ := c.Match()
	var turn []computer.Step
	for _, o := range []campaign.Order{move(host, forest), hide, end} {
		step, _ := m.Apply(o)
		turn, m = append(turn, computer.Step{Order: o, Game: step.After.Game, Events: step.Events}), step.After
	}
	c.Follow(turn)
	if c.Phase() != model.Waiting {
		t.Errorf("the phase is %d before the beats", c.Phase())
	}
	if got := beats(c); got != nil || showsHost(c) || c.Phase() != model.Ordering {
		t.Errorf("the beats are %v, and then the phase is %d", got, c.Phase())
	}
}

func TestANationsFallIsOneBeat(t *testing.T) {
	c := skirmish(t, campaign.Veteran, campaign.Person)
	m, _ := c.Match()
	yield := campaign.Order{Kind: campaign.Yield, Nation: 1}
	step, _ := m.Apply(yield)
	c.Follow([]computer.Step{{Order: yield, Game: step.After.Game, Events: step.Events}})
	if got := beats(c); !slices.Equal(got, []campaign.EventKind{campaign.Fell}) || len(step.Events) < 4 {
		t.Errorf("the beats are %v, of the events %v", got, step.Events)
	}
}

func TestAReplayLeavesTheMatchAlone(t *testing.T) {
	c := skirmish(t, campaign.Person, campaign.Person)
	for _, o := range []campaign.Order{end, end, {Kind: campaign.Yield, Nation: 1}} {
		c.TakeOver()
		order(t, c, o)
	}
	finished := bind.Get(c.Status())
	c.Replay(0)
	turns := 0
	for c.ReplayOn() {
		turns++
		c.Skip()
	}
	if _, over := bind.Get(c.Board()).Game.Result(); turns != 3 || !over || c.Phase() != model.Replaying {
		t.Errorf("%d turns were replayed, to the end: %v", turns, over)
	}
	c.EndReplay()
	if c.Phase() != model.Over || finished.Stage != lifecycle.Finished || bind.Get(c.Status()) != finished {
		t.Errorf("phase %d, %+v", c.Phase(), bind.Get(c.Status()))
	}
}

func TestAClickBeyondReachMarchesTowardsIt(t *testing.T) {
	c := skirmish(t, campaign.Person, campaign.Novice)
	c.Select(scenario.Point{X: 1, Y: 2})
	if got, want := c.OrdersFor(scenario.Point{X: 11, Y: 2}), move(host, scenario.Point{X: 6, Y: 2}); !slices.Equal(got, []campaign.Order{want}) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := c.OrdersFor(scenario.Point{X: 7}); got != nil {
		t.Errorf("a distant enemy should be selected, but the orders are %+v", got)
	}
}
