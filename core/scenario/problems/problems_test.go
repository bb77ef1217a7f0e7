package problems_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"gridwork/core/scenario"
	"gridwork/core/scenario/problems"
	"gridwork/core/scenario/standard"
)

func at(x int) scenario.Point { return scenario.Point{X: x} }

func sound() scenario.Scenario {
	s := standard.Blank("", 10, 1)
	s.Castles = []scenario.Castle{standard.Castle("", 1, at(0), 1), standard.Castle("", 2, at(5), 1), standard.Castle("", 3, at(9), 1)}
	s.Generals = []scenario.General{{ID: 1}, {ID: 2}, {ID: 3}}
	s.Nations = []scenario.Nation{
		{King: 1, Castles: []scenario.CastleID{1}, Divisions: []scenario.Division{standard.Division("", 1, 1, at(0), 1)}},
		{King: 2, Castles: []scenario.CastleID{2}, Divisions: []scenario.Division{standard.Division("", 1, 1, at(6), 2)}},
	}
	return s
}

func find(t *testing.T, s scenario.Scenario) []problems.Problem {
	t.Helper()
	found, err := problems.Find(t.Context(), s, scenario.StandardTiles)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestEachFaultIsFoundAloneAndItsRepairMendsIt(t *testing.T) {
	type state = *scenario.Scenario
	paint := func(s state, x int, id scenario.TerrainID) { s.Map = s.Map.Fill(scenario.Span(at(x), at(x)), id) }
	army := func(s state) *scenario.Division { return &s.Nations[1].Divisions[0] }
	for i, c := range []struct {
		kind   problems.Kind
		repair problems.Repair
		spoil  func(state)
	}{
		{problems.UnknownTerrain, problems.DefineTerrain, func(s state) { paint(s, 3, 258) }},
		{problems.UnknownKing, problems.Crown, func(s state) { s.Nations[1].King = 9 }},
		{problems.UnknownCastle, problems.DropFromList, func(s state) { s.Nations[1].Castles = []scenario.CastleID{9, 2} }},
		{problems.UnknownTroopType, problems.UseTroopType, func(s state) { army(s).TroopType = 9 }},
		{problems.UnknownGeneral, problems.DropFromList, func(s state) { army(s).Generals = []scenario.GeneralID{2, 9} }},
		{problems.RepeatedID, problems.Renumber, func(s state) { s.Terrains[6].ID = standard.Grassland }},
		{problems.RepeatedID, problems.Renumber, func(s state) { s.Castles[2].ID = 1 }},
		{problems.RepeatedID, problems.Renumber, func(s state) { s.Generals[2].ID = 1 }},
		{problems.RepeatedID, problems.Renumber, func(s state) { s.TroopTypes[2].ID = 1 }},
		{problems.OffMap, problems.MoveToVacancy, func(s state) { s.Castles[2].At.Y = -1 }},
		{problems.OffMap, problems.MoveToVacancy, func(s state) { army(s).At.X = 10 }},
		{problems.BadColor, problems.ClampColor, func(s state) { s.Terrains[0].Color.Red = -1 }},
		{problems.BadColor, problems.ClampColor, func(s state) { s.Castles[0].Color.Green = 256 }},
		{problems.BadColor, problems.ClampColor, func(s state) { s.Nations[0].Color.Blue = 999 }},
		{problems.BadImage, problems.NoRepair, func(s state) { s.Terrains[0].Image = 10 }},
		{problems.BadImage, problems.UseCastleTile, func(s state) { s.Castles[0].Image = -1 }},
		{problems.CastleOwnedTwice, problems.DropFromList, func(s state) { s.Nations[1].Castles = []scenario.CastleID{2, 1} }},
		{problems.GeneralTwice, problems.DropFromList, func(s state) { army(s).Generals = []scenario.GeneralID{1, 2} }},
		{problems.SharedCell, problems.MoveToVacancy, func(s state) { s.Castles[2].At = at(0) }},
		{problems.SharedCell, problems.MoveToVacancy, func(s state) { army(s).At = at(0) }},
		{problems.NoCastle, problems.NoRepair, func(s state) { s.Nations[1].Castles = nil }},
		{problems.NoDivision, problems.NoRepair, func(s state) { s.Nations[1].Divisions = nil }},
		{problems.ForeignKing, problems.NoRepair, func(s state) { s.Nations[1].King = 1 }},
		{problems.NoGeneral, problems.Appoint, func(s state) { army(s).Generals = nil }},
		{problems.NoGeneral, problems.Appoint, func(s state) {
			s.Nations[1].Divisions = append(s.Nations[1].Divisions, standard.Division("", 1, 1, at(2)))
		}},
		{problems.Stuck, problems.NoRepair, func(s state) { s.TroopTypes[1].Move, army(s).TroopType = 0, 2 }},
		{problems.CutOff, problems.NoRepair, func(s state) {
			paint(s, 7, standard.Sea)
			s.Castles[2].At = at(3)
			s.Nations[0].Divisions = append(s.Nations[0].Divisions, standard.Division("", 1, 1, at(9), 3))
		}},
		{problems.InForeignCastle, problems.LeaveCastle, func(s state) { s.Nations[0].Divisions[0].At = at(5) }},
		{problems.LowNumber, problems.UseUsualNumber, func(s state) { army(s).Soldiers = -500 }},
		{problems.LowNumber, problems.UseUsualNumber, func(s state) { army(s).Soldiers = 0 }},
		{problems.LowNumber, problems.NoRepair, func(s state) { army(s).Food = -1 }},
		{problems.LowNumber, problems.UseUsualNumber, func(s state) { s.TroopTypes[2].Cost = 0 }},
		{problems.LowNumber, problems.UseUsualNumber, func(s state) { s.Castles[2].MoneyProduct = -1 }},
		{problems.LowNumber, problems.UseUsualNumber, func(s state) { s.Terrains[2].Move = -1 }},
		{problems.LowNumber, problems.UseUsualNumber, func(s state) { s.Generals[0].Command, s.Generals[1].Command = 9, -9 }},
		{problems.Unreachable, problems.NoRepair, func(s state) { paint(s, 8, standard.Sea) }},
	} {
		s, untouched := sound(), sound()
		c.spoil(&s)
		c.spoil(&untouched)
		found := find(t, s)
		if len(found) != 1 || found[0].Kind != c.kind || found[0].Repair != c.repair {
			t.Errorf("case %d: got %+v", i, found)
		} else if left := find(t, found[0].Mend(s)); c.repair != problems.NoRepair && len(left) > 0 {
			t.Errorf("case %d: the repair left %+v", i, left)
		}
		if diff := cmp.Diff(untouched, s); diff != "" {
			t.Errorf("case %d: the repair wrote to the old scenario:\n%s", i, diff)
		}
	}
}
