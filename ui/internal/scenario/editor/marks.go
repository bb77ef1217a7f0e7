package editor

import (
	"image"
	"image/color"

	"gridwork/core/scenario"
	"gridwork/ui/internal/scenario/editor/tool"
	"gridwork/ui/internal/scenario/mapcanvas"
	"gridwork/ui/internal/scenario/region"
)

var (
	selectionTint = color.NRGBA{R: 0x50, G: 0x96, B: 0xFF, A: 0x38}
	selectionInk  = color.NRGBA{R: 0x1F, G: 0x5C, B: 0xC0, A: 0xFF}
)

// paintSelection tints the selected cells, and draws a line round them with a white one inside it.
func paintSelection(f mapcanvas.Frame, selected region.Region) {
	area, line := f.Pixels(selected.Bounds()), f.Line()
	switch {
	case selected.Empty():
	case selected.IsRect():
		f.Fill(area, selectionTint)
		f.Outline(area, 2*line, selectionInk, line)
	default:
		paintShape(f, selected, area.Inset(-2*line).Intersect(f.Image.Rect))
	}
}

// paintShape goes by the frame's pixels, so it costs the same however many cells are selected.
func paintShape(f mapcanvas.Frame, selected region.Region, area image.Rectangle) {
	columns := make([]int, area.Dx())
	for x := range columns {
		columns[x] = f.View.CellAt(image.Pt(area.Min.X+x, 0)).X
	}
	line := f.Line()
	inside, above := make([]bool, len(columns)), make([]bool, len(columns))
	var edges []boundary
	for top, bottom := area.Min.Y, 0; top < area.Max.Y; top = bottom {
		cell := f.View.CellAt(image.Pt(0, top))
		bottom = min(max(f.View.Bounds(cell).Max.Y, top+1), area.Max.Y)
		inside, above = above, inside
		for x, column := range columns {
			inside[x] = selected.Contains(scenario.Point{X: column, Y: cell.Y})
		}
		for left, right := 0, 0; left < len(inside); left = right {
			for right = left + 1; right < len(inside) && inside[right] == inside[left] && above[right] == above[left]; {
				right++
			}
			run := image.Rect(area.Min.X+left, top, area.Min.X+right, bottom)
			if inside[left] {
				tint(f.Image, run, selectionTint)
			}
			if top > area.Min.Y && inside[left] != above[left] {
				edges = append(edges, boundary{image.Rect(run.Min.X, top, run.Max.X, top), image.Pt(0, line), inside[left]})
			}
			if left > 0 && inside[left] != inside[left-1] {
				edges = append(edges, boundary{image.Rect(run.Min.X, top, run.Min.X, bottom), image.Pt(line, 0), inside[left]})
			}
		}
	}
	for _, edge := range edges {
		edge.paint(f.Image)
	}
}

// boundary is a straight piece of a shape's edge.
type boundary struct {
	along       image.Rectangle // of no width
	across      image.Point     // a line's width, to the right or down
	insideAfter bool
}

func (b boundary) paint(dst *image.RGBA) {
	white := color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF}
	if from, to := b.along.Min, b.along.Max; b.insideAfter {
		tint(dst, image.Rectangle{Min: from.Sub(b.across.Mul(2)), Max: to}, selectionInk)
		tint(dst, image.Rectangle{Min: from, Max: to.Add(b.across)}, white)
	} else {
		tint(dst, image.Rectangle{Min: from, Max: to.Add(b.across.Mul(2))}, selectionInk)
		tint(dst, image.Rectangle{Min: from.Sub(b.across), Max: to}, white)
	}
}

// tint is [mapcanvas.Frame.Fill] for very many small areas, as it allocates nothing.
func tint(dst *image.RGBA, area image.Rectangle, ink color.NRGBA) {
	area = area.Intersect(dst.Rect)
	opacity := uint32(ink.A) + 1
	left, r, g, b := 256-opacity, uint32(ink.R)*opacity, uint32(ink.G)*opacity, uint32(ink.B)*opacity
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for row := dst.Pix[dst.PixOffset(area.Min.X, y):][:4*area.Dx()]; len(row) >= 4; row = row[4:] {
			row[0], row[1], row[2] = uint8((uint32(row[0])*left+r)>>8), uint8((uint32(row[1])*left+g)>>8), uint8((uint32(row[2])*left+b)>>8)
		}
	}
}

// paintAxes shows what strokes are mirrored in: lines across the map, or a cross at its middle.
func paintAxes(f mapcanvas.Frame, grid scenario.Grid, symmetry tool.Symmetry) {
	area, line := f.Pixels(grid.Bounds()), f.Line()
	middle := area.Min.Add(area.Max).Div(2)
	if symmetry == tool.Rotational {
		area = image.Rectangle{Min: middle, Max: middle}.Inset(-10 * line)
	}
	axis := func(r image.Rectangle) {
		f.Fill(r.Inset(-2*line), color.NRGBA{A: 0x70})
		f.Fill(r.Inset(-line), color.White)
	}
	if symmetry != tool.NoSymmetry && symmetry != tool.TopBottom {
		axis(image.Rect(middle.X, area.Min.Y, middle.X, area.Max.Y))
	}
	if symmetry != tool.NoSymmetry && symmetry != tool.LeftRight {
		axis(image.Rect(area.Min.X, middle.Y, area.Max.X, middle.Y))
	}
}
