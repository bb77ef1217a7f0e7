package model_test

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/model"
)

func blankScenario(t *testing.T) *model.Scenario {
	t.Helper()
	test.NewTempApp(t)
	m := model.New()
	m.Load(model.State{Scenario: standard.Blank("Blank", 8, 8)})
	return m
}

func retitled(title string) func(scenario.Scenario) (string, scenario.Scenario) {
	return func(s scenario.Scenario) (string, scenario.Scenario) {
		s.Title = title
		return "Type", s
	}
}

func TestARevisedValueIsOneStep(t *testing.T) {
	m := blankScenario(t)
	opened, revise := bind.Get(m.Status()), m.Reviser()
	revise(retitled("A"))
	revise(retitled("Blank"))
	if bind.Get(m.Status()) != opened {
		t.Error("typing the old value again left a step")
	}
	revise(retitled("A"))
	revise(retitled("AB"))
	m.Undo()
	if m.State().Title != "Blank" || m.RedoName() != "Type" || m.UndoName() != "" {
		t.Errorf("undo gave %q, with %q to redo and %q to undo", m.State().Title, m.RedoName(), m.UndoName())
	}
	m.Redo()
	m.Apply("Paint", m.State().Clear(m.State().Map.Bounds(), standard.Sea))
	revise(retitled("ABC"))
	if m.State().Map.At(scenario.Point{}) != standard.Sea {
		t.Error("revising lost the edit that came between")
	}
}

func TestPaintingLeavesTheRecordsWatchersAlone(t *testing.T) {
	m := blankScenario(t)
	snapshots, records := -1, -1
	bind.Watch(m.Snapshot(), func(model.State) { snapshots++ })
	bind.Watch(m.Records(), func(model.State) { records++ })
	m.Apply("Paint", m.State().Clear(m.State().Map.Bounds(), standard.Sea))
	m.Apply("Nothing", m.State().Clear(m.State().Map.Bounds(), standard.Sea))
	if snapshots != 1 || records != 0 || m.UndoName() != "Paint" {
		t.Errorf("%d snapshots and %d changes of records, and %q to undo", snapshots, records, m.UndoName())
	}
}

func TestTheSelectionFollowsEdits(t *testing.T) {
	m := blankScenario(t)
	s, castle := m.State().Add(scenario.KindCastle, scenario.Seed{At: scenario.Point{X: 2, Y: 3}, Nation: scenario.NoOwner})
	m.Apply("Add", s)
	m.Select(castle)
	m.Apply("Move", s.WithPlace(castle, scenario.Point{X: 7, Y: 7}))
	m.Undo()
	if bind.Get(m.Cursor()) != (scenario.Point{X: 2, Y: 3}) {
		t.Errorf("the cursor is at %v, not on the castle", bind.Get(m.Cursor()))
	}
	m.Undo()
	if bind.Get(m.Selection()) != (scenario.Ref{}) {
		t.Error("a record that is gone is selected")
	}
	s, _ = m.State().WithID(scenario.Ref{Kind: scenario.KindTerrain}, 77)
	m.Apply("Renumber", s)
	if bind.Get(m.Terrain()) != 77 {
		t.Errorf("the brush holds terrain %d, which is no more", bind.Get(m.Terrain()))
	}
}

func TestHistoryOfHugeListsIsBounded(t *testing.T) {
	m := blankScenario(t)
	s := m.State().Scenario
	const edits = 120
	// Slices of one array count as copies, and spare the test their memory.
	generals := make([]scenario.General, scenario.MaxRecords+edits)
	for i := range edits {
		s.Generals = generals[i:][:scenario.MaxRecords]
		m.Apply("Edit", s)
	}
	steps := 0
	for ; bind.Get(m.Status()).CanUndo; m.Undo() {
		steps++
	}
	if steps < 40 || steps >= edits {
		t.Errorf("%d of %d steps were kept", steps, edits)
	}
}
