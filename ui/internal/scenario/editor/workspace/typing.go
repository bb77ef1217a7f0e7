package workspace

import (
	"gridwork/core/history"
	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/editor/field"
	"gridwork/ui/internal/scenario/model"
)

// Typing is a value on its way into a field. Each text takes effect at once, so that a save or a
// crash loses nothing, and all of them are one undo step. While a text is refused, the field has
// the value that it had before.
type Typing struct {
	w      *Workspace
	ref    scenario.Ref
	field  field.Field
	revise model.Revise
	left   history.Revision // by the last text
	busy   bool
}

// StartTyping begins to edit a field of a record.
func (w *Workspace) StartTyping(ref scenario.Ref, f field.Field) *Typing {
	return &Typing{w: w, ref: ref, field: f, revise: w.Reviser(), left: w.Revision()}
}

// Revision identifies the present state.
func (w *Workspace) Revision() history.Revision { return bind.Get(w.Status()).Revision }

// Live reports whether there is typing, and nothing else has changed the scenario since it began.
func (t *Typing) Live() bool { return t != nil && (t.busy || t.left == t.w.Revision()) }

// Set takes the whole text as it now stands.
func (t *Typing) Set(text string) (err error) {
	t.change(func(before scenario.Scenario) (name string, after scenario.Scenario) {
		after, err = t.field.Apply(before, t.ref, text)
		return StepName(before, t.ref, t.field), after
	})
	return err
}

// GiveUp brings back the old value, and leaves no undo step.
func (t *Typing) GiveUp() {
	t.change(func(before scenario.Scenario) (string, scenario.Scenario) { return "", before })
}

func (t *Typing) change(edit func(scenario.Scenario) (string, scenario.Scenario)) {
	if t.Live() {
		t.busy = true // watchers may be called before revise returns
		t.revise(edit)
		t.busy, t.left = false, t.w.Revision()
	}
}
