package dialogs

import (
	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/field"
	"gridwork/ui/internal/scenario/editor/picker"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/widgets"
)

// Delete deletes records of one kind. Of one that is in use, it says what uses it and offers a
// replacement; of several, it keeps those.
func Delete(w *workspace.Workspace, refs ...scenario.Ref) {
	s := w.State().Scenario
	if len(refs) == 0 {
		return
	}
	if len(refs) > 1 {
		deleteUnused(w, refs)
	} else if uses := s.Uses(refs[0]); uses.None() {
		remove(w, refs[0], s.Delete(refs[0]))
	} else {
		askReplacement(w, refs[0], uses)
	}
}

// remove selects the next in a list, but nothing on the map, where the camera would jump to it.
func remove(w *workspace.Workspace, ref scenario.Ref, after scenario.Scenario) {
	name := tr.F("Delete %s", field.Mention(w.State().Scenario, ref))
	if _, placed := w.State().Place(ref); placed {
		w.Select(scenario.Ref{})
		w.Apply(name, after)
		return
	}
	ref.Index = min(ref.Index, after.Count(ref.Kind)-1)
	w.Edit(name, after, ref)
}

func deleteUnused(w *workspace.Workspace, refs []scenario.Ref) {
	x := w.Index()
	unused := x.Unused(refs)
	w.Select(scenario.Ref{})
	w.Apply(tr.N(len(unused), "Delete %d record", "Delete %d records"), x.Delete(unused...))
	if kept := len(refs) - len(unused); kept > 0 {
		w.Notify(tr.N(kept, "Kept %d that is in use. Delete it by itself to choose a replacement.", "Kept %d that are in use. Delete them one by one to choose replacements."))
	}
}

func askReplacement(w *workspace.Workspace, ref scenario.Ref, uses scenario.Uses) {
	s := w.State().Scenario
	message := tr.T("It is used by:") + "\n" + names(s, uses.Records)
	switch ref.Kind {
	case scenario.KindTerrain:
		message = tr.N(uses.Cells, "It is on %d cell of the map.", "It is on %d cells of the map.")
	case scenario.KindNation:
		message = tr.T("It holds:") + "\n" + names(s, uses.Records)
	default:
	}

	var heir scenario.Ref
	choice := picker.Records{Kind: ref.Kind, Except: []scenario.Ref{ref}, Chosen: func(chosen scenario.Ref) { heir = chosen }}
	king := ref.Kind == scenario.KindGeneral && uses.Records[0].Kind == scenario.KindNation
	switch needed := king || ref.Kind == scenario.KindTerrain || ref.Kind == scenario.KindTroopType; {
	case needed && s.Count(ref.Kind) > 1:
		choice.Current = likelyHeir(w, ref)
	case needed:
		choice.None = tr.T("Nothing: mend it later")
	case ref.Kind == scenario.KindNation:
		choice.None = tr.T("Nothing: delete its divisions")
	default:
		choice.None = tr.T("Nothing")
	}
	widgets.Ask(w.Canvas, widgets.Question{
		Title: tr.F("Delete %s?", field.Mention(s, ref)), Message: message,
		Content: widgets.Labelled(tr.T("Replace it with"), picker.NewDropdown(w, choice)),
		Choices: []widgets.Choice{widgets.Cancel(), {Label: tr.T("Delete"), Role: widgets.Default, Run: func() {
			if heir.Kind == scenario.KindNone {
				remove(w, ref, s.Delete(ref))
			} else {
				remove(w, ref, s.Replace(ref, heir))
			}
		}}},
	})
}

// likelyHeir prefers one of the same nation, then one of none.
func likelyHeir(w *workspace.Workspace, ref scenario.Ref) (heir scenario.Ref) {
	x := w.Index()
	for other := range x.All(ref.Kind) {
		switch nation := x.NationOf(other); {
		case other == ref:
		case nation == x.NationOf(ref):
			return other
		case heir.Kind == scenario.KindNone, nation.Kind == scenario.KindNone:
			heir = other
		}
	}
	return heir
}
