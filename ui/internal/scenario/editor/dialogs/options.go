package dialogs

import (
	"fyne.io/fyne/v2"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/picker"
	"gridwork/ui/internal/scenario/editor/tool"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/widgets"
)

// PaintingOptions lets the author change [tool.Options]. Each change takes effect at once.
func PaintingOptions(w *workspace.Workspace) {
	o, s := bind.Get(w.Options), w.State()
	changed := func() { bind.Set(w.Options, o) }
	over := picker.Records{Kind: scenario.KindTerrain, None: tr.T("Any terrain"), Chosen: func(terrain scenario.Ref) {
		o.OnlyOver = s.Has(terrain)
		if o.OnlyOver {
			o.Over = s.Terrains[terrain.Index].ID
		}
		changed()
	}}
	if o.OnlyOver {
		over.Current = s.Find(scenario.KindTerrain, int32(o.Over))
	}
	terrain := picker.NewDropdown(w, over)
	inside := widgets.NewCheck(tr.T("Only inside the selection"), o.OnlyInside, func(on bool) { o.OnlyInside = on; changed() })
	scatter := widgets.NewCheck(tr.T("Scatter"), o.Scatter, func(on bool) { o.Scatter = on; changed() })
	density := percentage(tr.T("Density"), &o.Density, 95, func() { scatter.SetChecked(true); changed() })
	symmetries := []string{
		tool.NoSymmetry: tr.T("Off"), tool.LeftRight: tr.T("Left and right"), tool.TopBottom: tr.T("Top and bottom"),
		tool.Quarters: tr.T("Four ways"), tool.Rotational: tr.T("Half a turn"),
	}
	mirror := widgets.NewOptions(symmetries, int(o.Symmetry), func(i int) { o.Symmetry = tool.Symmetry(i); changed() })
	widgets.Ask(w.Canvas, widgets.Question{
		Title: tr.T("Painting Options"), Focus: terrain, Width: 540,
		Content: widgets.Column(8, widgets.Labelled(tr.T("Paint over"), terrain), inside, scatter, density, widgets.Labelled(tr.T("Mirror as you paint"), mirror)),
		Choices: []widgets.Choice{{Label: tr.T("Close"), Role: widgets.Default, Run: w.FocusMap}},
	})
}

// percentage is a slider with its value beside it.
func percentage(label string, value *int, most float64, changed func()) fyne.CanvasObject {
	const step = 5
	slider, figure := widgets.NewSlider(step, most, step), widgets.NewCaption(tr.F("%.0f%%", float64(*value)))
	slider.Value, figure.Align = float64(*value), fyne.TextAlignTrailing
	slider.OnChanged = func(percent float64) {
		*value = int(percent)
		figure.SetText(tr.F("%.0f%%", percent))
		changed()
	}
	return widgets.Labelled(label, widgets.Edges{Right: widgets.AtLeast(40, 0, figure)}.Around(slider))
}
