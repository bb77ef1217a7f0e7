package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/dialogs"
	"gridwork/ui/internal/scenario/icons"
	"gridwork/ui/internal/shell/action"
	"gridwork/ui/internal/widgets"
)

// clipboardActions are for the table while it is active, and otherwise for the map.
func (v *view) clipboardActions() action.Group {
	either := func(onTable, onMap func()) func() {
		return func() {
			if v.tables.Active() {
				onTable()
			} else {
				onMap()
			}
		}
	}
	return action.Group{
		{Label: tr.T("Cut"), Icon: theme.ContentCutIcon(), Keys: ctrl(fyne.KeyX), Run: either(v.tables.Copy, v.cut)},
		{Label: tr.T("Copy"), Icon: theme.ContentCopyIcon(), Keys: ctrl(fyne.KeyC), Run: either(v.tables.Copy, func() { v.copyArea() })},
		{Label: tr.T("Paste"), Icon: theme.ContentPasteIcon(), Keys: ctrl(fyne.KeyV), Run: either(v.tables.Paste, v.paste)},
		{
			Label: tr.T("Delete"), Keys: action.Keys(action.Bare(fyne.KeyDelete), action.Bare(fyne.KeyBackspace)),
			Run: either(func() { dialogs.Delete(v.w, v.tables.Selected()...) }, v.delete),
		},
		{Label: tr.T("Select All"), Keys: ctrl(fyne.KeyA), Run: either(v.tables.SelectAll, func() { v.w.SetArea(v.w.State().Map.Bounds()) })},
	}
}

func (v *view) areaActions() action.Group {
	hasArea := func() bool { return !v.area().Empty() }
	flip := func(label, caption string, icon icons.Icon, key fyne.KeyName, axis scenario.Axis) *action.Action {
		return &action.Action{Label: label, Caption: caption, Icon: icon.Themed(), Keys: bare(key), Run: func() { v.flip(axis) }, Enabled: v.holdsCells}
	}
	return action.Group{
		{
			Label: tr.T("Fill Selection"), Caption: tr.T("Fill"), Icon: icons.Bucket.Themed(),
			Keys: action.Keys(action.Shift(fyne.KeyF)), Run: v.fill, Enabled: hasArea,
		},
		flip(tr.T("Flip Left to Right"), tr.T("Mirror"), icons.FlipAcross, fyne.KeyX, scenario.LeftRight),
		flip(tr.T("Flip Top to Bottom"), tr.T("Flip"), icons.FlipDown, fyne.KeyY, scenario.TopBottom),
		{
			Label: tr.T("Select None"), Caption: tr.T("Done"), Icon: theme.CancelIcon(),
			Keys: action.Keys(action.CtrlShift(fyne.KeyA), action.Bare(fyne.KeyEscape)), Run: v.selectNone, Enabled: v.holdsCells,
		},
	}
}

// offerOverMap shows actions in a bar at the top of the map, while cells are selected or being pasted.
func (v *view) offerOverMap(actions action.Group) {
	buttons := widgets.Row(0)
	for _, a := range actions {
		buttons.Add(v.window.Actions().ToolButton(a))
	}
	card := widgets.Framed(container.NewHScroll(buttons))
	bar := widgets.Arrange(func() fyne.Size { return fyne.Size{} }, func(scene fyne.Size) {
		const margin = 6
		width := min(buttons.MinSize().Width+2*widgets.FrameWidth, scene.Width-2*margin)
		widgets.Place(card, float32(int(scene.Width-width)/2), margin, width, card.MinSize().Height)
	}, card)
	v.panels.scene.Add(bar)
	bind.OnChange(func() {
		changed := widgets.SetVisible(bar, v.holdsCells())
		if changed {
			bar.Refresh()
		}
	}, v.w.Area(), v.w.Clip)
}

func (v *view) holdsCells() bool { return !v.area().Empty() || bind.Get(v.w.Clip) != nil }

func (v *view) selectNone() {
	v.canvas.Cancel()
	v.w.SetArea(scenario.Rect{})
	v.w.FocusMap()
}

func (v *view) area() scenario.Rect { return bind.Get(v.w.Area()) }

func (v *view) copyArea() (copied bool) {
	if v.area().Empty() {
		v.w.Notify(tr.T("Drag over some cells with the select tool first."))
		return false
	}
	v.clipboard.copy(v.w.State().Copy(v.area()))
	return true
}

func (v *view) cut() {
	copied := v.copyArea()
	if copied {
		v.clear(tr.T("Cut"))
	}
}

func (v *view) clear(step string) {
	s := v.w.State()
	v.w.Select(scenario.Ref{})
	v.w.Apply(step, s.Clear(v.area(), s.Map.Surroundings(v.area(), bind.Get(v.w.Terrain()))))
}

// delete takes only what is on the map: a click on the ground selects its terrain, which Delete must not remove.
func (v *view) delete() {
	if _, placed := v.w.State().Place(v.w.Selected()); !v.area().Empty() {
		v.clear(tr.T("Clear selection"))
	} else if placed {
		dialogs.Delete(v.w, v.w.Selected())
	}
}

func (v *view) paste() {
	v.clipboard.paste(func(clip *scenario.Scenario) {
		v.w.SetArea(scenario.Rect{})
		bind.Set(v.w.Clip, clip)
		v.w.FocusMap()
		v.canvas.PointInView()
	})
}

func (v *view) fill() {
	s := v.w.State().Scenario
	s.Map = s.Map.Fill(v.area(), bind.Get(v.w.Terrain()))
	v.w.Apply(tr.T("Fill selection"), s)
}

func (v *view) flip(axis scenario.Axis) {
	if clip := bind.Get(v.w.Clip); clip != nil {
		bind.Set(v.w.Clip, new(clip.Flip(clip.Map.Bounds(), axis)))
	} else {
		v.w.Apply(tr.T("Flip selection"), v.w.State().Flip(v.area(), axis))
	}
}
