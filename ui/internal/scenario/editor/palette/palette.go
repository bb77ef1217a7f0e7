// Package palette is the panel of what the tools work with: a terrain, a brush size and a nation.
package palette

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/dialogs"
	"gridwork/ui/internal/scenario/editor/tool"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/widgets"
)

// TerrainKeys is how many terrains have a digit for a key.
const TerrainKeys = 9

// New returns the palette, which has a button for the painting options.
func New(w *workspace.Workspace, showOptions func()) fyne.CanvasObject {
	const gap = 4
	terrains, nations, sizeChips := newTerrains(w), nationList(w), brushSizes(w)
	options := widgets.NewTextChip(tr.T("Options"), showOptions)
	options.Label.Name.SizeName = theme.SizeNameCaptionText
	heading := widgets.NewHeading(tr.T("Brush size"))
	heading.Shrinks = true
	sizes := widgets.Column(2, container.NewBorder(nil, nil, nil, options, widgets.Inset(7, 0, heading)), sizeChips)
	place := func(size fyne.Size) {
		perRow := len(tool.BrushSizes())
		if fyne.CurrentDevice().IsMobile() && size.Width < float32(perRow)*(widgets.TouchSize+theme.Padding()) {
			perRow /= 2
		}
		sizeChips.Layout = layout.NewGridLayoutWithColumns(perRow)
		room := size.Height - sizes.MinSize().Height - 2*gap
		// The terrains get what they need, but leave the nations a third if they need it.
		height := terrains.fit(fyne.NewSize(size.Width, max(room-nations.wanted(), room*2/3)))
		widgets.Place(terrains.content, 0, 0, size.Width, height)
		widgets.Place(sizes, 0, height+gap, size.Width, sizes.MinSize().Height)
		widgets.Place(nations.content, 0, size.Height-room+height, size.Width, room-height)
	}
	minSize := func() fyne.Size {
		tile := terrains.tiles.Pitch()
		return fyne.NewSize(max(4*tile.Width, 12*theme.TextSize()), 6.5*tile.Height)
	}
	panel := widgets.Arrange(minSize, place, terrains.content, sizes, nations.content)
	bind.OnChange(func() { place(panel.Size()) }, w.Records())
	return container.NewVScroll(widgets.Inset(4, 2, panel))
}

// terrains are listed by name if there is room, and otherwise as tiles alone. The last row leads to more.
type terrains struct {
	*section
	tiles *widgets.PictureGrid
}

func newTerrains(w *workspace.Workspace) *terrains {
	const side = 26
	inHand := func() scenario.Ref { return w.Index().Lookup(scenario.KindTerrain, int32(bind.Get(w.Terrain()))) }
	count := func() int { return len(w.State().Terrains) + 1 }
	fill := func(i int, chip *widgets.Chip) {
		ref, key := scenario.Ref{Kind: scenario.KindTerrain, Index: i}, ""
		if !w.State().Has(ref) {
			chip.Label.Set(workspace.Unowned(scenario.KindTerrain), tr.T("More…"), "")
			chip.SetLit(false)
			chip.OnTapped = func() { dialogs.MoreTerrains(w) }
			return
		}
		if i < TerrainKeys && !fyne.CurrentDevice().IsMobile() {
			key = strconv.Itoa(i + 1)
		}
		chip.Label.Set(w.Picture(ref), w.State().Name(ref), key)
		chip.SetLit(ref == inHand())
		chip.OnTapped = func() { w.PaintWith(ref); w.FocusMap() }
	}
	t := &terrains{section: newSection(w, scenario.KindTerrain, side, count, fill)}
	t.tiles = widgets.NewPictureGrid(side, count, func(i int, chip *widgets.Chip) {
		if chip.OnHighlight != nil {
			chip.OnHighlight(false) // it may be about to stand for another terrain
		}
		fill(i, chip)
		chip.OnHighlight = w.Hinter(chip.Label.Name.Text)
	})
	t.body.Add(t.tiles)
	bind.OnChange(t.body.Refresh, w.Records(), w.Terrain())
	bind.OnChange(func() {
		t.list.ScrollTo(inHand().Index)
		t.tiles.ScrollTo(inHand().Index)
	}, w.Terrain())
	return t
}

// fit chooses between names and tiles, and returns the height that they take.
func (t *terrains) fit(room fyne.Size) float32 {
	named := t.wanted() <= room.Height
	widgets.SetVisible(t.list, named)
	changed := widgets.SetVisible(t.tiles, !named)
	if changed {
		t.body.Refresh()
	}
	if named {
		return t.wanted()
	}
	tile := t.tiles.Pitch()
	across := max(int((room.Width+theme.Padding())/tile.Width), 1)
	return min(room.Height, t.head.MinSize().Height+tile.Height*float32((t.list.Length()+across-1)/across))
}

// nationList has "no owner" as its last row.
func nationList(w *workspace.Workspace) *section {
	s := newSection(w, scenario.KindNation, 20, func() int { return len(w.State().Nations) + 1 }, func(i int, chip *widgets.Chip) {
		if ref := (scenario.Ref{Kind: scenario.KindNation, Index: i}); w.State().Has(ref) {
			chip.Label.Set(w.Picture(ref), w.State().Name(ref), "")
			chip.OnTapped = func() { w.Select(ref); w.FocusMap() }
		} else {
			i = scenario.NoOwner
			chip.Label.Set(workspace.Unowned(scenario.KindNation), tr.T("No owner"), "")
			chip.OnTapped = func() { w.SetNation(scenario.NoOwner); w.FocusMap() }
		}
		chip.SetLit(i == bind.Get(w.Nation()))
	})
	bind.OnChange(s.list.Refresh, w.Records(), w.Nation())
	bind.OnChange(func() { s.list.ScrollTo(bind.Get(w.Nation())) }, w.Nation())
	return s
}

func brushSizes(w *workspace.Workspace) *fyne.Container {
	row := container.NewGridWithRows(1)
	for _, size := range tool.BrushSizes() {
		chip := widgets.NewTextChip(strconv.Itoa(size), func() { w.SetBrushSize(size); w.FocusMap() })
		chip.Label.Name.SizeName = theme.SizeNameCaptionText
		bind.Watch(w.BrushSize, func(chosen int) { chip.SetLit(chosen == size) })
		row.Add(chip)
	}
	return row
}
