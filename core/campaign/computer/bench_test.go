package computer

import (
	"fmt"
	"math"
	"testing"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
)

// patchwork returns a map of so many like battles, each of 16 × 16 cells, two castles and four divisions, between neighbouring nations.
func patchwork(across, down, nations int) scenario.Scenario {
	const side = 16
	s := standard.Blank("Patchwork", across*side, down*side)
	s.Nations = make([]scenario.Nation, nations)
	for i := range 2 * across * down {
		corner, east := scenario.Point{X: i / 2 % across * side, Y: i / 2 / across * side}, i%2
		nation, castle := &s.Nations[i%nations], scenario.CastleID(i+1)
		s.Castles = append(s.Castles, standard.Castle("Castle", castle, corner.Add(scenario.Point{X: 3 + 9*east, Y: 8}), 3))
		nation.Castles = append(nation.Castles, castle)
		for row := range 2 {
			general := scenario.GeneralID(len(s.Generals) + 1)
			s.Generals = append(s.Generals, scenario.General{ID: general, Politics: 60, Strategy: 60, Command: 60, Strength: 60, Charisma: 60})
			at := corner.Add(scenario.Point{X: 5 + 5*east, Y: 7 + 2*row})
			nation.Divisions = append(nation.Divisions, standard.Division("Division", scenario.TroopTypeID(1+(i/2+row)%3), 6000, at, general))
			nation.King = nation.Divisions[0].Generals[0]
		}
	}
	return s
}

// largest has nearly as many cells, castles and divisions as can be played.
func largest(nations int) scenario.Scenario {
	s := patchwork(15, 8, nations)
	s.Map = scenario.NewGrid(256, 256, standard.Grassland)
	return s
}

func boundless(s scenario.Scenario) scenario.Scenario {
	for i := range s.TroopTypes {
		s.TroopTypes[i].Move, s.TroopTypes[i].AttackRange = math.MaxInt32, math.MaxInt32
	}
	return s
}

func TestTheLargestScenariosArePlayed(t *testing.T) {
	for _, s := range []scenario.Scenario{largest(2), largest(100), boundless(patchwork(4, 4, 2))} {
		game := must(campaign.New(s))
		steps := stubborn(campaign.Veteran)(New(game), game, 1)
		if last := steps[len(steps)-1]; len(steps) < 2 || isToMove(last.Game, 0) {
			t.Errorf("the turn has %d steps, and ends with %+v", len(steps), last.Order)
		}
	}
}

// benchmarkTurn gives the computer nothing that it has worked out before.
func benchmarkTurn(b *testing.B, s scenario.Scenario, level campaign.Player) {
	b.Helper()
	game := must(campaign.New(s))
	for b.Loop() {
		stubborn(level)(New(game), game, 1)
	}
}

func BenchmarkTurn(b *testing.B) {
	for _, level := range levels[1:] {
		for _, size := range []scenario.Point{{X: 4, Y: 3}, {X: 12, Y: 10}} {
			s := patchwork(size.X, size.Y, 2)
			b.Run(fmt.Sprintf("%v/%d divisions", level, s.Count(scenario.KindDivision)), func(b *testing.B) { benchmarkTurn(b, s, level) })
		}
	}
}

func BenchmarkLargestTurn(b *testing.B) {
	for _, level := range levels[1:] {
		b.Run(level.String(), func(b *testing.B) { benchmarkTurn(b, largest(2), level) })
		b.Run(level.String()+"/boundless", func(b *testing.B) { benchmarkTurn(b, boundless(largest(2)), level) })
	}
}
