package odds_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gridwork/core/battleship"
	"gridwork/core/battleship/internal/odds"
)

// everyLayout lists the boards of a setup through the rules alone, sharing nothing with the package under test.
func everyLayout(setup battleship.Setup, placed []battleship.Ship, types []battleship.ShipType) []battleship.Board {
	if len(placed) > 0 {
		board, err := battleship.NewBoard(setup.Size, types, placed)
		if _, unfit := battleship.NewGame([2]battleship.Board{board, board}, setup.Rules, 0); err != nil || unfit != nil {
			return nil
		}
		if len(placed) == len(setup.Fleet) {
			return []battleship.Board{board}
		}
	}
	var boards []battleship.Board
	next := setup.Fleet[len(placed)]
	for _, t := range slices.Compact([]battleship.ShipType{next, next.Turned()}) {
		for i := range setup.Size * setup.Size {
			ship := battleship.Ship{Type: t, X: i % setup.Size, Y: i / setup.Size}
			boards = append(boards, everyLayout(setup, append(placed, ship), append(types, t))...)
		}
	}
	return boards
}

func answer(board *battleship.Board, cell battleship.Cell, showWrecks bool) battleship.Answer {
	*board, _ = board.Shoot(cell)
	a := battleship.Answer{Cell: cell, Result: board.At(cell)}
	if a.Result == battleship.Sunk {
		if a.Ship, _ = board.ShipAt(cell); showWrecks {
			a.Wreck = board.Ships()[a.Ship]
		}
	}
	return a
}

func TestChancesMatchExactEnumeration(t *testing.T) {
	line, block := battleship.Shape{Length: 3, Beam: 1}, battleship.Shape{Length: 3, Beam: 2}
	pair, square := battleship.Shape{Length: 2, Beam: 1}, battleship.Shape{Length: 2, Beam: 2}
	for name, setup := range map[string]battleship.Setup{
		"lines":      {Size: 5, Fleet: battleship.FleetOf(line, line, pair)},
		"rectangles": {Size: 5, Fleet: battleship.FleetOf(block, square, line)},
		"apart":      {Size: 5, Fleet: battleship.FleetOf(line, square, pair), Rules: battleship.Rules{Apart: true}},
	} {
		t.Run(name, func(t *testing.T) {
			layouts := everyLayout(setup, nil, nil)
			for seed := range uint64(10) {
				compareThroughAGame(t, setup, slices.Clone(layouts), seed)
			}
		})
	}
}

func compareThroughAGame(t *testing.T, setup battleship.Setup, fitting []battleship.Board, seed uint64) {
	t.Helper()
	rng, showWrecks := rand.New(rand.NewPCG(seed, 0)), seed%2 == 0
	truth := fitting[rng.IntN(len(fitting))]
	k := battleship.Knowledge{Size: setup.Size, Apart: setup.Rules.Apart}
	for _, ship := range setup.Fleet {
		k.Fleet = append(k.Fleet, ship.Shape())
	}
	for _, i := range rng.Perm(setup.Size * setup.Size) {
		cell := battleship.Cell{X: i % setup.Size, Y: i / setup.Size}
		told := answer(&truth, cell, showWrecks)
		k.Answers = append(k.Answers, told)
		var still []battleship.Board
		for _, board := range fitting {
			if answer(&board, cell, showWrecks) == told {
				still = append(still, board)
			}
		}
		fitting = still
		f := odds.NewField(k)
		want := make([]float64, len(f.Shot))
		for _, board := range fitting {
			for c := range board.Cells() {
				if _, ok := board.ShipAt(c); ok && !board.IsShot(c) {
					want[f.Index(c)] += 1 / float64(len(fitting))
				}
			}
		}
		checkClose(t, "counted", f.Survey(1_000_000, rng).Cells, want, 1e-9)
		if len(fitting) > 400 {
			checkClose(t, "drawn", meanOfDraws(f, rng), want, 0.02)
		}
		if f.IsImpossible(20_000_000) {
			t.Fatalf("true answers %v are called impossible", k.Answers)
		}
	}
}

// meanOfDraws averages surveys too small to count, which shows any bias in the draw.
func meanOfDraws(f *odds.Field, rng *rand.Rand) []float64 {
	const surveys = 200
	mean := make([]float64, len(f.Shot))
	for range surveys {
		for i, chance := range f.Survey(100, rng).Cells {
			mean[i] += chance / surveys
		}
	}
	return mean
}

func checkClose(t *testing.T, how string, got, want []float64, tolerance float64) {
	t.Helper()
	for i := range want {
		if math.Abs(got[i]-want[i]) > tolerance {
			t.Fatalf("cell %d: %s chance %v, want %v", i, how, got[i], want[i])
		}
	}
}

func TestImpossibleAnswers(t *testing.T) {
	at := func(x, y int, result battleship.Result) battleship.Answer {
		return battleship.Answer{Cell: battleship.Cell{X: x, Y: y}, Result: result}
	}
	const miss, hit, sunk = battleship.Miss, battleship.Hit, battleship.Sunk
	for name, answers := range map[string][]battleship.Answer{
		"a hit walled in":        {at(0, 0, hit), at(1, 0, miss), at(0, 1, miss)},
		"sunk by one shot":       {at(2, 2, sunk)},
		"sunk before it was hit": {at(0, 0, sunk), at(1, 0, hit)},
		"hit all over, not sunk": {at(0, 0, hit), at(1, 0, hit), at(0, 1, miss), at(1, 1, miss), at(2, 0, miss)},
		"more hits than ships":   {at(0, 0, hit), at(2, 2, hit), at(4, 4, hit)},
	} {
		k := battleship.Knowledge{Size: 5, Fleet: []battleship.Shape{{Length: 2, Beam: 1}, {Length: 2, Beam: 1}}, Answers: answers}
		if !odds.NewField(k).IsImpossible(20_000_000) {
			t.Errorf("%s is called possible", name)
		}
	}
}
