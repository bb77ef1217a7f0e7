package templates_test

import (
	"slices"
	"strings"
	"testing"

	"gridwork/core/scenario"
	"gridwork/core/scenario/generate"
	"gridwork/core/scenario/problems"
	"gridwork/core/scenario/reach"
	"gridwork/fileio"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/templates"
	"gridwork/ui/internal/scenario/tileset"
)

func TestStartersAreSound(t *testing.T) {
	for _, document := range []fileio.Scenario{templates.Blank(8, 8), templates.Example(), templates.ThreeGates(), templates.EmptyThrone(), templates.ChuHan()} {
		s := document.Scenario
		found, _ := problems.Find(t.Context(), s, tileset.Count(document.Properties))
		standings, _ := reach.Balance(t.Context(), s)
		if len(found) > 0 || slices.ContainsFunc(standings, func(s reach.Standing) bool { return s.TurnsToContact == reach.Never }) {
			t.Errorf("%s: %+v, %+v", s.Title, found, standings)
		}
	}
}

func TestChuHanIsAFullScenario(t *testing.T) {
	s := templates.ChuHan().Scenario
	if s.Map.Width() < 64 || s.Map.Height() < 48 || len(s.Castles) < 16 || len(s.Generals) < 30 || len(s.Nations) < 3 {
		t.Errorf("%v cells, %d castles, %d generals, %d nations", s.Map.Bounds().Size(), len(s.Castles), len(s.Generals), len(s.Nations))
	}
}

func TestNewTerrainsAndTroopTypesAreInTheWindowsLanguage(t *testing.T) {
	tr.Use(func(english string) string { return "¿" + english })
	t.Cleanup(func() { tr.Use(func(english string) string { return english }) })
	options := generate.DefaultOptions()
	options.Shape = generate.Islands // which have shallows
	generated, err := templates.Generated(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range []scenario.Scenario{templates.Blank(8, 8).Scenario, generated} {
		for _, kind := range []scenario.Kind{scenario.KindTerrain, scenario.KindTroopType} {
			for ref := range s.All(kind) {
				if name := s.Name(ref); !strings.HasPrefix(name, "¿") {
					t.Errorf("%s is not translated", name)
				}
			}
		}
	}
}
