// Package export writes a scenario in the formats that need pictures, which fileio can't draw.
package export

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"path"
	"strings"

	"gridwork/core/scenario"
	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/art"
	"gridwork/ui/internal/scenario/render"
)

// Files returns what to write to export a scenario under name, that file first. It adds .png to the
// formats of [fileio.Scenario.Files]. A tile size of 0 is the sheet's own.
func Files(ctx context.Context, document fileio.Scenario, dir fs.FS, name string, tileSize int) ([]source.File, error) {
	if tileSize == 0 {
		tileSize = document.Properties.TileSize
	}
	if strings.EqualFold(path.Ext(name), ".png") {
		data, err := picture(ctx, document, tileSize)
		return []source.File{{Name: name, Data: data}}, err
	}
	var err error
	document.Properties, err = withTileSize(document.Properties, tileSize)
	if err != nil {
		return nil, err
	}
	document.StandardSheet = art.SheetFor(document.Scenario)
	return document.Files(dir, name)
}

// withTileSize scales the sheet, if the scenario has one of its own.
func withTileSize(p scenario.Properties, tileSize int) (scenario.Properties, error) {
	if p.Sheet != nil && tileSize != p.TileSize {
		layout := p.Sheet.Picture.Bounds().Size().Div(p.TileSize)
		if err := checkSize(layout.Mul(tileSize), fileio.MaxSheetPixels); err != nil {
			return p, err
		}
		scaled := image.NewRGBA(image.Rectangle{Max: layout.Mul(tileSize)})
		sheet := &scenario.Sheet{Name: strings.TrimSuffix(p.Sheet.Name, path.Ext(p.Sheet.Name)) + ".png", Picture: scaled}
		for n := range p.Tiles() {
			area, _ := sheet.Tile(n, tileSize)
			draw.Draw(scaled, area, render.Tile(p, n, tileSize), image.Point{}, draw.Src)
		}
		var file bytes.Buffer
		if err := png.Encode(&file, scaled); err != nil {
			return p, err
		}
		sheet.Data, p.Sheet = file.Bytes(), sheet
	}
	p.TileSize = tileSize
	return p, nil
}
