package board

import (
	"cmp"
	"image"
	"image/color"
	"math/cmplx"
	"slices"

	"fyne.io/fyne/v2/canvas"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"gridwork/core/sudoku"
	"gridwork/ui/internal/art"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/sudoku/model"
	"gridwork/ui/internal/theme"
)

// point is a place in pixels. As a complex number it can be turned by multiplying.
type point = complex128

type pen struct {
	*rasterx.Dasher
	side   float64 // of a cell, in pixels
	weight float64 // of its strokes, against the usual
}

func (b *Board) newArrows() *canvas.Raster {
	arrows := canvas.NewRaster(b.drawArrows)
	arrows.Hide()
	b.arrowed = bind.Derive(func() *model.Hint {
		hint := bind.Get(b.model.Hint())
		if hint == nil || !hint.Explained || b.phase() == model.Paused || len(hint.Step.Links)+len(hint.Step.Sets)+len(hint.Sightlines) == 0 {
			return nil
		}
		return hint
	}, b.model.Hint(), b.model.Phase())
	bind.Watch(b.arrowed, func(hint *model.Hint) {
		arrows.Hidden = hint == nil
		arrows.Refresh()
		canvas.Refresh(b) // Fyne draws no frame for an object that has never been shown
	})
	return arrows
}

// drawArrows draws a hint's links, outlines and sightlines, which Fyne's lines can't: they curve and have dashes.
func (b *Board) drawArrows(width, height int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	hint, g := bind.Get(b.arrowed), b.grid()
	if hint == nil {
		return picture
	}
	scale := float64(width) / float64(b.Size().Width)
	o := &overlay{pen: pen{art.NewPen(picture), float64(g.side) * scale, 1}, picture: picture, cells: b.model.Cells()}
	o.origin = complex(float64(g.origin.X)*scale, float64(g.origin.Y)*scale)
	o.sightlines(hint.Sightlines)
	o.sets(hint.Step.Sets)
	o.links(hint)
	return picture
}

func (o *overlay) sightlines(lines [][2]sudoku.Pos) {
	o.stroke()
	for _, line := range lines {
		for _, cell := range between(line[0], line[1]) {
			crossed := slices.ContainsFunc(lines, func(l [2]sudoku.Pos) bool { return l[1] == cell })
			o.bridge(o.centre(cell), o.centre(line[1])-o.centre(line[0]), !crossed && o.cells[cell].Digit == sudoku.Empty)
		}
		o.cross(o.centre(line[1]))
	}
	o.flush(theme.Warning.Alpha(0xC0))
}

func pixel(p point) fixed.Point26_6 { return rasterx.ToFixedP(real(p), imag(p)) }

func unit(p point) point { return p / complex(cmplx.Abs(p), 0) }

func (p pen) length(cells float64) point { return complex(cells*p.side, 0) }

func (p pen) stroke(dashes ...float64) {
	width := fixed.Int26_6(64 * p.weight * max(p.side/32, 1.4))
	p.SetStroke(width, 4<<6, rasterx.RoundCap, rasterx.RoundCap, rasterx.RoundGap, rasterx.Round, dashes, 0)
}

func (p pen) polyline(points ...point) {
	p.Start(pixel(points[0]))
	for _, next := range points[1:] {
		p.Line(pixel(next))
	}
	p.Stop(false)
}

func (p pen) flush(ink color.Color) {
	p.SetColor(ink)
	p.Draw()
	p.Clear()
}

// between returns the cells from one up to another in its row or column, without the last.
func between(from, to sudoku.Pos) (cells []sudoku.Pos) {
	rows, cols := cmp.Compare(to.Row(), from.Row()), cmp.Compare(to.Col(), from.Col())
	for p := from; p != to && rows*cols == 0; p = sudoku.At(p.Row()+rows, p.Col()+cols) {
		cells = append(cells, p)
	}
	return cells
}

// bridge draws a sightline from a cell towards the next. It stops short of where digits stand.
func (p pen) bridge(centre, direction point, throughCentre bool) {
	const gap = 0.32
	from := p.length(gap)
	if throughCentre {
		from = -from
	}
	p.polyline(centre+unit(direction)*from, centre+unit(direction)*p.length(1-gap))
}

func (p pen) cross(centre point) {
	for _, arm := range []point{1 + 1i, 1 - 1i} {
		p.polyline(centre-arm*p.length(0.14), centre+arm*p.length(0.14))
	}
}
