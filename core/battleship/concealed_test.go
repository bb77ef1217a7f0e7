package battleship_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gridwork/core/battleship"
)

// Two layouts that give the same answers must be the same once concealed, or something leaks.
func TestAConcealedBoardTellsOnlyTheAnswers(t *testing.T) {
	conceal := func(notations ...string) battleship.Board {
		var types []battleship.ShipType
		var ships []battleship.Ship
		for _, notation := range notations {
			ship, _ := battleship.ParseShip(notation)
			types, ships = append(types, ship.Type), append(ships, ship)
		}
		board, err := battleship.NewBoard(5, types, ships)
		if err == nil {
			board, err = board.Shoot(battleship.Cell{})
		}
		if err != nil {
			t.Fatal(err)
		}
		return board.Concealed()
	}
	a, b := conceal("R:A1-C1", "D:E4-E5"), conceal("D:A1-B1", "R:C3-C5")
	if !reflect.DeepEqual(a, b) || a.At(battleship.Cell{}) != battleship.Hit || a.Afloat() != 2 {
		t.Errorf("got\n%+v and\n%+v", a, b)
	}
}

func TestHearingTrueAnswersGivesTheSameGameAsFiring(t *testing.T) {
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 0))
		setup := battleship.ClassicSetup()
		setup.Rules = battleship.Rules{Apart: seed&1 != 0, ShotAgain: seed&2 != 0, Salvo: seed&4 != 0}
		m, _ := battleship.NewMatch(setup, battleship.Lineup{}, rng)
		whole := m.Game()
		blind, _ := battleship.NewGame([2]battleship.Board{whole.Target(0).Concealed(), whole.Target(1).Concealed()}, setup.Rules, battleship.First)
		for !whole.IsOver() {
			p := whole.Turn()
			open := slices.DeleteFunc(slices.Collect(whole.Target(p).Cells()), whole.Target(p).IsShot)
			rng.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
			whole, _ = whole.Fire(open[:whole.VolleySize()]...)
			var err error
			blind, err = blind.Hear(whole.LastVolley(p).Shots...)
			known := func(g battleship.Game) string {
				shots, hits := g.Target(p).Tally()
				return fmt.Sprint(g.Target(p).Knowledge(g.Rules()), shots, hits, g.Turn(), g.VolleySize(), g.IsOver(), g.LastVolley(p))
			}
			if err != nil || known(blind) != known(whole) {
				t.Fatalf("seed %d: %v\n got %s\nwant %s", seed, err, known(blind), known(whole))
			}
		}
	}
}

func TestAShotAtAConcealedBoardWaitsForItsAnswer(t *testing.T) {
	m, _ := battleship.NewMatch(battleship.ClassicSetup(), battleship.Lineup{Mode: battleship.Network}, rand.New(rand.NewPCG(1, 1)))
	m, err := m.Ready().Aim(battleship.Cell{})
	if err != nil || !m.AwaitsAnswer() || m.CanUndo() || !m.Undo().AwaitsAnswer() {
		t.Fatalf("error %v, awaiting %v, undo %v", err, m.AwaitsAnswer(), m.CanUndo())
	}
	if _, err := m.Aim(battleship.Cell{}); !errors.Is(err, battleship.ErrNotNow) {
		t.Errorf("taking it back gives %v", err)
	}
	if _, err := m.Placing(battleship.First); !errors.Is(err, battleship.ErrNotNow) {
		t.Errorf("placing again gives %v", err)
	}
}
