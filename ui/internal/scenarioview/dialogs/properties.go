package dialogs

import (
	"errors"
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/scenario"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/maprender"
	"gridwork/ui/internal/scenarioview/parts"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/tr"
)

// SheetPicker asks for a picture file and reads it.
type SheetPicker func(picked func(*scenario.Sheet, error))

// Properties asks for the title and for what the applet page holds.
func Properties(w *workspace.Workspace, pickSheet SheetPicker) {
	state, f := w.State(), &form{}
	p := &state.Properties
	sheet, showSheet := sheetChooser(p, pickSheet, func() { f.changed() })
	content := kit.Column(10,
		f.text(tr.T("Title"), &state.Title),
		sheet,
		across(f.number(tr.T("Tile size in pixels"), &p.TileSize, scenario.MaxTileSize), choice(w.Canvas, tr.T("Encoding of the data file"), &p.Encoding, scenario.Encodings())),
		across(choice(w.Canvas, tr.T("Label font"), &p.Font, scenario.Fonts()), f.number(tr.T("Label size"), &p.FontSize, scenario.MaxFontSize)),
		across(f.number(tr.T("Applet width"), &p.AppletWidth, scenario.MaxAppletSide), f.number(tr.T("Applet height"), &p.AppletHeight, scenario.MaxAppletSide)),
		flush(note(tr.T("The sheet, the font and the sizes are saved in the applet page beside the data file."))))
	dialog := kit.Ask(w.Canvas, kit.Question{
		Title: tr.T("Scenario Properties"), Content: content, Width: 520, Focus: f.entries[0],
		Choices: []kit.Choice{kit.Cancel(), {
			Label: tr.T("Apply"), Role: kit.Default,
			Ready: func() bool { return f.ready() && p.Tiles() > 0 },
			Run:   func() { w.ApplyState(tr.T("Change properties"), state) },
		}},
	})
	f.changed = func() {
		showSheet()
		dialog.Changed()
	}
	f.changed()
}

func choice[T fmt.Stringer](c fyne.Canvas, label string, value *T, options []T) fyne.CanvasObject {
	chip, menu := parts.NewDropdown(nil), fyne.NewMenu("")
	show := func() { chip.Tag.Set(parts.Picture{}, (*value).String(), "") }
	for _, option := range options {
		menu.Items = append(menu.Items, fyne.NewMenuItem(option.String(), func() { *value = option; show() }))
	}
	chip.OnTapped = func() { widget.ShowPopUpMenuAtRelativePosition(menu, c, fyne.NewPos(0, chip.Size().Height), chip) }
	show()
	return kit.Column(0, labelled(label, chip))
}

// sheetChooser shows the first tiles as they would be cut, so that a wrong tile size is plain to see.
func sheetChooser(p *scenario.Properties, pick SheetPicker, changed func()) (chooser fyne.CanvasObject, update func()) {
	const side = 40
	unreadable, tooSmall := parts.NewRefusal(), parts.NewRefusal()
	use := func(sheet *scenario.Sheet, err error) {
		if unreadable.Set(err); err == nil {
			p.Sheet = sheet
		}
		changed()
	}
	name, tiles := parts.NewTag(0), kit.Row(2)
	for range scenario.StandardTiles {
		tiles.Add(parts.NewThumbnail(side))
	}
	buttons := kit.Row(4, kit.NewButton(tr.T("Choose…"), nil, func() { pick(use) }), kit.NewButton(tr.T("Use Standard"), nil, func() { use(nil, nil) }))
	var shown scenario.Properties
	update = func() {
		if shown.Sheet == p.Sheet && shown.TileSize == p.TileSize {
			return
		}
		shown = *p
		if tooSmall.Set(nil); p.Tiles() == 0 {
			tooSmall.Set(errors.New(tr.T("The picture is smaller than one tile of this size.")))
		}
		title := tr.T("Standard sheet")
		if p.Sheet != nil {
			title = p.Sheet.Name
		}
		name.Set(parts.Picture{}, title, tr.N(p.Tiles(), "%d tile", "%d tiles"))
		for n, thumbnail := range tiles.Objects {
			var tile image.Image
			if n < p.Tiles() {
				tile = maprender.Tile(*p, n, 2*side)
			}
			thumbnail.(*parts.Thumbnail).Set(parts.Picture{Tile: tile})
		}
	}
	heading := labelled(tr.T("Tile sheet"), container.NewBorder(nil, nil, nil, buttons, kit.Inset(4, 0, name)))
	return kit.Column(6, heading, container.NewHScroll(tiles), unreadable.Container, tooSmall.Container), update
}

// PictureSize asks how large a tile is to be in an exported picture.
func PictureSize(w *workspace.Workspace, chosen func(tileSize int)) {
	cells, size, f := w.State().Map.Bounds().Size(), w.State().Properties.TileSize, &form{}
	result := kit.NewCaption("")
	content := kit.Column(6, f.number(tr.T("Tile size in pixels"), &size, scenario.MaxTileSize), result)
	dialog := kit.Ask(w.Canvas, kit.Question{
		Title: tr.T("Export Picture"), Content: content, Focus: f.entries[0],
		Choices: []kit.Choice{kit.Cancel(), {Label: tr.T("Export…"), Role: kit.Default, Ready: f.ready, Run: func() { chosen(size) }}},
	})
	f.changed = func() {
		result.SetText(tr.F("The picture will be %d × %d pixels.", cells.X*size, cells.Y*size))
		dialog.Changed()
	}
	f.changed()
}
