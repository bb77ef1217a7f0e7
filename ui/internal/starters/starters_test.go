package starters_test

import (
	"slices"
	"testing"

	"gridwork/core/scenario/problems"
	"gridwork/core/scenario/reach"
	"gridwork/fileio"
	"gridwork/ui/internal/starters"
)

func TestStartersAreSound(t *testing.T) {
	for _, document := range []fileio.Scenario{starters.Blank(8, 8), starters.Example(), starters.ChuHan()} {
		s := document.Scenario
		found, _ := problems.Find(t.Context(), s, document.Properties.Tiles())
		standings, _ := reach.Balance(t.Context(), s)
		if len(found) > 0 || slices.ContainsFunc(standings, func(s reach.Standing) bool { return s.TurnsToContact == reach.Never }) {
			t.Errorf("%s: %+v, %+v", s.Title, found, standings)
		}
	}
}

func TestChuHanIsAFullScenario(t *testing.T) {
	s := starters.ChuHan().Scenario
	if s.Map.Width() < 64 || s.Map.Height() < 48 || len(s.Castles) < 16 || len(s.Generals) < 30 || len(s.Nations) < 3 {
		t.Errorf("%v cells, %d castles, %d generals, %d nations", s.Map.Bounds().Size(), len(s.Castles), len(s.Generals), len(s.Nations))
	}
}
