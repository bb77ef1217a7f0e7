package scenarioview

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/scenario"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/model"
	"gridwork/ui/internal/scenarioview/field"
	"gridwork/ui/internal/scenarioview/icons"
	"gridwork/ui/internal/scenarioview/mapview"
	"gridwork/ui/internal/scenarioview/parts"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/tr"
)

const separator = "  ·  "

// statusLine says what is under the pointer and what the tool does, and has the zoom buttons.
type statusLine struct {
	content     *fyne.Container
	under, hint *kit.Text
	wide        []fyne.CanvasObject // what shows only in such a window
	narrow      fyne.CanvasObject
}

func newStatusLine(v *view, drawerButtons fyne.CanvasObject) *statusLine {
	w, camera := v.w, v.canvas.Camera
	s := &statusLine{under: kit.NewCaption(""), hint: kit.NewCaption("")}
	s.under.Shade, s.under.Shrinks, s.hint.Shrinks = look.Ink, true, true
	size, zoom := kit.NewCaption(""), kit.NewCaption("")
	zoom.Align = fyne.TextAlignCenter

	workspace.OnChange(func() { s.under.SetText(describeCell(w)) }, w.Pointer, w.Snapshot())
	workspace.OnChange(func() { s.hint.SetText(cmp.Or(model.Get(w.Hint), toolHint(w))) }, w.Hint, w.Mode, w.Clip)
	model.Watch(camera.Viewport(), func(mapview.Viewport) { zoom.SetText(percent(camera.Magnification())) })

	button := func(hint string, icon fyne.Resource, run func()) fyne.CanvasObject {
		return parts.NewButton(icon, w.Hinter(hint), func() { run(); w.FocusMap() })
	}
	zoomBox := kit.AtLeast(40, 0, zoom)
	zooming := kit.Row(0,
		button(tr.T("Zoom Out"), theme.ZoomOutIcon(), func() { camera.Zoom(-1) }), zoomBox,
		button(tr.T("Zoom In"), theme.ZoomInIcon(), func() { camera.Zoom(1) }),
		button(tr.T("Fit Map"), icons.Fit.Themed(), camera.Fit))
	place := func(room fyne.Size) {
		left, right := min(room.Width/4, 250), room.Width-size.MinSize().Width
		if !s.hint.Visible() {
			left = room.Width
		}
		s.under.Hidden = left < 80 // too little to say anything in
		kit.Place(s.under, 0, 0, left-theme.Padding(), room.Height)
		kit.Place(s.hint, left, 0, max(right-left-theme.Padding(), 0), room.Height)
		kit.Place(size, right, 0, room.Width-right, room.Height)
	}
	texts := kit.Arrange(func() fyne.Size { return fyne.Size{} }, place, s.under, s.hint, size)
	workspace.OnChange(func() { size.SetText(describeSize(w)); place(texts.Size()) }, w.Snapshot(), w.Area())
	s.wide, s.narrow = []fyne.CanvasObject{s.hint, size, zoomBox}, drawerButtons
	line := container.NewBorder(nil, nil, drawerButtons, zooming, kit.Inset(8, 0, texts))
	s.content = kit.Column(0, widget.NewSeparator(), kit.Inset(4, -2, line))
	return s
}

func (s *statusLine) setNarrow(narrow bool) {
	for _, object := range s.wide {
		kit.SetVisible(object, !narrow)
	}
	if kit.SetVisible(s.narrow, narrow) {
		s.content.Refresh()
	}
}

func describeCell(w *workspace.Workspace) string {
	x, pointer := w.Index(), model.Get(w.Pointer)
	at := pointer.Cell
	if !pointer.OnMap || !x.Map.Contains(at) {
		return x.Title
	}
	words := []string{tr.F("%d, %d", at.X, at.Y), field.NameOf(x.Scenario, x.Lookup(scenario.KindTerrain, int32(x.Map.At(at))))}
	for ref, place := range x.Pieces() {
		if place == at {
			words = append(words, x.Name(ref))
		}
	}
	return strings.Join(words, separator)
}

func describeSize(w *workspace.Workspace) string {
	if area := model.Get(w.Area()); !area.Empty() {
		return tr.F("%d × %d selected", area.Size().X, area.Size().Y)
	}
	return tr.F("%d × %d cells", w.State().Map.Width(), w.State().Map.Height())
}

func percent(magnification float64) string {
	if magnification < 0.02 {
		return tr.F("%.1f%%", 100*magnification)
	}
	return tr.F("%.0f%%", 100*magnification)
}

func toolHint(w *workspace.Workspace) string {
	if model.Get(w.Clip) != nil {
		return tr.T("Click to paste. X and Y flip it, and Esc gives up.")
	}
	return tools()[model.Get(w.Mode)].hint
}
