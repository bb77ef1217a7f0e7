// Package model puts a scenario that is being edited behind bindings, which the window watches.
package model

import (
	"fyne.io/fyne/v2/data/binding"

	"gridwork/core/history"
	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/region"
	"gridwork/ui/internal/shell/lifecycle"
)

// State is all that undo restores.
type State struct {
	scenario.Scenario
	Properties scenario.Properties
}

func (s State) same(other State) bool {
	return s.Same(other.Scenario) && s.Properties == other.Properties
}

func (s State) sameRecords(other State) bool {
	return s.SameRecords(other.Scenario) && s.Properties == other.Properties
}

type step struct {
	state State
	name  string
	spent int // bytes of records that this step and those before it have copied
}

// Scenario is a scenario being edited, with what is selected in it. Edits are made by
// [scenario.Scenario]'s methods and handed in with a name; the selection is not in the history.
type Scenario struct {
	history  history.History[step]
	reloaded map[*scenario.Sheet]*scenario.Sheet // what now stands for a sheet, in every step

	status            binding.Item[lifecycle.Status]
	snapshot, records binding.Item[State]
	selection         binding.Item[scenario.Ref]
	cursor            binding.Item[scenario.Point]
	area              binding.Item[region.Region]
	terrain           binding.Item[scenario.TerrainID]
	nation            binding.Item[int]
}

// New returns a model of a scenario with nothing in it.
func New() *Scenario {
	m := &Scenario{
		history: history.New(step{}),
		status:  bind.NewItem(lifecycle.Status{}), snapshot: binding.NewItem(State.same), records: binding.NewItem(State.sameRecords),
		selection: bind.NewItem(scenario.Ref{}), cursor: bind.NewItem(scenario.Point{}), area: bind.NewItem(region.Region{}),
		terrain: bind.NewItem(scenario.TerrainID(0)), nation: bind.NewItem(0),
	}
	m.Load(State{Properties: scenario.DefaultProperties()})
	return m
}

// Load starts a new history, with nothing selected and the first terrain and nation in hand.
func (m *Scenario) Load(first State) {
	m.reloaded = map[*scenario.Sheet]*scenario.Sheet{}
	bind.Set(m.selection, scenario.Ref{})
	bind.Set(m.area, region.Region{})
	m.moveTo(history.New(step{state: first}))
	m.SetCursor(scenario.Point{})
	m.SetNation(0)
	if len(first.Terrains) > 0 {
		m.SetTerrain(first.Terrains[0].ID)
	}
}

// State returns the present state.
func (m *Scenario) State() State {
	state := m.history.Current().state
	for m.reloaded[state.Properties.Sheet] != nil {
		state.Properties.Sheet = m.reloaded[state.Properties.Sheet]
	}
	return state
}

// ReloadSheet replaces the scenario's own sheet, whose file has changed. That is no edit, and undo does not bring the old picture back.
func (m *Scenario) ReloadSheet(sheet *scenario.Sheet) {
	m.reloaded[m.State().Properties.Sheet] = sheet
	m.moveTo(m.history)
}

// Status follows the history.
func (m *Scenario) Status() bind.Value[lifecycle.Status] { return m.status }

// Snapshot changes with every edit.
func (m *Scenario) Snapshot() bind.Value[State] { return m.snapshot }

// Records is like [Scenario.Snapshot], but silent while only the map or the title changes.
func (m *Scenario) Records() bind.Value[State] { return m.records }

// Apply makes an edited scenario the next undo step. An edit that changed nothing makes no step.
func (m *Scenario) Apply(name string, s scenario.Scenario) {
	m.ApplyState(name, State{s, m.State().Properties})
}

// ApplyState is [Scenario.Apply] for an edit that may also change the properties.
func (m *Scenario) ApplyState(name string, state State) {
	if !state.same(m.State()) {
		m.moveTo(pushChange(m.history, name, state))
	}
}

func pushChange(h history.History[step], name string, state State) history.History[step] {
	if state.same(h.Current().state) {
		return h
	}
	last := h.Current()
	return withinBudget(h.Push(step{state, name, last.spent + copiedBytes(last.state.Scenario, state.Scenario)}))
}

// Revise is an edit that can be made again and again, as a value is while it is typed. Each call
// starts from the scenario as it was before the first, and together they are one undo step.
type Revise func(edit func(before scenario.Scenario) (name string, after scenario.Scenario))

// Reviser returns a [Revise]. Any other change to the history ends its step, and it starts another.
func (m *Scenario) Reviser() Revise {
	before, left := m.history, m.history.Revision()
	return func(edit func(scenario.Scenario) (string, scenario.Scenario)) {
		if m.history.Revision() != left {
			before = m.history
		}
		state := before.Current().state
		name, edited := edit(state.Scenario)
		next := pushChange(before, name, State{edited, state.Properties})
		left = next.Revision()
		m.moveTo(next)
	}
}

// Undo goes back a step, if there is one.
func (m *Scenario) Undo() { m.moveTo(m.history.Undo()) }

// Redo goes forward a step, if there is one.
func (m *Scenario) Redo() { m.moveTo(m.history.Redo()) }

// UndoName is the name of the step that Undo would take back, or empty.
func (m *Scenario) UndoName() string { return m.history.Current().name }

// RedoName is the name of the step that Redo would make again, or empty.
func (m *Scenario) RedoName() string {
	if !m.history.CanRedo() {
		return ""
	}
	return m.history.Redo().Current().name
}

func (m *Scenario) moveTo(h history.History[step]) {
	before := m.State().Scenario
	m.history = h
	m.keepSelectionValid(before)
	bind.Set(m.status, lifecycle.StatusOf(h, lifecycle.Untouched))
	bind.Set(m.records, m.State())
	bind.Set(m.snapshot, m.State())
}
