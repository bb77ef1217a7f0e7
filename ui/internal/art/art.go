// Package art holds Gridwork's own pictures as SVG, and draws them at any size.
package art

import (
	"bytes"
	"embed"
	"image"
	"image/draw"
	"image/png"

	"github.com/srwiley/oksvg"

	"gridwork/core/scenario"
)

//go:generate go run ./export

// The tiles' file names start with their numbers in the standard sheet.
//
//go:embed tiles/*.svg props/*.svg icon.svg
var sources embed.FS

// The standard tiles that follow the applet's ten.
const (
	TileRoad = scenario.StandardTiles + iota
	TileBridge
	TileMarsh
	TileHills
	TileSnow
	TileTown

	Tiles // how many there are in all
)

// Sheet draws the first count standard tiles in a row. The cursor, the range marker
// and the castle are transparent where the terrain should show.
func Sheet(count, tileSize int) *image.RGBA {
	sheet := image.NewRGBA(image.Rect(0, 0, count*tileSize, tileSize))
	for i := range count {
		tile := Tile(i, tileSize)
		draw.Draw(sheet, tile.Rect.Add(image.Pt(i*tileSize, 0)), tile, image.Point{}, draw.Src)
	}
	return sheet
}

// Tile draws standard tile n, which must be less than [Tiles].
func Tile(n, size int) *image.RGBA {
	return render("tiles/"+must(sources.ReadDir("tiles"))[n].Name(), size)
}

// Prop draws one of the things that stand in a landscape, such as a tree. Its foot is in the middle, a tenth from the bottom.
func Prop(name string, size int) *image.RGBA { return render("props/"+name+".svg", size) }

// Icon draws the program's icon.
func Icon(size int) *image.RGBA { return render("icon.svg", size) }

// WindowIcon returns the icon as a PNG. Each window decodes it, so it is smaller than the packages' Icon.png.
func WindowIcon() []byte {
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.NoCompression}
	_ = encoder.Encode(&encoded, Icon(64)) // to memory
	return encoded.Bytes()
}

func render(name string, size int) *image.RGBA {
	drawing := must(oksvg.ReadIconStream(bytes.NewReader(must(sources.ReadFile(name))), oksvg.StrictErrorMode))
	drawing.SetTarget(0, 0, float64(size), float64(size))
	for i := range drawing.SVGPaths {
		drawing.SVGPaths[i].LineWidth *= float64(size) / drawing.ViewBox.W // oksvg scales paths, but not their strokes
	}
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	drawing.Draw(NewPen(picture), 1)
	return picture
}

// must is for embedded files, which a test has read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
