package computer_test

import (
	"testing"

	"gridwork/core/campaign"
	"gridwork/core/campaign/computer"
	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
)

func TestStrengthCountsMoreThanSoldiers(t *testing.T) {
	for what, improve := range map[string]func(*scenario.Scenario){
		"nothing":    func(*scenario.Scenario) {},
		"training":   func(s *scenario.Scenario) { s.Nations[0].Divisions[0].Training = 95 },
		"troop type": func(s *scenario.Scenario) { s.Nations[0].Divisions[0].TroopType, s.TroopTypes[1].Attack = 2, 30 },
		"talent":     func(s *scenario.Scenario) { s.Generals[0].Command = 99 },
	} {
		s := standard.Blank("", 9, 1)
		s.Generals = []scenario.General{{ID: 1, Command: 50}, {ID: 2, Command: 50}}
		for i, g := range s.Generals {
			army := standard.Division("", standard.Infantry, 5000, scenario.Point{X: 8 * i}, g.ID)
			s.Nations = append(s.Nations, scenario.Nation{King: g.ID, Divisions: []scenario.Division{army}})
		}
		improve(&s)
		game, err := campaign.New(s)
		if err != nil {
			t.Fatal(err)
		}
		if got := computer.Strengths(game); got[0] < got[1] || (got[0] == got[1]) != (what == "nothing") {
			t.Errorf("with better %s: %v", what, got)
		}
	}
}
