package art

import (
	"image"
	"image/color"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// NewPen returns what fills and strokes paths on a picture, in plain colours.
func NewPen(picture *image.RGBA) *rasterx.Dasher {
	return rasterx.NewDasher(picture.Rect.Dx(), picture.Rect.Dy(), &scanner{picture: picture})
}

// scanner rasterizes only the box round each path. The one in rasterx does the whole picture every time.
type scanner struct {
	picture    *image.RGBA
	ink        image.Uniform
	points     []pathPoint
	rasterizer vector.Rasterizer
}

type pathPoint struct {
	fixed.Point26_6
	starts bool
}

func (s *scanner) Start(p fixed.Point26_6) { s.points = append(s.points, pathPoint{p, true}) }
func (s *scanner) Line(p fixed.Point26_6)  { s.points = append(s.points, pathPoint{p, false}) }
func (s *scanner) Clear()                  { s.points = s.points[:0] }
func (s *scanner) SetColor(ink any)        { s.ink.C = ink.(color.Color) }

// No picture of ours clips, or fills by the even-odd rule.
func (s *scanner) SetBounds(_, _ int)      {}
func (s *scanner) SetWinding(bool)         {}
func (s *scanner) SetClip(image.Rectangle) {}

func (s *scanner) GetPathExtent() (extent fixed.Rectangle26_6) {
	for _, p := range s.points {
		extent = extent.Union(fixed.Rectangle26_6{Min: p.Point26_6, Max: p.Add(fixed.Point26_6{X: 1, Y: 1})})
	}
	return extent
}

func (s *scanner) Draw() {
	extent := s.GetPathExtent()
	box := image.Rect(extent.Min.X.Floor(), extent.Min.Y.Floor(), extent.Max.X.Ceil(), extent.Max.Y.Ceil()).Intersect(s.picture.Rect)
	if box.Empty() {
		return
	}
	s.rasterizer.Reset(box.Dx(), box.Dy())
	for _, p := range s.points {
		if x, y := float32(p.X)/64-float32(box.Min.X), float32(p.Y)/64-float32(box.Min.Y); p.starts {
			s.rasterizer.MoveTo(x, y)
		} else {
			s.rasterizer.LineTo(x, y)
		}
	}
	s.rasterizer.Draw(s.picture, box, &s.ink, image.Point{})
}
