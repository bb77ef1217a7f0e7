package opponent_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gridwork/core/battleship"
	"gridwork/core/battleship/opponent"
)

// rings returns how near to the edge a ship comes on 10 × 10, and how far from it it reaches.
func rings(ship battleship.Ship) (near, far int) {
	near = 9
	for c := range ship.Cells() {
		ring := min(c.X, c.Y, 9-c.X, 9-c.Y)
		near, far = min(near, ring), max(far, ring)
	}
	return near, far
}

// players say which places they would put a ship in.
var players = map[string]func(near, far int) bool{
	"uniform":  func(int, int) bool { return true },
	"along":    func(_, far int) bool { return far == 0 },
	"touching": func(near, _ int) bool { return near == 0 },
	"outer":    func(_, far int) bool { return far <= 1 },
}

func fleetOf(likes func(near, far int) bool, rng *rand.Rand) battleship.Board {
	for {
		var types []battleship.ShipType
		var ships []battleship.Ship
		for fleet := battleship.ClassicFleet(); len(ships) < len(fleet); {
			t := fleet[len(ships)]
			if rng.IntN(2) == 0 {
				t = t.Turned()
			}
			if ship := (battleship.Ship{Type: t, X: rng.IntN(11 - t.Width), Y: rng.IntN(11 - t.Height)}); likes(rings(ship)) {
				types, ships = append(types, t), append(ships, ship)
			}
		}
		if board, err := battleship.NewBoard(10, types, ships); err == nil {
			return board
		}
	}
}

func hunt(board battleship.Board, habits opponent.Habits, rng *rand.Rand) (shots int, layout []battleship.Ship) {
	hunter := opponent.NewHunter(battleship.Admiral, battleship.ClassicSetup(), rng)
	hunter.Expect(habits)
	for board.Afloat() > 0 {
		cell := hunter.Aim()
		board, _ = board.Shoot(cell)
		ship, _ := board.ShipAt(cell)
		hunter.Hear(battleship.Answer{Cell: cell, Result: board.At(cell), Ship: ship})
	}
	shots, _ = hunter.Shots()
	return shots, hunter.Layout()
}

// meanShots plays runs of 30 games, and returns the mean of games 11 to 30 without learning and with it.
func meanShots(player string, runs int) (without, with float64) {
	for run := range uint64(runs) {
		fleets, rng := rand.New(rand.NewPCG(run, 1)), rand.New(rand.NewPCG(run, 2))
		var habits opponent.Habits
		for game := range 30 {
			board, seed := fleetOf(players[player], fleets), rng.Uint64()
			shots, layout := hunt(board, habits, rand.New(rand.NewPCG(seed, 0)))
			habits = habits.With(10, layout)
			if game >= 10 {
				plain, _ := hunt(board, opponent.Habits{}, rand.New(rand.NewPCG(seed, 0)))
				without, with = without+float64(plain), with+float64(shots)
			}
		}
	}
	return without / float64(20*runs), with / float64(20*runs)
}

func TestTheAdmiralLearnsAHabitAndInventsNone(t *testing.T) {
	if without, with := meanShots("along", 1); with > 0.85*without {
		t.Errorf("against fleets along the edges it needs %.1f shots, and %.1f without learning", with, without)
	}
	if without, with := meanShots("uniform", 1); with > without+1 {
		t.Errorf("against uniform fleets it needs %.1f shots, and %.1f without learning", with, without)
	}
}

func TestALayoutThatIsUsedAgainIsFoundAtOnce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	board := fleetOf(players["uniform"], rng)
	var habits opponent.Habits
	for range 6 {
		habits = habits.With(10, board.Ships())
	}
	if shots, _ := hunt(board, habits, rng); shots > 25 {
		t.Errorf("it needs %d shots", shots)
	}
	if habits.Chances(9) != nil || slices.Max(habits.Chances(10)) < 0.6 {
		t.Errorf("the chances are %v on a smaller board, and %v on this", habits.Chances(9), habits.Chances(10))
	}
}

func TestShipsThatADamagedRecordPutsOffTheBoardTeachNothing(t *testing.T) {
	ships := []battleship.Ship{{}, {Type: battleship.ShipType{Width: 1 << 30, Height: 1}}, {Type: battleship.ShipType{Width: 2, Height: 1}, X: -4}}
	if chances := (opponent.Habits{}).With(10, slices.Repeat(ships, 20)).Chances(10); chances != nil {
		t.Error(chances)
	}
}

func BenchmarkLearning(b *testing.B) {
	for _, player := range []string{"along", "outer", "touching", "uniform"} {
		b.Run(player, func(b *testing.B) {
			for b.Loop() {
				without, with := meanShots(player, 25)
				b.ReportMetric(without, "shots")
				b.ReportMetric(with, "shots-learning")
			}
		})
	}
}
