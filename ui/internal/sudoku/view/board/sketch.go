// Package board draws a Sudoku board and its number pad, and turns taps and keys into the model's moves.
package board

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridwork/ui/internal/widgets"
)

// sketch is a renderer that makes its shapes afresh each time. So a cell has only the one or two
// that it shows, and not the thirty that it might, each of which Fyne would visit in every frame.
type sketch struct {
	owner   fyne.Widget
	minSize fyne.Size
	draw    func(*sketch, fyne.Size)
	objects []fyne.CanvasObject
	origin  fyne.Position // of what is being drawn

	size  fyne.Size // that the objects were made for
	pixel float32
}

func newSketch(owner fyne.Widget, minSize fyne.Size, draw func(*sketch, fyne.Size)) *sketch {
	s := &sketch{owner: owner, minSize: minSize, draw: draw}
	s.Layout(owner.Size())
	return s
}

func (s *sketch) Objects() []fyne.CanvasObject { return s.objects }
func (s *sketch) MinSize() fyne.Size           { return s.minSize }
func (s *sketch) Destroy()                     {}

// Layout keeps shapes that still fit. Fyne lays out again whatever has new ones, so it would never come to rest.
func (s *sketch) Layout(size fyne.Size) {
	if size != s.size || pixelOf(s.owner) != s.pixel {
		s.redraw(size)
	}
}

func (s *sketch) Refresh() {
	s.redraw(s.owner.Size())
	canvas.Refresh(s.owner)
}

func (s *sketch) redraw(size fyne.Size) {
	s.objects, s.size, s.pixel = nil, size, pixelOf(s.owner)
	if size.Width > 0 && size.Height > 0 {
		s.draw(s, size)
	}
}

func (s *sketch) add(object fyne.CanvasObject, x, y, width, height float32) {
	widgets.Place(object, s.origin.X+x, s.origin.Y+y, width, height)
	s.objects = append(s.objects, object)
}

func (s *sketch) rectangle(fill color.Color, x, y, width, height float32) *canvas.Rectangle {
	r := canvas.NewRectangle(fill)
	s.add(r, x, y, width, height)
	return r
}

func (s *sketch) disc(fill color.Color, centre fyne.Position, radius float32) *canvas.Rectangle {
	r := s.rectangle(fill, centre.X-radius, centre.Y-radius, 2*radius, 2*radius)
	r.CornerRadius = radius
	return r
}

// text stands on whole units. Between them a small figure is drawn a pixel too narrow.
func (s *sketch) text(text string, ink color.Color, centre fyne.Position, size float32, bold bool) {
	t := &canvas.Text{Text: text, Color: ink, TextSize: max(float32(int(size)), 1), TextStyle: fyne.TextStyle{Bold: bold}}
	box := t.MinSize()
	whole := func(length float32) float32 { return float32(math.Round(float64(length))) }
	s.add(t, whole(centre.X-box.Width/2), whole(centre.Y-box.Height/2), box.Width, box.Height)
}
