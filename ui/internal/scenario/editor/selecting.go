package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/tool"
	"gridwork/ui/internal/scenario/region"
	"gridwork/ui/internal/shell/action"
)

// selectActions change which cells are selected.
type selectActions struct{ terrain, add, subtract, invert, none *action.Action }

func (a selectActions) group() action.Group {
	return action.Group{a.terrain, a.add, a.subtract, a.invert, a.none}
}

func (v *view) selectActions() selectActions {
	w := v.w
	toggle := func(label string, key action.Key, combine tool.Combine) *action.Action {
		on := func() bool { return bind.Get(w.Combine) == combine }
		return &action.Action{Label: label, Keys: action.Keys(key), Checked: on, Run: func() {
			if on() {
				bind.Set(w.Combine, tool.Replace)
				return
			}
			bind.Set(w.Combine, combine)
			if !bind.Get(w.Mode).Selects() {
				w.SetMode(tool.Selecting)
			}
		}}
	}
	return selectActions{
		terrain: &action.Action{
			Label: tr.T("Select All of This Terrain"), Keys: action.Keys(action.Shift(fyne.KeyW)), Run: func() { v.selectTerrain(v.cellInQuestion()) },
		},
		add:      toggle(tr.T("Add to Selection"), action.Bare(fyne.KeyA), tool.Add),
		subtract: toggle(tr.T("Subtract from Selection"), action.Shift(fyne.KeyA), tool.Subtract),
		invert: &action.Action{
			Label: tr.T("Invert Selection"), Keys: ctrl(fyne.KeyI), Run: func() { w.SetArea(v.wholeMap().Subtract(v.area())) }, Enabled: v.hasArea,
		},
		none: &action.Action{
			Label: tr.T("Select None"), Caption: tr.T("Done"), Icon: theme.CancelIcon(),
			Keys: action.Keys(action.CtrlShift(fyne.KeyA), action.Bare(fyne.KeyEscape)), Run: v.selectNone,
			Enabled: func() bool { return v.holdsCells() || bind.Get(w.Combine) != tool.Replace },
		},
	}
}

// cellInQuestion is the cell under the pointer, or else the cursor's.
func (v *view) cellInQuestion() scenario.Point {
	if pointer := bind.Get(v.w.Pointer); pointer.OnMap {
		return pointer.Cell
	}
	return bind.Get(v.w.Cursor())
}

func (v *view) selectTerrain(of scenario.Point) {
	if grid := v.w.State().Map; grid.Contains(of) {
		v.w.SetArea(bind.Get(v.w.Combine).Apply(v.area(), region.OfTerrain(grid, grid.Bounds(), grid.At(of))))
	}
}

func (v *view) selectNone() {
	v.canvas.Cancel()
	v.w.SetArea(region.Region{})
	bind.Set(v.w.Combine, tool.Replace)
	v.w.FocusMap()
}
