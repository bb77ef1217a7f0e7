package battleship

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func cells(names ...string) []Cell {
	var all []Cell
	for _, name := range names {
		cell, _ := ParseCell(name)
		all = append(all, cell)
	}
	return all
}

// duel has on both boards a destroyer on A1 and B1, and a 3 × 2 from A4 to C5.
func duel(t *testing.T, rules Rules) Game {
	t.Helper()
	board := boardOf(5, []Ship{{Type: ShipType{'D', 2, 1}}, {Type: ShipType{'H', 3, 2}, Y: 3}})
	game, err := NewGame([2]Board{board, board}, rules, First)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func aimed(t *testing.T, m Match, names ...string) Match {
	t.Helper()
	for _, cell := range cells(names...) {
		var err error
		if m, err = m.Aim(cell); err != nil {
			t.Fatalf("%v: %v", cell, err)
		}
	}
	return m
}

func TestTurnsAlternateAndShipsSink(t *testing.T) {
	m := aimed(t, MatchOf(duel(t, Rules{})), "A1", "E5", "B1")
	want := []Volley{
		{First, []Shot{{Cell: Cell{0, 0}, Result: Hit}}},
		{Second, []Shot{{Cell: Cell{4, 4}, Result: Miss}}},
		{First, []Shot{{Cell: Cell{1, 0}, Result: Sunk, Ship: Ship{Type: ShipType{'D', 2, 1}}}}},
	}
	if diff := cmp.Diff(want, m.Game().Log()); diff != "" {
		t.Error(diff)
	}
	for name, want := range map[string]error{"E5": ErrAlreadyShot, "F1": ErrOffBoard, "A0": ErrOffBoard} {
		if after, err := m.Aim(cells(name)[0]); !errors.Is(err, want) || after.Game().Turn() != Second {
			t.Errorf("%s: got %v, want %v and the same turn", name, err, want)
		}
	}
}

func TestAHitEarnsAnotherShotUntilTheWin(t *testing.T) {
	m := aimed(t, MatchOf(duel(t, Rules{ShotAgain: true})), "A1", "E1", "A1", "B1", "A4", "B4", "C4", "A5", "B5", "C5")
	if winner, over := m.Game().Winner(); !over || winner != Second {
		t.Errorf("winner %v, over %v", winner, over)
	}
	if _, err := m.Aim(Cell{4, 4}); !errors.Is(err, ErrNotNow) {
		t.Errorf("a shot after the end: %v", err)
	}
}

func TestASalvoIsAShotAShipAndIsAnsweredWhole(t *testing.T) {
	m := aimed(t, MatchOf(duel(t, Rules{Salvo: true})), "C3", "C3", "A1")
	if m.Game().Target(First).IsShot(Cell{}) || len(m.Aimed()) != 1 {
		t.Fatalf("aimed %v, and A1 is %v", m.Aimed(), m.Game().Target(First).At(Cell{}))
	}
	if game := aimed(t, m, "B1").Game(); game.Turn() != Second || game.VolleySize() != 1 {
		t.Errorf("turn %v with %d shots, want the second player's with 1", game.Turn(), game.VolleySize())
	}
}

func TestUndoTakesBackTheAnswerTooAndEndsTheCount(t *testing.T) {
	m := MatchOf(duel(t, Rules{}))
	m.Lineup = Lineup{Mode: VersusComputer, Side: Second}
	if m = aimed(t, m, "E1"); m.CanUndo() {
		t.Error("the computer's opening shot can be undone")
	}
	m = aimed(t, m, "A1", "E2")
	undone := m.Undo()
	if len(undone.Game().Log()) != 1 || len(undone.Undone()) != 2 || len(undone.Redo().Game().Log()) != 3 {
		t.Errorf("after undo the log is %v", undone.Game().Log())
	}
	if !m.Counts() || undone.Redo().Counts() {
		t.Error("a game must count until a shot is undone")
	}
	if m.Lineup.Mode = TwoPlayers; m.CanUndo() {
		t.Error("two players can undo")
	}
}

func TestPlacing(t *testing.T) {
	m := MatchOf(duel(t, Rules{Apart: true}))
	m, _ = m.Placing(First)
	destroyer := ShipType{'D', 1, 2}
	for ship, want := range map[Ship]error{
		{destroyer, 4, 4}: ErrOffBoard, {destroyer, 0, 2}: ErrOverlap, {destroyer, 3, 1}: ErrTouch, {destroyer, 4, 1}: nil,
	} {
		if after, err := m.Place(0, ship); !errors.Is(err, want) || (after.Game().Home(First).ships[0] == ship) != (want == nil) {
			t.Errorf("%v: got %v, want %v", ship, err, want)
		}
	}
	if placer, placing := m.Ready().Placer(); !placing || placer != Second || !m.Ready().Ready().InBattle() {
		t.Error("the second player must place, and then the battle begin")
	}
}

func TestKnowledgeHidesPlacesAndOrientations(t *testing.T) {
	a := boardOf(5, []Ship{{Type: ShipType{'D', 2, 1}}, {Type: ShipType{'H', 3, 2}, Y: 3}})
	b := boardOf(5, []Ship{{Type: ShipType{'H', 2, 3}, X: 3}, {Type: ShipType{'D', 1, 2}}})
	a, _ = a.Shoot(Cell{})
	b, _ = b.Shoot(Cell{})
	if diff := cmp.Diff(a.Knowledge(Rules{}), b.Knowledge(Rules{})); diff != "" {
		t.Error(diff)
	}
}

func TestRandomLayoutsAreUniform(t *testing.T) {
	// Two 5 × 2 ships have 12 layouts, of which 2 have the first at the top. Ship by ship it would be 1 in 8.
	setup := Setup{Size: 5, Fleet: FleetOf(Shape{5, 2}, Shape{5, 2})}
	rng, atTop := rand.New(rand.NewPCG(1, 1)), 0
	for range 12_000 {
		board, _ := setup.RandomBoard(rng)
		if first := board.ships[0]; first.Type.Width == 5 && first.Y == 0 {
			atTop++
		}
	}
	if atTop < 1850 || atTop > 2150 {
		t.Errorf("at the top %d times, want about 2000", atTop)
	}
}

func TestCrowdedFleetsArePlacedOrRefused(t *testing.T) {
	many := func(n int, shape Shape) []ShipType {
		shapes := make([]Shape, n)
		for i := range shapes {
			shapes[i] = shape
		}
		return FleetOf(shapes...)
	}
	for name, c := range map[string]struct {
		setup Setup
		want  error
	}{
		"every cell":       {Setup{Size: 10, Fleet: many(20, Shape{5, 1})}, nil},
		"a pinwheel":       {Setup{Size: 5, Fleet: many(4, Shape{3, 2})}, nil},
		"classic apart":    {Setup{Size: 7, Fleet: ClassicFleet(), Rules: Rules{Apart: true}}, nil},
		"too much area":    {Setup{Size: 5, Fleet: ClassicFleet(), Rules: Rules{Apart: true}}, ErrNoRoom},
		"area but no room": {Setup{Size: 10, Fleet: many(10, Shape{3, 3})}, ErrNoRoom},
		"too long":         {Setup{Size: 5, Fleet: many(1, Shape{6, 1})}, ErrNoRoom},
		"too many":         {Setup{Size: 10, Fleet: many(30, Shape{1, 1})}, ErrFleetSize},
	} {
		board, err := c.setup.RandomBoard(rand.New(rand.NewPCG(1, 1)))
		if !errors.Is(err, c.want) || !errors.Is(c.setup.Check(), c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		} else if _, err := NewGame([2]Board{board, board}, c.setup.Rules, First); c.want == nil && err != nil {
			t.Errorf("%s: the layout is illegal: %v", name, err)
		}
	}
}
