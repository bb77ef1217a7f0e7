package scenario_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"gridwork/core/scenario"
)

type (
	point = scenario.Point
	ref   = scenario.Ref
)

var (
	grass, sea      = ref{Kind: scenario.KindTerrain}, ref{Kind: scenario.KindTerrain, Index: 1}
	north, south    = ref{Kind: scenario.KindCastle}, ref{Kind: scenario.KindCastle, Index: 1}
	ada, ben, cy    = ref{Kind: scenario.KindGeneral}, ref{Kind: scenario.KindGeneral, Index: 1}, ref{Kind: scenario.KindGeneral, Index: 2}
	foot, horse     = ref{Kind: scenario.KindTroopType}, ref{Kind: scenario.KindTroopType, Index: 1}
	red, blue       = ref{Kind: scenario.KindNation}, ref{Kind: scenario.KindNation, Index: 1}
	guard, vanguard = ref{Kind: scenario.KindDivision}, ref{Kind: scenario.KindDivision, Nation: 1}
)

// drawn makes a map from rows of digits.
func drawn(rows ...string) scenario.Grid {
	d := scenario.NewGrid(len(rows[0]), len(rows), 0).Draft()
	for y, row := range rows {
		for x, digit := range row {
			d.Set(point{x, y}, scenario.TerrainID(digit-'0'))
		}
	}
	return d.Grid()
}

