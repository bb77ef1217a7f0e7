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

// Shape is an SVG path in a square of 40, with its paint. A nil colour is left out.
type Shape struct {
	path         string
	fill, stroke color.Color
	strokeWidth  float64
}

// NewShape returns a path that is filled, and then stroked at a width.
func NewShape(path string, fill, stroke color.Color, width float64) Shape {
	return Shape{path, fill, stroke, width}
}

// PaintShapes draws shapes over one another, in a square picture.
func PaintShapes(side int, shapes []Shape) *image.RGBA {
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
