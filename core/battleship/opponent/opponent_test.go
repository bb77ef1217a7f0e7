package opponent_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gridwork/core/battleship"
	"gridwork/core/battleship/opponent"
)

func TestEachLevelPlaysAsWellAsItShould(t *testing.T) {
	const games = 100
	for level, want := range map[battleship.Level][2]int{
		battleship.Cadet: {93, 97}, battleship.Captain: {47, 53}, battleship.Admiral: {41, 46},
	} {
		total := 0
		for game := range games {
			shots, err := opponent.Trial(level, battleship.ClassicSetup(), 1, game)
			if err != nil {
				t.Fatalf("%v, game %d: %v", level, game, err)
			}
			total += shots
		}
		if total < want[0]*games || total > want[1]*games {
			t.Errorf("%v needs %d shots for %d games, want a mean within %v", level, total, games, want)
		}
	}
}

// playOut lets the computer take both sides. The rules refuse a repeated shot or a salvo of the wrong size.
func playOut(t *testing.T, m battleship.Match) {
	t.Helper()
	for m.InBattle() {
		shots := opponent.Reply(m)
		var err error
		if m, err = m.Fire(shots...); err != nil {
			t.Fatalf("%v fires at %v: %v", m.Lineup.Level, shots, err)
		}
	}
}

func TestEveryBoardFleetAndRule(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for played := 0; played < 48; {
		shapes := make([]battleship.Shape, 1+rng.IntN(8))
		for i := range shapes {
			shapes[i] = battleship.ShapeOf(1+rng.IntN(5), 1+rng.IntN(2))
		}
		rules := battleship.Rules{Apart: played&1 != 0, ShotAgain: played&2 != 0, Salvo: played&4 != 0}
		setup := battleship.Setup{Size: 5 + rng.IntN(6), Fleet: battleship.FleetOf(shapes...), Rules: rules}
		if m, err := battleship.NewMatch(setup, battleship.Lineup{Level: battleship.Level(played % 3)}, rng); err == nil {
			playOut(t, m.Ready().Ready())
			played++
		}
	}
}

// loaded returns a large game with many ships, and shots scattered in no known order.
func loaded(ships int, rng *rand.Rand) battleship.Match {
	boat := battleship.ShipType{Letter: 'D', Width: 2, Height: 1}
	fleet := make([]battleship.Ship, ships)
	for i := range fleet {
		fleet[i] = battleship.Ship{Type: boat, X: i % 5 * 2, Y: i / 5}
	}
	board, _ := battleship.NewBoard(battleship.MaxSize, []battleship.ShipType{boat}, fleet)
	for cell := range board.Cells() {
		if rng.IntN(3) == 0 {
			board, _ = board.Shoot(cell)
		}
	}
	game, _ := battleship.NewGame([2]battleship.Board{board, board}, battleship.Rules{}, battleship.First)
	return battleship.MatchOf(game)
}

func TestALargeGameWithNoShotOrder(t *testing.T) {
	for _, level := range battleship.Levels() {
		m := loaded(12, rand.New(rand.NewPCG(1, 1)))
		m.Lineup.Level = level
		playOut(t, m)
	}
}

func TestAHitIsFollowedUp(t *testing.T) {
	k := battleship.Knowledge{Size: 10, Fleet: []battleship.Shape{{Length: 4, Beam: 1}}, Answers: []battleship.Answer{
		{Cell: battleship.Cell{X: 4, Y: 4}, Result: battleship.Hit}, {Cell: battleship.Cell{X: 5, Y: 4}, Result: battleship.Hit},
	}}
	for _, level := range []battleship.Level{battleship.Captain, battleship.Admiral} {
		if shot := opponent.Choose(level, k, 1, rand.New(rand.NewPCG(1, 1)))[0].String(); shot != "D5" && shot != "G5" {
			t.Errorf("%v fires at %s, want an end of the line", level, shot)
		}
	}
}

// BenchmarkAdmiral reports the mean and the slowest move, which should be under 2 ms and 100 ms.
func BenchmarkAdmiral(b *testing.B) {
	fresh := func(setup battleship.Setup) func(*rand.Rand) battleship.Match {
		return func(rng *rand.Rand) battleship.Match {
			m, _ := battleship.NewMatch(setup, battleship.Lineup{}, rng)
			return m.Ready().Ready()
		}
	}
	crowd := battleship.FleetOf(slices.Repeat([]battleship.Shape{{Length: 3, Beam: 1}, {Length: 4, Beam: 1}}, 10)...)
	for _, c := range []struct {
		name  string
		start func(*rand.Rand) battleship.Match
	}{
		{"classic", fresh(battleship.ClassicSetup())},
		{"course", fresh(battleship.Setup{Size: 10, Fleet: battleship.CourseFleet()})},
		{"salvo of 20 ships", fresh(battleship.Setup{Size: 10, Fleet: crowd, Rules: battleship.Rules{Salvo: true}})},
		{"26x26 with 50 ships", func(rng *rand.Rand) battleship.Match { return loaded(50, rng) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			var total, slowest time.Duration
			moves := 0
			for b.Loop() {
				m := c.start(rng)
				for m.Lineup.Level = battleship.Admiral; m.InBattle(); moves++ {
					began := time.Now()
					shots := opponent.Reply(m)
					total, slowest = total+time.Since(began), max(slowest, time.Since(began))
					m, _ = m.Fire(shots...)
				}
			}
			b.ReportMetric(total.Seconds()*1000/float64(moves), "ms/move")
			b.ReportMetric(slowest.Seconds()*1000, "ms/slowest")
		})
	}
}
