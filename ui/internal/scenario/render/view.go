package render

import (
	"image"
	"math"

	"gridwork/core/scenario"
)

// The range of zooms that a canvas should offer.
const (
	MinZoom = 1.0 / 64
	MaxZoom = 512
)

// View is the part of a map that a picture shows.
type View struct {
	Zoom float64 // pixels along a cell's side; any fraction above 0
	X, Y float64 // the picture's top left, in pixels from the map's
}

// Fit returns the view that shows a whole map in the middle of a picture.
func Fit(grid scenario.Grid, size image.Point) View {
	width, height := float64(max(grid.Width(), 1)), float64(max(grid.Height(), 1))
	zoom := clampZoom(min(float64(size.X)/width, float64(size.Y)/height))
	return View{Zoom: zoom, X: (width*zoom - float64(size.X)) / 2, Y: (height*zoom - float64(size.Y)) / 2}
}

// CellAt returns the cell under a pixel of the picture. It may be off the map.
func (v View) CellAt(pixel image.Point) scenario.Point {
	pixel = pixel.Add(v.origin())
	return scenario.Point{X: cellOf(pixel.X, v.Zoom), Y: cellOf(pixel.Y, v.Zoom)}
}

// Bounds returns the pixels of the picture that show a cell. Below a zoom of 1 there may be none.
func (v View) Bounds(cell scenario.Point) image.Rectangle {
	return cellBounds(cell, v.Zoom).Sub(v.origin())
}

// ZoomedAbout changes the zoom, within its range, and keeps what is under a pixel there.
func (v View) ZoomedAbout(pixel image.Point, zoom float64) View {
	zoom = clampZoom(zoom)
	x, y, ratio := float64(pixel.X), float64(pixel.Y), zoom/v.Zoom
	return View{Zoom: zoom, X: (v.X+x)*ratio - x, Y: (v.Y+y)*ratio - y}
}

// CenteredOn moves the view so that a cell is in the middle of a picture of this size.
func (v View) CenteredOn(cell scenario.Point, size image.Point) View {
	v.X = (float64(cell.X)+0.5)*v.Zoom - float64(size.X)/2
	v.Y = (float64(cell.Y)+0.5)*v.Zoom - float64(size.Y)/2
	return v
}

func (v View) origin() image.Point { return image.Pt(round(v.X), round(v.Y)) }

func clampZoom(zoom float64) float64 { return min(max(zoom, MinZoom), MaxZoom) }

// A pixel belongs to the cell that its centre is in. At a fractional zoom, cells therefore differ
// by a pixel in size: tiles are drawn at the larger size and cropped.

func cellOf(pixel int, zoom float64) int { return int(math.Floor((float64(pixel) + 0.5) / zoom)) }

func edgeOf(cell int, zoom float64) int {
	exact := float64(cell)*zoom - 0.5
	edge := int(math.Ceil(exact))
	if gap := float64(edge) - exact; gap > 0.001 && gap < 0.999 {
		return edge
	}
	// Where the edge is on a pixel's centre, rounding must not make the two functions disagree.
	if cellOf(edge, zoom) < cell {
		return edge + 1
	}
	if cellOf(edge-1, zoom) >= cell {
		return edge - 1
	}
	return edge
}

func cellBounds(cell scenario.Point, zoom float64) image.Rectangle {
	return image.Rect(edgeOf(cell.X, zoom), edgeOf(cell.Y, zoom), edgeOf(cell.X+1, zoom), edgeOf(cell.Y+1, zoom))
}

func mapBounds(grid scenario.Grid, zoom float64) image.Rectangle {
	return image.Rect(0, 0, edgeOf(grid.Width(), zoom), edgeOf(grid.Height(), zoom))
}

// cellsIn returns the first and last cell that an area of the map's pixels shows.
func cellsIn(area image.Rectangle, zoom float64) (first, last scenario.Point) {
	whole := View{Zoom: zoom}
	return whole.CellAt(area.Min), whole.CellAt(area.Max.Sub(image.Pt(1, 1)))
}

func tileSide(zoom float64) int { return int(math.Ceil(zoom)) }

func round(x float64) int { return int(math.Floor(x + 0.5)) }

// centered returns a rectangle of a size with the same middle as another.
func centered(size image.Point, on image.Rectangle) image.Rectangle {
	return image.Rectangle{Max: size}.Add(on.Min.Add(on.Size().Sub(size).Div(2)))
}

// squaresOf returns which squares of a grid, with squares of this size, an area touches.
func squaresOf(area image.Rectangle, size image.Point) image.Rectangle {
	if area.Empty() {
		return image.Rectangle{}
	}
	return image.Rect(area.Min.X/size.X, area.Min.Y/size.Y, (area.Max.X-1)/size.X+1, (area.Max.Y-1)/size.Y+1)
}

// pointsIn yields a rectangle's points, row by row.
func pointsIn(r image.Rectangle) func(yield func(image.Point) bool) {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
