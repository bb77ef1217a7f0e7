package dialogs

import (
	"context"

	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/field"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/scenario/mapedit"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/widgets"
)

// MirrorHalf asks which half of the map to keep, and makes the other its image.
func MirrorHalf(window *shell.Window, w *workspace.Workspace) {
	var dialog *widgets.Dialog
	m, s, losses, refusal := mapedit.Mirror{Pieces: true}, w.State().Scenario, note(""), widgets.NewErrorLabel()
	result := newLiveEdit(window, w, func(err error) {
		refusal.Set(err)
		dialog.Changed()
	})
	update := func() {
		asked := m
		result.start(s.Map.Bounds(), func(context.Context) (scenario.Scenario, error) {
			mirrored, fits := asked.Apply(s)
			if !fits {
				return s, field.Full()
			}
			return mirrored, nil
		})
		switch replaced := len(m.Replaced(s)); {
		case !m.Pieces:
			losses.SetText(tr.T("Castles and divisions stay where they are."))
		case replaced == 0:
			losses.SetText(tr.T("Each nation gets a rival with equal forces."))
		default:
			losses.SetText(tr.N(replaced, "Each nation gets a rival with equal forces, in place of %d castle or division.",
				"Each nation gets a rival with equal forces, in place of %d castles and divisions."))
		}
	}
	halves := []string{mapedit.Left: tr.T("Left"), mapedit.Right: tr.T("Right"), mapedit.Top: tr.T("Top"), mapedit.Bottom: tr.T("Bottom")}
	fields := widgets.Column(8,
		widgets.Labelled(tr.T("Keep this half"), widgets.NewOptions(halves, 0, func(i int) { m.Keep = mapedit.Half(i); update() })),
		widgets.NewCheck(tr.T("Turn it half round"), m.Rotated, func(on bool) { m.Rotated = on; update() }),
		widgets.NewCheck(tr.T("With castles and divisions"), m.Pieces, func(on bool) { m.Pieces = on; update() }),
		widgets.Flush(losses), refusal.Container)
	update()
	dialog = widgets.Ask(w.Canvas, widgets.Question{
		Title: tr.T("Mirror Half the Map"), Width: previewWidth, Content: withPreview(w.Canvas, result.picture, fields),
		Choices: result.choices(tr.T("Mirror Half"), tr.T("Mirror half the map"), func() bool { return !refusal.Visible() }),
	})
}