func picture(g scenario.Grid) string {
	var rows []string
	for _, cells := range g.Rows() {
		var row []byte
		for _, id := range cells {
			row = append(row, byte('0'+id))
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

func twoNations() scenario.Scenario {
	return scenario.Scenario{
		Terrains:   []scenario.Terrain{{Name: "Grass", ID: 1}, {Name: "Sea", ID: 2}},
		Map:        drawn("1112", "1122", "1111"),
		Castles:    []scenario.Castle{{Name: "North", ID: 7}, {Name: "South", ID: 3, At: point{3, 2}}},
		Generals:   []scenario.General{{Name: "Ada", ID: 10}, {Name: "Ben", ID: 20}, {Name: "Cy", ID: 30}},
		TroopTypes: []scenario.TroopType{{Name: "Foot", ID: 0}, {Name: "Horse", ID: 5}},
		Nations: []scenario.Nation{
			{Name: "Red", King: 10, Castles: []scenario.CastleID{7}, Divisions: []scenario.Division{{Name: "Guard", At: point{1, 0}, Generals: []scenario.GeneralID{10}}}},
			{Name: "Blue", King: 20, Castles: []scenario.CastleID{3}, Divisions: []scenario.Division{{Name: "Vanguard", TroopType: 5, At: point{2, 2}, Generals: []scenario.GeneralID{20}}}},
		},
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestANewIDIsFollowedByAllThatReferToIt(t *testing.T) {
	before := twoNations()
	s := before
	for _, record := range []ref{sea, north, ben, horse} {
		s, _ = s.WithID(record, 9)
	}
	same(t, "map", picture(s.Map), "1119 1199 1111")
	same(t, "castles", s.Nations[0].Castles, []scenario.CastleID{9})
	same(t, "king", s.Nations[1].King, 9)
	same(t, "division", s.Division(vanguard), scenario.Division{Name: "Vanguard", TroopType: 9, At: point{2, 2}, Generals: []scenario.GeneralID{9}})
	same(t, "the scenario before", before, twoNations())
	if _, ok := s.WithID(ada, 9); ok {
		t.Error("an id that is taken was accepted")
	}
}

func TestReferencesStayWithTheTwinOfARepeatedID(t *testing.T) {
	s := twoNations()
	s.Generals[2].ID = 10
	renumbered, _ := s.WithID(cy, 99)
	same(t, "king", renumbered.Nations[0].King, 10)
	same(t, "generals after deleting the twin", s.Delete(cy).Division(guard).Generals, []scenario.GeneralID{10})
	same(t, "uses", s.Uses(cy).None(), true)
}

func TestUses(t *testing.T) {
	for record, want := range map[ref]scenario.Uses{
		sea: {Cells: 3}, south: {Records: []ref{blue}}, ada: {Records: []ref{red, guard}}, cy: {},
		foot: {Records: []ref{guard}}, blue: {Records: []ref{south, vanguard}}, guard: {},
	} {
		same(t, twoNations().Name(record), twoNations().Uses(record), want)
	}
}

func TestReplace(t *testing.T) {
	s := twoNations()
	same(t, "map", picture(s.Replace(sea, grass).Map), "1111 1111 1111")
	same(t, "troop type", s.Replace(horse, foot).Division(vanguard).TroopType, 0)

	crowned := s.Replace(ada, ben)
	same(t, "king", crowned.Nations[0].King, 20)
	same(t, "the heir's new division", crowned.Division(guard).Generals, []scenario.GeneralID{20})
	same(t, "the heir's old division", crowned.Division(vanguard).Generals, nil)

	same(t, "owners", s.Replace(north, south).Owners(), map[scenario.CastleID]int{3: 0})

	united := s.Replace(red, blue)
	same(t, "inherited castles", united.Nations[0].Castles, []scenario.CastleID{3, 7})
	same(t, "inherited divisions", united.Count(scenario.KindDivision), 2)
}

func TestDeleteTakesRecordsOffTheirLists(t *testing.T) {
	s := twoNations().Delete(north, ben, guard)
	same(t, "nations", s.Nations, []scenario.Nation{
		{Name: "Red", King: 10},
		{Name: "Blue", King: 20, Castles: []scenario.CastleID{3}, Divisions: []scenario.Division{{Name: "Vanguard", TroopType: 5, At: point{2, 2}}}},
	})
}

func TestAddFindsAFreeIDNameAndPlace(t *testing.T) {
	s, castle := twoNations().Add(scenario.KindCastle, scenario.Seed{Name: "North", Nation: 1})
	added := s.Castles[castle.Index]
	same(t, "castle", []any{added.Name, added.ID, added.At, s.Owners()[added.ID]}, []any{"North2", scenario.CastleID(8), point{1, 0}, 1})

	s, nation := s.Add(scenario.KindNation, scenario.Seed{Name: "Green"})
	same(t, "the unassigned general is king", s.Nations[nation.Index].King, 30)
	s, first := s.Add(scenario.KindDivision, scenario.Seed{Name: "Host", Nation: nation.Index})
	same(t, "the king leads", s.Division(first).Generals, []scenario.GeneralID{30})
	s, second := s.Add(scenario.KindDivision, scenario.Seed{Name: "Host", Nation: nation.Index, General: "Dee"})
	same(t, "a new general leads", s.Name(s.Find(scenario.KindGeneral, int32(s.Division(second).Generals[0]))), "Dee")

	s.Generals[0].ID = math.MaxInt32
	same(t, "id when there is none above", s.FreeID(scenario.KindGeneral), 1)
}

func TestAFullListTakesNoMore(t *testing.T) {
	s := scenario.Scenario{Generals: make([]scenario.General, scenario.MaxRecords)}
	_, added := s.Add(scenario.KindGeneral, scenario.Seed{})
	_, twin := s.Duplicate(ada)
	same(t, "records", []ref{added, twin}, []ref{{}, {}})
}

func TestDuplicateAndReorder(t *testing.T) {
	s, twin := twoNations().Duplicate(north)
	same(t, "twin", s.Castles[twin.Index], scenario.Castle{Name: "North2", ID: 8, At: point{1, 0}})
	same(t, "owner", s.Nations[0].Castles, []scenario.CastleID{7, 8})
	s, moved := s.Reorder(twin, 2)
	var names []string
	for castle := range s.All(scenario.KindCastle) {
		names = append(names, s.Name(castle))
	}
	same(t, "order", names, []string{"North", "South", "North2"})
	same(t, "position", moved.Index, 2)
	s, twin = s.Duplicate(guard)
	same(t, "a general is in one place", s.Division(twin).Generals, nil)
}

func places(s scenario.Scenario) map[string]point {
	at := map[string]point{}
	for piece, p := range s.Pieces() {
		at[s.Name(piece)] = p
	}
	return at
}

func TestAreasTakeTheirPiecesAlong(t *testing.T) {
	top := scenario.Span(point{0, 0}, point{3, 0})
	flipped := twoNations().Flip(top, scenario.LeftRight)
	same(t, "flipped", picture(flipped.Map), "2111 1122 1111")
	same(t, "flipped pieces", places(flipped), map[string]point{"North": {3, 0}, "Guard": {2, 0}, "South": {3, 2}, "Vanguard": {2, 2}})
	same(t, "upside down", picture(twoNations().Flip(twoNations().Map.Bounds(), scenario.TopBottom).Map), "1111 1122 1112")

	shifted := twoNations().Shift(top, point{0, 1}, 0)
	same(t, "shifted", picture(shifted.Map), "0000 1112 1111")
	same(t, "shifted castle", shifted.Castles[0].At, point{0, 1})
	same(t, "cleared", places(twoNations().Clear(top, 0)), map[string]point{"South": {3, 2}, "Vanguard": {2, 2}})
	same(t, "surroundings", twoNations().Map.Surroundings(scenario.Span(point{3, 0}, point{3, 0}), 9), 2)
}

func TestResize(t *testing.T) {
	size, offset := point{3, 4}, point{-2, 1}
	same(t, "stranded", twoNations().Stranded(size, offset), []ref{north, guard})
	s := twoNations().Resize(size, offset, 0)
	same(t, "map", picture(s.Map), "000 120 220 110")
	same(t, "pieces", places(s), map[string]point{"South": {1, 3}, "Vanguard": {0, 3}})
	same(t, "castles", s.Nations[0].Castles, nil)
}

func TestPasteMatchesAnotherScenariosRecordsByName(t *testing.T) {
	clip := twoNations().Copy(scenario.Span(point{2, 1}, point{3, 2}))
	other := scenario.Scenario{
		Terrains: []scenario.Terrain{{Name: "Sea", ID: 1}, {Name: "Sand", ID: 2}},
		Map:      drawn("222", "222"),
		Generals: []scenario.General{{Name: "Zed", ID: 20}},
	}
	s := other.Paste(clip, point{1, 0})
	same(t, "map", picture(s.Map), "211 233")
	same(t, "new terrain", s.Terrains[2], scenario.Terrain{Name: "Grass", ID: 3})
	same(t, "nations", s.Nations, []scenario.Nation{{
		Name: "Blue", King: 21, Castles: []scenario.CastleID{1},
		Divisions: []scenario.Division{{Name: "Vanguard", TroopType: 1, At: point{1, 1}, Generals: []scenario.GeneralID{21}}},
	}})

	again := twoNations().Paste(clip, point{0, 1})
	same(t, "pieces", places(again)["South2"], point{1, 2})
	same(t, "generals stay where they serve", again.Nations[1].Divisions[1].Generals, nil)
	same(t, "records", []int{len(again.Terrains), len(again.Generals), len(again.Nations)}, []int{2, 3, 2})
	if over := twoNations().Paste(clip, point{2, 1}); !slices.Equal(slices.Collect(over.All(scenario.KindCastle)), []ref{north, south}) {
		t.Error("a castle was pasted on another")
	}
}
