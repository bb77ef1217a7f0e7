package render

import (
	"image"
	"image/color"
	"strconv"

	"golang.org/x/image/draw"

	"gridwork/core/scenario"
	"gridwork/ui/internal/art"
)

var (
	underSheet = color.RGBA{R: 0xb4, G: 0xb9, B: 0xc2, A: 0xff}
	offcut     = color.NRGBA{R: alarm.R, G: alarm.G, B: alarm.B, A: 150}
)

// CutSheet draws a whole sheet as large as there is room for, with the lines along which it is cut and the
// tiles' numbers. What makes no whole tile is red.
func CutSheet(p scenario.Properties, room image.Point) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: room})
	if p.Sheet == nil {
		p.TileSize = max(min(room.X/art.Tiles, room.Y), 1)
		p.Sheet = &scenario.Sheet{Picture: art.Sheet(art.Tiles, p.TileSize)}
	}
	size := p.Sheet.Picture.Bounds().Size()
	scale := min(float64(room.X)/float64(size.X), float64(room.Y)/float64(size.Y))
	scaled := func(at image.Point) image.Point {
		return image.Pt(round(float64(at.X)*scale), round(float64(at.Y)*scale))
	}
	whole, layout := image.Rectangle{Max: scaled(size)}, size.Div(p.TileSize)
	fill(picture, whole, underSheet)
	draw.ApproxBiLinear.Scale(picture, whole, p.Sheet.Picture, p.Sheet.Picture.Bounds(), draw.Over, nil)

	cut := scaled(layout.Mul(p.TileSize))
	wash(picture, image.Rect(cut.X, 0, whole.Max.X, cut.Y), offcut)
	wash(picture, image.Rect(0, cut.Y, whole.Max.X, whole.Max.Y), offcut)
	const leastLined, leastNumbered = 4, 24 // pixels a tile
	side := scaled(square(p.TileSize)).X
	if side < leastLined {
		return picture
	}
	for at := range pointsIn(image.Rectangle{Max: layout}) {
		tile := image.Rectangle{Min: scaled(at.Mul(p.TileSize)), Max: scaled(at.Add(square(1)).Mul(p.TileSize))}
		fill(picture, image.Rect(tile.Max.X-1, tile.Min.Y, tile.Max.X, tile.Max.Y), ink)
		fill(picture, image.Rect(tile.Min.X, tile.Max.Y-1, tile.Max.X, tile.Max.Y), ink)
		if side >= leastNumbered {
			number := newLabel(strconv.Itoa(at.Y*layout.X+at.X), darkLabel, scenario.SansSerif)
			cutOut(paintLabel(number.figure.Value(), number.size(float64(min(side/3, 14))))).drawOver(picture, tile.Min)
		}
	}
	return picture
}
