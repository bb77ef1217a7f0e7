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
	if b.shading != nil || slices.Contains(b.surveyed.kinds, landscape.Other) {
		b.drawOverLandscape(dst, area, grid)
	}
}

// survey is the cells of a part of the map, as the landscape sees them.
type survey struct {
	area  image.Rectangle
	cells []landscape.Cell // row by row
	kinds []landscape.Kind // and those of a ring round the area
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
		onMap := kinds[left-ring.Min.X:][:len(b.cells)]
		for x, id := range b.cells {
			onMap[x] = b.kindOf(id)
		}
		for x := range left - ring.Min.X {
			kinds[x] = onMap[0]
		}
		for x := right - ring.Min.X; x < len(kinds); x++ {
			kinds[x] = onMap[len(onMap)-1]
		}
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		s.cells = landscape.AppendCells(s.cells, image.Pt(area.Min.X, y), row(y-1), row(y), row(y+1))
	}
}

// patchRow gives the patches round the top left corners of some cells.
func (b *brush) patchRow(tiles []tile, start scenario.Point) {
	s, first := &b.surveyed, image.Pt(start.X-1, start.Y-1)
	cells := s.cells[(first.Y-s.area.Min.Y)*s.area.Dx()+first.X-s.area.Min.X:]
	b.row = b.patches.painter.AppendPatches(b.row[:0], first, cells[:len(tiles)+1], cells[s.area.Dx():])
	b.patches.painted.getAll(tiles, b.row, b.patches.paint)
}

// drawOverLandscape adds what keeps to its cell: shades, and the tiles that don't blend.
func (b *brush) drawOverLandscape(dst *image.RGBA, area image.Rectangle, grid scenario.Grid) {
	first, last := cellsIn(area, b.zoom)
	var painted cellStyle // like cells tend to come together
	var cover *cutout
	for at := range pointsIn(image.Rect(first.X, first.Y, last.X+1, last.Y+1)) {
		cell := scenario.Point(at)
		style := cellStyle{terrain: grid.At(cell), detail: b.detail}
		if b.shading != nil {
			style.shade = b.shading.At(cell, style.terrain)
		}
		if style.shade == (Shade{}) && b.kindOf(style.terrain) != landscape.Other {
			continue
		}
		if style != painted {
			painted, cover = style, b.covers.get(style, b.paintCover)
		}
		bounds := cellBounds(cell, b.zoom)
		part := bounds.Intersect(area)
		cover.drawOver(&image.RGBA{Pix: dst.Pix[dst.PixOffset(part.Min.X, part.Min.Y):], Stride: dst.Stride, Rect: part}, bounds.Min)
	}
}

// paintCover paints what lies over a cell of the landscape. Grass shows through a tile that is partly clear.
func (g *ground) paintCover(style cellStyle) *cutout {
	cell := image.NewRGBA(image.Rectangle{Max: square(style.side)})
	if terrain := g.byID[style.terrain]; terrain != nil && g.sprites.sheet.isAddition(int(terrain.Image)) {
		cell = g.sprites.sheet.tile(int(terrain.Image), style.side)
	} else if g.kindOf(style.terrain) == landscape.Other {
		g.drawTerrain(cell, style.terrain)
	}
	g.drawShade(cell, style)
	if style.grid && g.kindOf(style.terrain) == landscape.Other {
		drawGridLines(cell, 0, landscapeGridLine)
	}
	return cutOut(cell)
}
