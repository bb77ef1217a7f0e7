package reach_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridwork/core/scenario"
	"gridwork/core/scenario/reach"
	"gridwork/core/scenario/standard"
)

var first = scenario.Ref{Kind: scenario.KindDivision}

// drawn makes a scenario from rows of cells. A digit is a cost and ~ the sea. A and B are the
// archers of two nations, with a mobility of 4 and a range of 2, and C is a castle in the sea.
func drawn(picture string) scenario.Scenario {
	rows := strings.Fields(picture)
	s := standard.Blank("", len(rows[0]), len(rows))
	s.Terrains, s.Nations = nil, make([]scenario.Nation, 2)
	for cost := range int32(100) {
		s.Terrains = append(s.Terrains, scenario.Terrain{ID: scenario.TerrainID(cost), Move: cost})
	}
	draft := s.Map.Draft()
	for y, row := range rows {
		for x, c := range row {
			at, cost := scenario.Point{X: x, Y: y}, scenario.TerrainID(99)
			switch c {
			case 'A', 'B':
				n := &s.Nations[c-'A']
				n.Divisions, cost = append(n.Divisions, standard.Division("", standard.Archers, 100, at)), 1
			case 'C':
				s.Castles = append(s.Castles, standard.Castle("", scenario.CastleID(len(s.Castles)), at, 1))
			case '~':
			default:
				cost = scenario.TerrainID(c - '0')
			}
			draft.Set(at, cost)
		}
	}
	s.Map = draft.Grid()
	return s
}

func picture(s scenario.Scenario, letter func(scenario.Point) byte) string {
	var out []byte
	for y, row := range s.Map.Rows() {
		for x := range row {
			out = append(out, letter(scenario.Point{X: x, Y: y}))
		}
		out = append(out, ' ')
	}
	return strings.TrimSpace(string(out))
}

func TestRange(t *testing.T) {
	for ground, want := range map[string]string{
		"A11111111":   "MMMMMaa..",
		"A31111111":   "MMMaa....",
		"A5111":       "Maa..",
		"AC1111111":   "MMMMMaa..", // the castle's cost replaces the sea's
		"A1B111":      "MMaa..",    // an enemy blocks
		"A1A111111":   "MMaMMaa..", // a friend can be passed
		"A0000000013": "MMMMMMMMMMM",
		"A~11 1111":   "MaMa MMMM",
	} {
		s := drawn(ground)
		r, err := reach.RangeOf(t.Context(), s, first)
		if got := picture(s, func(p scenario.Point) byte { return ".Ma"[r.At(p)] }); got != want || err != nil {
			t.Errorf("%s: got %s, want %s (%v)", ground, got, want, err)
		}
	}
}

// turnsByPlaying plays turn after turn, trying every way to spend each.
func turnsByPlaying(s scenario.Scenario, mobility int) map[scenario.Point]int {
	turns := map[scenario.Point]int{s.Division(first).At: 0}
	for turn := 1; turn <= s.Map.Width()*s.Map.Height(); turn++ {
		left := map[scenario.Point]int{}
		var walk func(scenario.Point, int)
		walk = func(p scenario.Point, points int) {
			if best, seen := left[p]; points < 0 || seen && best >= points {
				return
			}
			left[p] = points
			for _, step := range []scenario.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
				if next := p.Add(step); s.Map.Contains(next) {
					walk(next, points-int(s.Map.At(next)))
				}
			}
		}
		for p := range turns {
			walk(p, mobility)
		}
		for p := range left {
			if _, known := turns[p]; !known {
				turns[p] = turn
			}
		}
	}
	return turns
}

func TestPathsTakeAsFewTurnsAsAnyPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawn(rapid.StringMatching(`[0-5]{5} [0-5]{2}A[0-5]{2}( [0-5]{5}){3}`).Draw(t, "ground"))
		paths, want := reach.PathsOf(s, first), turnsByPlaying(s, 4)
		for i := range 25 {
			goal := scenario.Point{X: i % 5, Y: i / 5}
			steps, found, _ := paths.To(context.Background(), goal)
			at, spent := s.Division(first).At, map[int]int{}
			for _, step := range steps {
				d := step.At.Sub(at)
				if at, spent[step.Turn] = step.At, spent[step.Turn]+int(s.Map.At(step.At)); d.X*d.X+d.Y*d.Y != 1 || spent[step.Turn] > 4 {
					t.Fatalf("%v can't be walked", steps)
				}
			}
			if turns, reachable := want[goal]; found != reachable || found && (at != goal || len(spent) != turns) {
				t.Fatalf("to %v: got %v, want %d turns", goal, steps, turns)
			}
		}
	})
}

