package board

import (
	"image"
	"math"

	"fyne.io/fyne/v2/canvas"

	"gridwork/core/sudoku"
)

const cageInset = 0.085

// cageLines is a killer's dashed outlines. They are one picture, as Fyne has no dashes and would need a thousand shapes.
type cageLines struct {
	raster *canvas.Raster
	layout sudoku.Layout
	side   float32 // of a cell
}

func newCageLines() *cageLines {
	c := &cageLines{}
	c.raster = canvas.NewRaster(c.paint)
	return c
}

func (s *sketch) cages(c *cageLines, g grid, layout sudoku.Layout) {
	if layout.Variant().Has(sudoku.Killer) {
		c.layout, c.side = layout, g.side
		s.add(c.raster, g.origin.X, g.origin.Y, g.size().Width, g.size().Height)
		c.raster.Refresh()
	}
}

func (c *cageLines) paint(width, height int) image.Image {
	picture, side := image.NewRGBA(image.Rect(0, 0, width, height)), float64(width)/9
	scale, thickness := side/float64(c.side), max(int(side/44), 1)
	dash := max(int(math.Round(side/14)), 2)
	pixels := func(cells float64) int { return int(math.Round(cells*side - float64(thickness-1)/2)) }
	for _, cage := range c.layout.Cages() {
		first, box := cage.Cells.First(), sumBox(cage.Sum, c.side)
		corner := image.Pt(pixels(float64(first.Col())), pixels(float64(first.Row())))
		sum := image.Rect(0, 0, int(float64(box.X+box.Width+1)*scale), int(float64(box.Y+box.Height+1)*scale)).Add(corner)
		for _, edge := range cage.Cells.Outline(cageInset) {
			for y := pixels(edge.Y1); y <= pixels(edge.Y2); y++ {
				for x := pixels(edge.X1); x <= pixels(edge.X2); x++ {
					if (x+y)%(2*dash) <= dash && !image.Pt(x, y).In(sum) {
						paintBox(picture, image.Rect(x, y, x+thickness, y+thickness), cageLine)
					}
				}
			}
		}
	}
	return picture
}
