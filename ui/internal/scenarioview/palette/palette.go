// Package palette is the panel of what the tools work with: a terrain, a brush size and a nation.
package palette

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/model"
	"gridwork/core/scenario"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/scenarioview/field"
	"gridwork/ui/internal/scenarioview/parts"
	"gridwork/ui/internal/scenarioview/tool"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/tr"
)

// TerrainKeys is how many terrains have a digit for a key.
const TerrainKeys = 9

// New returns the palette.
func New(w *workspace.Workspace) fyne.CanvasObject {
	const width, gap = 168, 4
	terrains, nations, sizes := terrainList(w), nationList(w), brushSizes(w)
	var panel *fyne.Container
	place := func(size fyne.Size) {
		room := size.Height - sizes.MinSize().Height - 2*gap
		// The terrains get what they need, but leave the nations a third if they need it.
		height := min(terrains.wanted(), max(room-nations.wanted(), room*2/3))
		kit.Place(terrains, 0, 0, size.Width, height)
		kit.Place(sizes, 0, height+gap, size.Width, sizes.MinSize().Height)
		kit.Place(nations, 0, size.Height-room+height, size.Width, room-height)
	}
	panel = kit.Arrange(func() fyne.Size { return fyne.NewSize(width, 180) }, place, terrains, sizes, nations)
	workspace.OnChange(func() { place(panel.Size()) }, w.Records())
	return kit.Inset(6, 2, panel)
}

// section is a heading, a button that adds a record, and a list.
type section struct {
	widget.BaseWidget
	list      *widget.List
	head      fyne.CanvasObject
	rowHeight float32
}

func newSection(w *workspace.Workspace, kind scenario.Kind, side float32, length func() int, fill func(int, *parts.Chip)) *section {
	words := field.WordsFor(kind)
	add := parts.NewWord("", func() { w.Add(kind) })
	add.Tag.Name.Text, add.Tag.Name.SizeName, add.OnNotice = tr.T("+ Add"), theme.SizeNameCaptionText, w.Hinter(words.Add)
	s := &section{head: kit.Inset(0, 3, container.NewBorder(nil, nil, kit.Inset(7, 0, parts.NewHeading(words.Many)), add))}
	s.rowHeight = parts.NewChip(side, nil).MinSize().Height + theme.Padding()
	s.list = widget.NewList(length, func() fyne.CanvasObject { return parts.NewChip(side, nil) },
		func(i widget.ListItemID, item fyne.CanvasObject) { fill(i, item.(*parts.Chip)) })
	s.list.HideSeparators = true
	s.list.OnSelected = func(i widget.ListItemID) { // by the list's own keys
		s.list.UnselectAll()
		chip := parts.NewChip(side, nil)
		fill(i, chip)
		chip.OnTapped()
	}
	s.ExtendBaseWidget(s)
	return s
}

func (s *section) wanted() float32 {
	return s.head.MinSize().Height + theme.Padding() + s.rowHeight*float32(s.list.Length())
}

func (s *section) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewBorder(s.head, nil, nil, nil, s.list))
}

func terrainList(w *workspace.Workspace) *section {
	inHand := func() scenario.Ref { return w.Index().Lookup(scenario.KindTerrain, int32(model.Get(w.Terrain()))) }
	s := newSection(w, scenario.KindTerrain, 28, func() int { return len(w.State().Terrains) }, func(i int, chip *parts.Chip) {
		ref, key := scenario.Ref{Kind: scenario.KindTerrain, Index: i}, ""
		if i < TerrainKeys {
			key = strconv.Itoa(i + 1)
		}
		chip.Tag.Set(w.Picture(ref), w.State().Name(ref), key)
		chip.SetLit(ref == inHand())
		chip.OnTapped = func() { w.PaintWith(ref); w.FocusMap() }
	})
	workspace.OnChange(s.list.Refresh, w.Records(), w.Terrain())
	workspace.OnChange(func() { s.list.ScrollTo(inHand().Index) }, w.Terrain())
	return s
}

// nationList has "no owner" as its last row.
func nationList(w *workspace.Workspace) *section {
	s := newSection(w, scenario.KindNation, 20, func() int { return len(w.State().Nations) + 1 }, func(i int, chip *parts.Chip) {
		if ref := (scenario.Ref{Kind: scenario.KindNation, Index: i}); w.State().Has(ref) {
			chip.Tag.Set(w.Picture(ref), w.State().Name(ref), "")
			chip.OnTapped = func() { w.Select(ref); w.FocusMap() }
		} else {
			i = scenario.NoOwner
			chip.Tag.Set(workspace.Unowned(scenario.KindNation), tr.T("No owner"), "")
			chip.OnTapped = func() { w.SetNation(scenario.NoOwner); w.FocusMap() }
		}
		chip.SetLit(i == model.Get(w.Nation()))
	})
	workspace.OnChange(s.list.Refresh, w.Records(), w.Nation())
	workspace.OnChange(func() { s.list.ScrollTo(model.Get(w.Nation())) }, w.Nation())
	return s
}

func brushSizes(w *workspace.Workspace) fyne.CanvasObject {
	row := container.NewGridWithColumns(len(tool.BrushSizes()))
	for _, size := range tool.BrushSizes() {
		chip := parts.NewWord(strconv.Itoa(size), func() { w.SetBrushSize(size); w.FocusMap() })
		chip.Tag.Name.SizeName = theme.SizeNameCaptionText
		model.Watch(w.BrushSize, func(chosen int) { chip.SetLit(chosen == size) })
		row.Add(chip)
	}
	return kit.Column(5, kit.Inset(7, 0, parts.NewHeading(tr.T("Brush size"))), row)
}
