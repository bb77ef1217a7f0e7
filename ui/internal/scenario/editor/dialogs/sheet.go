package dialogs

import (
	"errors"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/scenario/render"
	"gridwork/ui/internal/scenario/tileset"
	"gridwork/ui/internal/widgets"
)

// sheetChooser shows how the sheet would be cut, so that a wrong tile size is plain to see.
func sheetChooser(w *workspace.Workspace, p *scenario.Properties, changed func()) (chooser fyne.CanvasObject, update func()) {
	unreadable, tooSmall := widgets.NewErrorLabel(), widgets.NewErrorLabel()
	use := func(sheet *scenario.Sheet, err error) {
		unreadable.Set(err)
		if err == nil {
			p.Sheet = sheet
		}
		changed()
	}
	var shown scenario.Properties
	preview := canvas.NewRaster(func(width, height int) image.Image { return render.CutSheet(*p, image.Pt(width, height)) })
	name, leftOver := widgets.NewIconLabel(0), note("")
	leftOverLine := widgets.Flush(leftOver)
	update = func() {
		if shown.Sheet == p.Sheet && shown.TileSize == p.TileSize {
			return
		}
		shown = *p
		title, height, rest := tr.T("Standard"), float32(30), image.Point{}
		if p.Sheet != nil {
			size := p.Sheet.Picture.Bounds().Size()
			title, height = p.Sheet.Name, float32(min(max(480*size.Y/size.X, 30), 140))
			rest = size.Mod(image.Rect(0, 0, p.TileSize, p.TileSize))
		}
		tooSmall.Set(nil)
		if p.Tiles() == 0 {
			tooSmall.Set(errors.New(tr.T("The picture is smaller than one tile of this size.")))
		}
		leftOver.SetText(tr.F("Pixels left over: %d at the right and %d at the bottom.", rest.X, rest.Y))
		widgets.SetVisible(leftOverLine, rest != image.Point{} && p.Tiles() > 0)
		name.Set(widgets.Picture{}, title, tr.N(tileset.Count(*p), "%d tile", "%d tiles"))
		preview.SetMinSize(fyne.NewSize(0, height))
		preview.Refresh()
	}
	buttons := widgets.Row(4, widgets.NewButton(tr.T("Choose…"), nil, func() { w.PickSheet(use) }), widgets.NewButton(tr.T("Reset"), nil, func() { use(nil, nil) }))
	heading := widgets.Labelled(tr.T("Tile sheet"), container.NewBorder(nil, nil, nil, buttons, widgets.Inset(4, 0, name)))
	return widgets.Column(6, heading, preview, leftOverLine, unreadable.Container, tooSmall.Container), update
}
