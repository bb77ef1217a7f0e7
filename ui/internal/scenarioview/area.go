package scenarioview

import (
	"fyne.io/fyne/v2"

	"gridwork/core/model"
	"gridwork/core/scenario"
	"gridwork/fileio/source"
	"gridwork/fileio/wcp"
	"gridwork/ui/internal/action"
	"gridwork/ui/internal/scenarioview/dialogs"
	"gridwork/ui/internal/tr"
)

// clipboardActions are for the table while it has the keyboard, and otherwise for the map.
func (v *view) clipboardActions() action.Group {
	either := func(onTable, onMap func()) func() {
		return func() {
			if v.tables.Focused() {
				onTable()
			} else {
				onMap()
			}
		}
	}
	return action.Group{
		{Label: tr.T("Cut"), Keys: ctrl(fyne.KeyX), Run: either(v.tables.Copy, v.cut)},
		{Label: tr.T("Copy"), Keys: ctrl(fyne.KeyC), Run: either(v.tables.Copy, func() { v.copyArea() })},
		{Label: tr.T("Paste"), Keys: ctrl(fyne.KeyV), Run: either(v.tables.Paste, v.paste)},
		{
			Label: tr.T("Delete"), Keys: action.Keys(action.Bare(fyne.KeyDelete), action.Bare(fyne.KeyBackspace)),
			Run: either(func() { dialogs.Delete(v.w, v.tables.Selected()...) }, v.delete),
		},
		{Label: tr.T("Select All"), Keys: ctrl(fyne.KeyA), Run: either(v.tables.SelectAll, func() { v.w.SetArea(v.w.State().Map.Bounds()) })},
	}
}

func (v *view) areaActions() action.Group {
	w := v.w
	hasArea := func() bool { return !v.area().Empty() }
	flippable := func() bool { return hasArea() || model.Get(w.Clip) != nil }
	return action.Group{
		{
			Label: tr.T("Select None"), Keys: action.Keys(action.CtrlShift(fyne.KeyA), action.Bare(fyne.KeyEscape)),
			Run: func() { w.SetArea(scenario.Rect{}); w.FocusMap() }, Enabled: hasArea,
		},
		{Label: tr.T("Fill Selection"), Keys: action.Keys(action.Shift(fyne.KeyF)), Run: v.fill, Enabled: hasArea},
		{Label: tr.T("Flip Left to Right"), Keys: bare(fyne.KeyX), Run: func() { v.flip(scenario.LeftRight) }, Enabled: flippable},
		{Label: tr.T("Flip Top to Bottom"), Keys: bare(fyne.KeyY), Run: func() { v.flip(scenario.TopBottom) }, Enabled: flippable},
	}
}

func (v *view) area() scenario.Rect { return model.Get(v.w.Area()) }

// copyArea puts the selection on the clipboard as a small data file, which any window can paste,
// in another run of the program too.
func (v *view) copyArea() (copied bool) {
	if v.area().Empty() {
		v.w.Notify(tr.T("Drag over some cells with the select tool first."))
		return false
	}
	text, err := wcp.Encode(v.w.State().Copy(v.area()), source.Style{})
	if err != nil {
		v.w.Refuse(err)
		return false
	}
	fyne.CurrentApp().Clipboard().SetContent(string(text))
	return true
}

func (v *view) cut() {
	if v.copyArea() {
		v.clear(tr.T("Cut"))
	}
}

func (v *view) clear(step string) {
	s := v.w.State()
	v.w.Select(scenario.Ref{})
	v.w.Apply(step, s.Clear(v.area(), s.Map.Surroundings(v.area(), model.Get(v.w.Terrain()))))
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
	text, err := source.Decode([]byte(fyne.CurrentApp().Clipboard().Content()), source.UTF8)
	if err != nil || !wcp.Recognize(text) {
		v.w.Notify(tr.T("The clipboard holds no map. Rows of a spreadsheet are pasted in a table."))
		return
	}
	clip, _, err := wcp.Decode(text)
	if err != nil {
		v.window.Fail(tr.T("The map on the clipboard could not be read"), err)
		return
	}
	model.Set(v.w.Clip, &clip)
	v.w.FocusMap()
	v.canvas.PointAtCursor()
}

func (v *view) fill() {
	s := v.w.State().Scenario
	s.Map = s.Map.Fill(v.area(), model.Get(v.w.Terrain()))
	v.w.Apply(tr.T("Fill selection"), s)
}

func (v *view) flip(axis scenario.Axis) {
	if clip := model.Get(v.w.Clip); clip != nil {
		model.Set(v.w.Clip, new(clip.Flip(clip.Map.Bounds(), axis)))
	} else {
		v.w.Apply(tr.T("Flip selection"), v.w.State().Flip(v.area(), axis))
	}
}
