package coach_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"gridwork/core/battleship"
	"gridwork/core/battleship/coach"
)

func TestReviewSetsEachShotBesideTheBest(t *testing.T) {
	cruiser := battleship.ShipType{Letter: 'R', Width: 3, Height: 1}
	board, err := battleship.NewBoard(5, []battleship.ShipType{cruiser}, []battleship.Ship{{Type: cruiser}})
	if err != nil {
		t.Fatal(err)
	}
	game, _ := battleship.NewGame([2]battleship.Board{board, board}, battleship.Rules{ShotAgain: true}, battleship.First)
	for x := range 3 {
		game, _ = game.Fire(battleship.Cell{X: x})
	}
	steps, err := coach.Review(t.Context(), game, battleship.First, rand.New(rand.NewPCG(1, 1)), func(float64) {})
	// Of the cruiser's 30 places, 2 cover a corner and 6 the middle.
	want := [][2]float64{{2.0 / 30, 6.0 / 30}, {0.5, 0.5}, {1, 1}}
	if err != nil || len(steps) != len(want) {
		t.Fatalf("got %d steps and %v", len(steps), err)
	}
	for i, step := range steps {
		if math.Abs(step.Chance-want[i][0]) > 1e-9 || math.Abs(step.BestChance-want[i][1]) > 1e-9 {
			t.Errorf("shot %d: chance %v beside %v, want %v", i+1, step.Chance, step.BestChance, want[i])
		}
	}
	if steps[0].Best.String() != "C3" || steps[1].Best != steps[1].Shot.Cell {
		t.Errorf("the best cells are %v and %v, want C3 and the shot itself", steps[0].Best, steps[1].Best)
	}
}

func BenchmarkHeatOfAnUntouchedBoard(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	board, _ := battleship.ClassicSetup().RandomBoard(rng)
	for b.Loop() {
		coach.HeatOf(board.Knowledge(battleship.Rules{}), rng)
	}
}
