package workspace

import (
	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/field"
)

// Edit makes an undo step and selects the record that it was about. A new terrain is also the one to paint with.
func (w *Workspace) Edit(name string, s scenario.Scenario, ref scenario.Ref) {
	added := len(s.Terrains) > len(w.State().Terrains)
	w.Apply(name, s)
	w.Select(ref)
	if ref.Kind == scenario.KindTerrain && added {
		w.SetTerrain(s.Terrains[ref.Index].ID)
	}
}

// StepName names the undo step of a change to a field.
func StepName(s scenario.Scenario, ref scenario.Ref, f field.Field) string {
	return tr.F("Change “%s” of %s", f.Label, field.Mention(s, ref))
}

// SetField changes a field as one undo step.
func (w *Workspace) SetField(ref scenario.Ref, f field.Field, text string) error {
	before := w.State().Scenario
	s, err := f.Apply(before, ref, text)
	w.Apply(StepName(before, ref, f), s)
	return err
}

// Add adds a record and selects it. A castle or division goes to the cursor and the palette's nation.
func (w *Workspace) Add(kind scenario.Kind) {
	s, ref, err := field.Add(w.State().Scenario, kind, bind.Get(w.Cursor()), bind.Get(w.Nation()))
	if err != nil {
		w.Notify(err.Error())
		return
	}
	w.Edit(field.WordsFor(kind).Add, s, ref)
}

// Duplicate copies the selected record and selects the copy.
func (w *Workspace) Duplicate() {
	before := w.State()
	s, twin := before.Duplicate(w.Selected())
	if twin.Kind == scenario.KindNone {
		w.Notify(field.Full().Error())
		return
	}
	w.Edit(tr.F("Duplicate %s", field.Mention(before.Scenario, w.Selected())), s, twin)
}

// CanReorder reports whether the selected record can move so many places down its list.
func (w *Workspace) CanReorder(by int) bool {
	ref := w.Selected()
	ref.Index += by
	return w.State().Has(ref)
}

// Reorder moves the selected record down its list, or up.
func (w *Workspace) Reorder(by int) {
	s, ref := w.State().Reorder(w.Selected(), w.Selected().Index+by)
	w.Edit(tr.F("Reorder %s", field.Mention(s, ref)), s, ref)
}

// AddAndName is [Workspace.Add], and then gives the keyboard to the new record's name.
func (w *Workspace) AddAndName(kind scenario.Kind) {
	before := w.Revision()
	w.Add(kind)
	if w.Revision() != before {
		w.EditSelected()
	}
}
