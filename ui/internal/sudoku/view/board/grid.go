package board

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"gridwork/core/sudoku"
	"gridwork/ui/internal/theme"
)

// grid is where a board's cells lie within a widget. Its lengths are whole pixels, so lines are crisp.
type grid struct {
	origin fyne.Position
	side   float32 // of a cell
	pixel  float32
}

// fitGrid centres the largest board in an area, with a gutter above and to the left for the labels.
func fitGrid(owner fyne.CanvasObject, size fyne.Size, gutter float32) grid {
	const rim = 2 // for the half of the frame that lies outside the cells
	g := grid{pixel: 1}
	if c := fyne.CurrentApp().Driver().CanvasForObject(owner); c != nil {
		g.pixel = 1 / c.Scale()
	}
	g.side = max(g.snap((min(size.Width, size.Height)-gutter-2*rim)/9), g.pixel)
	g.origin = fyne.NewPos(g.snap((size.Width+gutter-g.size().Width)/2), g.snap((size.Height+gutter-g.size().Height)/2))
	return g
}

func (g grid) size() fyne.Size { return fyne.NewSquareSize(9 * g.side) }

func (g grid) snap(length float32) float32 {
	return float32(math.Floor(float64(length/g.pixel)+1e-3)) * g.pixel
}

func (g grid) corner(p sudoku.Pos) fyne.Position {
	return g.origin.AddXY(float32(p.Col())*g.side, float32(p.Row())*g.side)
}

func (g grid) centre(p sudoku.Pos) fyne.Position { return g.corner(p).AddXY(g.side/2, g.side/2) }

func (g grid) cellAt(point fyne.Position) (sudoku.Pos, bool) {
	x, y := (point.X-g.origin.X)/g.side, (point.Y-g.origin.Y)/g.side
	return sudoku.At(int(y), int(x)), 0 <= x && x < 9 && 0 <= y && y < 9
}

// rules draws thin cell lines, thick box lines and the frame.
func (s *sketch) rules(g grid) {
	size, thin := g.size(), max(g.snap(1), g.pixel)
	thick := max(g.snap(min(g.side/12, max(g.side/28, 2))+g.pixel/2), thin)
	for _, pass := range []struct {
		every int
		shade theme.Shade
		width float32
	}{{1, cellLine, thin}, {3, boxLine, thick}} {
		for i := pass.every; i < 9; i += pass.every {
			offset := float32(i)*g.side - g.snap(pass.width/2)
			s.rectangle(pass.shade.Color(), g.origin.X+offset, g.origin.Y, pass.width, size.Height)
			s.rectangle(pass.shade.Color(), g.origin.X, g.origin.Y+offset, size.Width, pass.width)
		}
	}
	out := thick - g.snap(thick/2)
	frame := s.rectangle(color.Transparent, g.origin.X-out, g.origin.Y-out, size.Width+2*out, size.Height+2*out)
	frame.StrokeColor, frame.StrokeWidth, frame.CornerRadius = boxLine.Color(), thick, 1.5*thick
}
