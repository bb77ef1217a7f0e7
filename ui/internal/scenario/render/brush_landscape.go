package render

import (
	"image"
	"slices"

	"gridwork/core/scenario"
	"gridwork/ui/internal/scenario/landscape"
)

// blendReach is how many cells away a cell can change the look of another.
const blendReach = 2

// drawLandscape draws patches as if they were the tiles of a map that lies half a cell up and to the left.
func (b *brush) drawLandscape(dst *image.RGBA, area image.Rectangle, grid scenario.Grid) {
	half := square(b.detail.side / 2)
	shifted := &image.RGBA{Pix: dst.Pix, Stride: dst.Stride, Rect: dst.Rect.Add(half)}
	first, last := cellsIn(area.Add(half), b.zoom)
	b.survey(grid, image.Rect(first.X-1, first.Y-1, last.X+1, last.Y+1))
	b.drawRows(shifted, area.Add(half), b.patchRow)
	if b.shading != nil || b.surveyed.hasOther {
		b.drawOverLandscape(dst, area, grid)
	}
}

// survey is the cells of a part of the map, as the landscape sees them.
type survey struct {
	area     image.Rectangle
	cells    []landscape.Cell // row by row
	kinds    []landscape.Kind // and those of a ring round the area
	hasOther bool
}

// survey reads an area. Off the map, the cells of its edge go on.
func (b *brush) survey(grid scenario.Grid, area image.Rectangle) {
	s, ring := &b.surveyed, area.Inset(-1)
	s.area, s.cells, s.kinds = area, s.cells[:0], slices.Grow(s.kinds[:0], ring.Dx()*ring.Dy())[:ring.Dx()*ring.Dy()]
	row := func(y int) []landscape.Kind { return s.kinds[(y-ring.Min.Y)*ring.Dx():][:ring.Dx()] }
	left, right := max(ring.Min.X, 0), min(ring.Max.X, grid.Width())
	for y := ring.Min.Y; y < ring.Max.Y; y++ {
		b.cells = grid.AppendRow(b.cells[:0], scenario.Point{X: left, Y: min(max(y, 0), grid.Height()-1)}, right-left)
		kinds := row(y)
		for x := range kinds {
			kinds[x] = b.kindOf(b.cells[min(max(ring.Min.X+x-left, 0), len(b.cells)-1)])
		}
	}
	s.hasOther = slices.Contains(s.kinds, landscape.Other)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		s.cells = landscape.AppendCells(s.cells, image.Pt(area.Min.X, y), row(y-1), row(y), row(y+1))
	}
}

// patchRow gives the patches round the top left corners of some cells.
func (b *brush) patchRow(tiles []*swatch, start scenario.Point) {
	s, x, y := &b.surveyed, start.X-1, start.Y-1
	upper := s.cells[(y-s.area.Min.Y)*s.area.Dx()+x-s.area.Min.X:]
	lower := upper[s.area.Dx():]
	for i := range tiles {
		patch := landscape.PatchAt(x+i, y, (*[2]landscape.Cell)(upper[i:]), (*[2]landscape.Cell)(lower[i:]))
		tiles[i] = b.patches.get(patchStyle{patch, b.detail}, b.paintPatch)
	}
}

// patchStyle is what decides the pixels of a patch.
type patchStyle struct {
	landscape.Patch
	detail
}

func (g *ground) paintPatch(style patchStyle) *swatch {
	picture := g.painter.Paint(style.Patch)
	if style.grid {
		drawGridLines(picture, style.side/2, landscapeGridLine)
	}
	return swatchOf(picture)
}

// drawOverLandscape adds what keeps to its cell: shades, and the tiles that don't blend.
func (b *brush) drawOverLandscape(dst *image.RGBA, area image.Rectangle, grid scenario.Grid) {
	first, last := cellsIn(area, b.zoom)
	for at := range pointsIn(image.Rect(first.X, first.Y, last.X+1, last.Y+1)) {
		cell := scenario.Point(at)
		id, bounds := grid.At(cell), cellBounds(cell, b.zoom)
		if b.kindOf(id) == landscape.Other {
			copyTile(dst, bounds.Intersect(area), b.swatch(cell, id), bounds.Min, b.detail.side)
		} else if b.shading != nil {
			b.drawShade(dst.SubImage(bounds.Intersect(area)).(*image.RGBA), bounds, b.shading.At(cell, id), b.detail)
		}
	}
}

func copyTile(dst *image.RGBA, area image.Rectangle, tile *swatch, corner image.Point, side int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(dst.Pix[dst.PixOffset(area.Min.X, y):][:4*area.Dx()], tile.pixels[4*((y-corner.Y)*side+area.Min.X-corner.X):])
	}
}
