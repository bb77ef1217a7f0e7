package editor

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/dialogs"
	"gridwork/ui/internal/scenario/editor/palette"
	"gridwork/ui/internal/scenario/editor/tool"
	"gridwork/ui/internal/scenario/icons"
	"gridwork/ui/internal/shell/action"
)

// toolInfo is how a tool is offered. The keys are Tiled's, where it has the tool.
type toolInfo struct {
	label, caption string
	icon           icons.Icon
	key            fyne.KeyName
	hint           string
}

// tools is indexed by [tool.Mode].
func tools() []toolInfo {
	return []toolInfo{
		tool.Selecting:         {tr.T("Select"), "", icons.Select, fyne.KeyR, tr.T("Click to inspect. Drag to select cells, or to move a castle, division or selection.")},
		tool.Panning:           {tr.T("Pan"), "", icons.Pan, fyne.KeyH, tr.T("Drag to move the view. Space or the middle button does so with any tool.")},
		tool.Brushing:          {tr.T("Brush"), "", icons.Brush, fyne.KeyB, tr.T("Drag to paint. The right button picks up a terrain; [ and ] change the size.")},
		tool.DrawingLines:      {tr.T("Line"), "", icons.Line, fyne.KeyL, tr.T("Drag from one end to the other. The line is as wide as the brush.")},
		tool.DrawingRectangles: {tr.T("Rectangle"), "", icons.Rectangle, fyne.KeyP, tr.T("Drag from one corner to the other.")},
		tool.Filling:           {tr.T("Bucket Fill"), tr.T("Fill"), icons.Bucket, fyne.KeyF, tr.T("Click to fill the like cells around. Inside a selection, it stays inside.")},
		tool.Picking:           {tr.T("Eyedropper"), tr.T("Pick"), icons.Eyedropper, fyne.KeyI, tr.T("Click to paint with the terrain of a cell.")},
		tool.PlacingCastles:    {tr.T("Place Castle"), tr.T("Castle"), icons.Castle, fyne.KeyC, tr.T("Click to place a castle of the palette's nation. F2 names it.")},
		tool.PlacingDivisions:  {tr.T("Place Division"), tr.T("Division"), icons.Division, fyne.KeyD, tr.T("Click to place a division of the palette's nation. F2 names it.")},
		tool.SelectingPatches:  {tr.T("Wand"), "", icons.Wand, fyne.KeyW, tr.T("Click to select the like cells around. Shift adds, and Ctrl subtracts.")},
		tool.Lassoing:          {tr.T("Lasso"), "", icons.Lasso, fyne.KeyO, tr.T("Drag round cells to select them. Shift adds, and Ctrl subtracts.")},
	}
}

func (v *view) toolActions() action.Group {
	var group action.Group
	for i, face := range tools() {
		mode := tool.Mode(i)
		group = append(group, &action.Action{
			Label: face.label, Caption: face.caption, Icon: face.icon.Themed(), Keys: bare(face.key),
			Run:     func() { v.w.ChooseMode(mode); v.w.FocusMap() },
			Checked: func() bool { return bind.Get(v.w.Mode) == mode && bind.Get(v.w.Clip) == nil },
		})
	}
	return group
}

func (v *view) paletteActions() action.Group {
	w := v.w
	resize := func(by int) func() {
		return func() {
			sizes := tool.BrushSizes()
			w.SetBrushSize(sizes[max(0, min(slices.Index(sizes, bind.Get(w.BrushSize))+by, len(sizes)-1))])
		}
	}
	return action.Group{
		{Label: tr.T("Smaller Brush"), Keys: bare(fyne.KeyLeftBracket), Run: resize(-1)},
		{Label: tr.T("Larger Brush"), Keys: bare(fyne.KeyRightBracket), Run: resize(1)},
		{Label: tr.T("Scatter"), Keys: bare(fyne.KeyS), Run: w.ToggleScatter, Checked: func() bool { return bind.Get(w.Options).Scatter }},
		{Label: tr.T("Painting Options…"), Keys: action.Keys(action.Shift(fyne.KeyB)), Run: func() { dialogs.PaintingOptions(w) }},
		{Label: tr.T("Next Terrain"), Keys: bare(fyne.KeyT), Enabled: func() bool { return len(w.State().Terrains) > 0 }, Run: func() {
			next := w.Index().Lookup(scenario.KindTerrain, int32(bind.Get(w.Terrain()))).Index + 1
			w.PaintWith(scenario.Ref{Kind: scenario.KindTerrain, Index: next % len(w.State().Terrains)})
		}},
		{Label: tr.T("Next Nation"), Keys: bare(fyne.KeyN), Run: func() {
			w.SetNation((bind.Get(w.Nation())+2)%(len(w.State().Nations)+1) - 1) // past the last comes "no owner"
		}},
	}
}

func (v *view) terrainKeys() action.Group {
	var group action.Group
	for i := range palette.TerrainKeys {
		terrain := scenario.Ref{Kind: scenario.KindTerrain, Index: i}
		group = append(group, &action.Action{
			Keys: bare(fyne.KeyName(strconv.Itoa(i + 1))),
			Run:  func() { v.w.PaintWith(terrain) }, Enabled: func() bool { return v.w.State().Has(terrain) },
		})
	}
	return group
}

func bare(name fyne.KeyName) []action.Key { return action.Keys(action.Bare(name)) }
func ctrl(name fyne.KeyName) []action.Key { return action.Keys(action.Ctrl(name)) }
