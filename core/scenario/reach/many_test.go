package reach_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gridwork/core/scenario"
	"gridwork/core/scenario/reach"
)

// mixed has a nation for each army, each of its own mobility, on ground of random costs.
func mixed(random *rand.Rand, side, armies int, dearest, fastest int32) scenario.Scenario {
	var s scenario.Scenario
	for cost := range dearest {
		s.Terrains = append(s.Terrains, scenario.Terrain{ID: scenario.TerrainID(cost), Move: cost + 1})
	}
	draft := scenario.NewGrid(side, side, 0).Draft()
	for i := range side * side {
		draft.Set(scenario.Point{X: i % side, Y: i / side}, scenario.TerrainID(random.Int32N(dearest)))
	}
	s.Map = draft.Grid()
	for i, cell := range random.Perm(side * side)[:armies] {
		s.TroopTypes = append(s.TroopTypes, scenario.TroopType{ID: scenario.TroopTypeID(i), Move: fastest - int32(i)})
		s.Nations = append(s.Nations, scenario.Nation{Divisions: []scenario.Division{
			{TroopType: scenario.TroopTypeID(i), At: scenario.Point{X: cell % side, Y: cell / side}},
		}})
	}
	return s
}

func TestAnArmyIsCutOffJustWhenItsOwnSearchFindsNoContact(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 1)), 0
	for range 300 {
		s := mixed(random, 14, 6, 12, 9)
		cutOff, _ := reach.CutOff(t.Context(), s)
		standings, _ := reach.Balance(t.Context(), s)
		for nation, standing := range standings {
			if slices.Contains(cutOff, scenario.Ref{Kind: scenario.KindDivision, Nation: nation}) != (standing.TurnsToContact == reach.Never) {
				t.Fatalf("nation %d has contact in %d turns, and the cut off are %v", nation, standing.TurnsToContact, cutOff)
			}
		}
		seen += len(cutOff)
	}
	if seen < 300 || seen > 1500 {
		t.Errorf("%d of 1800 are cut off, which tries too little of one side", seen)
	}
}

func TestACellGoesToANationThatGetsThereInTheFewestTurns(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 30 {
		s := mixed(random, 12, 5, 5, 7)
		territory, _ := reach.TerritoryOf(t.Context(), s)
		turns := map[scenario.Point][]int{}
		for nation := range s.Nations {
			alone := s
			alone.Nations = s.Nations[nation:][:1]
			paths := reach.PathsOf(alone, scenario.Ref{Kind: scenario.KindDivision})
			for i := range 12 * 12 {
				p, turn := scenario.Point{X: i % 12, Y: i / 12}, 999
				if path, found, _ := paths.To(t.Context(), p); found {
					turn = append([]reach.Step{{}}, path...)[len(path)].Turn
				}
				turns[p] = append(turns[p], turn)
			}
		}
		for p, each := range turns {
			if first := territory.At(p); slices.Min(each) < 999 && (first == scenario.NoOwner || each[first] != slices.Min(each)) {
				t.Fatalf("%v goes to %d, with the turns %v", p, first, each)
			}
		}
	}
}

func BenchmarkTerritoryOfManyMobilities(b *testing.B) {
	s := mixed(rand.New(rand.NewPCG(3, 3)), 1024, 72, 3, 75)
	for b.Loop() {
		_, _ = reach.TerritoryOf(b.Context(), s)
	}
}
