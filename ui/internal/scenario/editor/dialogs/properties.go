package dialogs

import (
	"errors"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/picker"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/scenario/render"
	"gridwork/ui/internal/widgets"
)

type sheetPicker = func(picked func(*scenario.Sheet, error))

// Properties asks for the title and for what the applet page holds. PickSheet asks for a picture file and reads it.
func Properties(w *workspace.Workspace, pickSheet sheetPicker) {
	state, f := w.State(), &form{}
	p := &state.Properties
	sheet, showSheet := sheetChooser(p, pickSheet, w.Canvas.Size().Width < 520, func() { f.changed() })
	content := widgets.Column(10,
		across(f.text(tr.T("Title"), &state.Title), f.trimmed(tr.T("Author"), &p.Author)),
		f.prose(tr.T("Briefing for the players"), &p.Briefing),
		sheet,
		across(f.number(tr.T("Tile size in pixels"), &p.TileSize, 1, scenario.MaxTileSize),
			widgets.Labelled(tr.T("Encoding of the data file"), picker.NewWordDropdown(w.Canvas, &p.Encoding, scenario.Encodings()))),
		across(widgets.Labelled(tr.T("Label font"), picker.NewWordDropdown(w.Canvas, &p.Font, scenario.Fonts())),
			f.number(tr.T("Label size"), &p.FontSize, 1, scenario.MaxFontSize)),
		across(f.number(tr.T("Applet width"), &p.AppletWidth, 1, scenario.MaxAppletSide), f.number(tr.T("Applet height"), &p.AppletHeight, 1, scenario.MaxAppletSide)),
		widgets.Flush(note(tr.T("All but the title and the encoding are saved in the applet page beside the data file."))))
	dialog := widgets.Ask(w.Canvas, widgets.Question{
		Title: tr.T("Scenario Properties"), Content: content, Width: 520, Focus: f.entries[0],
		Choices: []widgets.Choice{widgets.Cancel(), {
			Label: tr.T("Apply"), Role: widgets.Default,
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

// sheetChooser shows the first tiles as they would be cut, so that a wrong tile size is plain to see.
func sheetChooser(p *scenario.Properties, pick sheetPicker, narrow bool, changed func()) (chooser fyne.CanvasObject, update func()) {
	side := float32(40)
	if narrow {
		side = 24
	}
	unreadable, tooSmall := widgets.NewErrorLabel(), widgets.NewErrorLabel()
	use := func(sheet *scenario.Sheet, err error) {
		unreadable.Set(err)
		if err == nil {
			p.Sheet = sheet
		}
		changed()
	}
	name, tiles := widgets.NewIconLabel(0), container.NewGridWithRows(1)
	for range scenario.StandardTiles {
		tiles.Add(widgets.NewThumbnail(side))
	}
	buttons := widgets.Row(4, widgets.NewButton(tr.T("Choose…"), nil, func() { pick(use) }), widgets.NewButton(tr.T("Reset"), nil, func() { use(nil, nil) }))
	var shown scenario.Properties
	update = func() {
		if shown.Sheet == p.Sheet && shown.TileSize == p.TileSize {
			return
		}
		shown = *p
		tooSmall.Set(nil)
		if p.Tiles() == 0 {
			tooSmall.Set(errors.New(tr.T("The picture is smaller than one tile of this size.")))
		}
		title := tr.T("Standard")
		if p.Sheet != nil {
			title = p.Sheet.Name
		}
		name.Set(widgets.Picture{}, title, tr.N(p.Tiles(), "%d tile", "%d tiles"))
		for n, thumbnail := range tiles.Objects {
			var tile image.Image
			if n < p.Tiles() {
				tile = render.Tile(*p, n, int(2*side))
			}
			thumbnail.(*widgets.Thumbnail).Set(widgets.Picture{Image: tile})
		}
	}
	heading := widgets.Labelled(tr.T("Tile sheet"), container.NewBorder(nil, nil, nil, buttons, widgets.Inset(4, 0, name)))
	return widgets.Column(6, heading, tiles, unreadable.Container, tooSmall.Container), update
}