func TestTerritoryGoesByTimeAndNotByDistance(t *testing.T) {
	s := drawn("A1111111B~1")
	s.Nations[1].Divisions[0].TroopType = standard.Cavalry
	territory, _ := reach.TerritoryOf(t.Context(), s)
	if got := picture(s, func(p scenario.Point) byte { return ".AB"[territory.At(p)+1] }); got != "AAABBBBBB.." {
		t.Error(got)
	}
}

func TestBalance(t *testing.T) {
	s := drawn("A111111B~C")
	s.Nations[0].Castles, s.Nations[0].King, s.Nations[0].Divisions[0].Generals = []scenario.CastleID{0}, 1, []scenario.GeneralID{1, 2}
	s.Generals = []scenario.General{{ID: 1}, {ID: 2}, {ID: 3}}
	s.Nations[1].Divisions[0].TroopType = standard.Cavalry
	s.Nations = append(s.Nations, scenario.Nation{})
	want := []reach.Standing{
		{Castles: 1, Soldiers: 100, Stores: 2500 + 1200 + 25, Production: 300, Generals: 2, TurnsToContact: 2},
		{Soldiers: 100, Stores: 25, TurnsToContact: 1},
		{TurnsToContact: reach.Never},
	}
	if got, _ := reach.Balance(t.Context(), s); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestIsolated(t *testing.T) {
	got, _ := reach.Isolated(t.Context(), drawn("A4C5C~B"))
	if want := []scenario.Ref{{Kind: scenario.KindCastle, Index: 1}, {Kind: scenario.KindDivision, Nation: 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestExtremeNumbers(t *testing.T) {
	extremes := []int32{math.MinInt32, 0, math.MaxInt32}
	for i := range 27 {
		s, cost, mobility := drawn("A11 111 11C"), extremes[i%3], extremes[i/3%3]
		s.Terrains[1].Move, s.Castles[0].Move = cost, cost
		s.TroopTypes[2].Move, s.TroopTypes[2].AttackRange = mobility, extremes[i/9]
		r, _ := reach.RangeOf(t.Context(), s, first)
		_, found, _ := reach.PathsOf(s, first).To(t.Context(), s.Castles[0].At)
		territory, _ := reach.TerritoryOf(t.Context(), s)
		isolated, _ := reach.Isolated(t.Context(), s)
		moves := mobility > 0
		if found != moves || (territory.At(s.Castles[0].At) == 0) != moves || (isolated == nil) != moves || (r.At(scenario.Point{X: 1}) == reach.CanMove) != moves {
			t.Errorf("cost %d, mobility %d: the analyses disagree", cost, mobility)
		}
	}
}

func farApart(side int) scenario.Scenario {
	s := drawn("A1B1C")
	corner := scenario.Point{X: side - 1, Y: side - 1}
	s.Map, s.Castles[0].At, s.Nations[1].Divisions[0].At = scenario.NewGrid(side, side, 1), scenario.Point{Y: side - 1}, corner
	return s
}

var analyses = []struct {
	name string
	run  func(context.Context, scenario.Scenario) error
}{
	{"range", func(ctx context.Context, s scenario.Scenario) error { return errorOf(reach.RangeOf(ctx, s, first)) }},
	{"isolated", func(ctx context.Context, s scenario.Scenario) error { return errorOf(reach.Isolated(ctx, s)) }},
	{"territory", func(ctx context.Context, s scenario.Scenario) error { return errorOf(reach.TerritoryOf(ctx, s)) }},
	{"balance", func(ctx context.Context, s scenario.Scenario) error { return errorOf(reach.Balance(ctx, s)) }},
}

func errorOf[T any](_ T, err error) error { return err }

func TestEveryAnalysisCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, analysis := range analyses {
		if analysis.run(ctx, farApart(scenario.MaxSide)) == nil {
			t.Errorf("%s went on", analysis.name)
		}
	}
}

func BenchmarkAnalysis(b *testing.B) {
	for _, side := range []int{64, 2048} {
		for _, analysis := range analyses {
			b.Run(fmt.Sprintf("%s/%d", analysis.name, side), func(b *testing.B) {
				for s := farApart(side); b.Loop(); {
					_ = analysis.run(b.Context(), s)
				}
			})
		}
	}
}
