package dialogs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/picker"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// resizing is the answers to the dialog.
type resizing struct {
	size   scenario.Point
	anchor scenario.Point // 0, 1 or 2 each way: the side or middle that stays
	fill   scenario.TerrainID
}

func (r resizing) offset(s scenario.Scenario) scenario.Point {
	growth := r.size.Sub(s.Map.Bounds().Size())
	return scenario.Point{X: growth.X * r.anchor.X / 2, Y: growth.Y * r.anchor.Y / 2}
}

// Resize asks for the map's new size, the side that stays, and the terrain of new cells.
func Resize(w *workspace.Workspace) {
	grid, one := w.State().Map, scenario.Point{X: 1, Y: 1}
	inner := scenario.Rect{Min: one, Max: grid.Bounds().Max.Sub(one)}
	askResize(w, resizing{size: grid.Bounds().Size(), anchor: one, fill: grid.Surroundings(inner, bind.Get(w.Terrain()))})
}

func askResize(w *workspace.Workspace, r resizing) {
	s, f := w.State().Scenario, &form{}
	fill := picker.NewDropdown(w, picker.Records{
		Kind: scenario.KindTerrain, Current: s.Find(scenario.KindTerrain, int32(r.fill)),
		Chosen: func(terrain scenario.Ref) { r.fill = scenario.TerrainID(s.ID(terrain)) },
	})
	size, anchor := f.mapSize(&r.size), widgets.Labelled(tr.T("Keep the map at"), container.NewHBox(anchorChooser(&r.anchor)))
	filling := widgets.Labelled(tr.T("Fill new cells with"), fill)
	content := widgets.Column(10, size, across(anchor, filling))
	if widgets.IsLow(w.Canvas) {
		content = container.NewBorder(nil, nil, nil, anchor, widgets.Column(10, size, filling))
	}
	f.changed = widgets.Ask(w.Canvas, widgets.Question{
		Title: tr.T("Resize Map"), Content: content, Focus: f.entries[0],
		Choices: []widgets.Choice{widgets.Cancel(), {Label: tr.T("Resize"), Role: widgets.Default, Ready: f.ready, Run: func() { confirmResize(w, r) }}},
	}).Changed
}

func confirmResize(w *workspace.Workspace, r resizing) {
	s := w.State().Scenario
	if r.size == s.Map.Bounds().Size() {
		return
	}
	resize := func() {
		w.Select(scenario.Ref{})
		w.SetArea(scenario.Rect{})
		w.Apply(tr.T("Resize map"), s.Resize(r.size, r.offset(s), r.fill))
	}
	stranded := s.Stranded(r.size, r.offset(s))
	if len(stranded) == 0 {
		resize()
		return
	}
	widgets.Ask(w.Canvas, widgets.Question{
		Title: tr.T("Delete what falls off?"), Message: names(s, stranded),
		Choices: []widgets.Choice{
			{Label: tr.T("Delete and Resize"), Role: widgets.Destructive, Run: resize},
			{Label: tr.T("Change Size"), Role: widgets.Default, Run: func() { askResize(w, r) }},
		},
	})
}

func anchorChooser(anchor *scenario.Point) fyne.CanvasObject {
	const side, chipPadding = 3, 14
	square := widgets.ForFinger(fyne.NewSquareSize(35)).Width
	rows := widgets.Column(0)
	var chips []*widgets.Chip
	light := func() {
		for i, chip := range chips {
			chip.SetLit(i == anchor.Y*side+anchor.X)
			if chip.Lit() {
				chip.Label.Set(workspace.Unowned(scenario.KindTerrain), "", "")
			} else {
				chip.Label.Set(widgets.Picture{}, "•", "")
			}
		}
	}
	for i := range side * side {
		chip := widgets.NewChip(square-chipPadding, func() {
			*anchor = scenario.Point{X: i % side, Y: i / side}
			light()
		})
		chip.Label.Name.Align, chip.Label.Name.Shade = fyne.TextAlignCenter, theme.Muted
		chips = append(chips, chip)
		if i%side == 0 {
			rows.Add(widgets.Row(0))
		}
		rows.Objects[i/side].(*fyne.Container).Add(widgets.AtLeast(square, square, chip))
	}
	light()
	return widgets.Framed(rows)
}
