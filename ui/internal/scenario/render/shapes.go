package render

import (
	"image"
	"image/color"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"gridwork/ui/internal/art"
)

// shapeSide is the side of the square in which paths are written.
const shapeSide = 40

// shape is an SVG path with its paint. A nil colour is left out.
type shape struct {
	path         string
	fill, stroke color.Color
	strokeWidth  float64
}

func paintShapes(side int, shapes []shape) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: square(side)})
	pen, scale := art.NewPen(picture), float64(side)/shapeSide
	for _, s := range shapes {
		var outline oksvg.PathCursor
		if err := outline.CompilePath(s.path); err != nil {
			panic(err) // the paths are constants
		}
		paint := func(to rasterx.Adder, c color.Color) {
			pen.Clear()
			outline.AddTo(&rasterx.MatrixAdder{Adder: to, M: rasterx.Identity.Scale(scale, scale)})
			pen.SetColor(c)
			pen.Draw()
		}
		if s.fill != nil {
			paint(&pen.Filler, s.fill)
		}
		if s.stroke != nil {
			pen.SetStroke(fixed.Int26_6(s.strokeWidth*scale*64), 0, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round, nil, 0)
			paint(pen, s.stroke)
		}
	}
	return picture
}

func paintPlate(dst *image.RGBA, area image.Rectangle, c color.Color) {
	filler, radius := &art.NewPen(dst).Filler, float64(area.Dy())*0.3
	rasterx.AddRoundRect(float64(area.Min.X), float64(area.Min.Y), float64(area.Max.X), float64(area.Max.Y),
		radius, radius, 0, rasterx.RoundGap, filler)
	filler.SetColor(c)
	filler.Draw()
}
