package render

import (
	"encoding/binary"
	"image"

	"gridwork/core/scenario"
)

// columns says which cell each pixel shows, across a page.
type columns struct {
	from, to int
	zoom     float64
	strips   [pageWidth / stripWidth][stripWidth]uint16
}

func (c *columns) measure(from, to int, zoom float64) {
	if c.from == from && c.to == to && c.zoom == zoom {
		return
	}
	c.from, c.to, c.zoom = from, to, zoom
	for x := range to - from {
		c.strips[x/stripWidth][x%stripWidth] = uint16(cellOf(from+x, zoom))
	}
}

func (c *columns) at(x int) uint16 { return c.strips[x/stripWidth][x%stripWidth] }

// drawColors gives each cell one colour.
func (b *brush) drawColors(dst *image.RGBA, area image.Rectangle, grid scenario.Grid) {
	b.columns.measure(area.Min.X, area.Max.X, b.zoom)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		start, row := dst.PixOffset(area.Min.X, y), cellOf(y, b.zoom)
		switch line := dst.Pix[start:][:4*area.Dx()]; {
		case y > area.Min.Y && row == cellOf(y-1, b.zoom):
			copy(line, dst.Pix[start-dst.Stride:])
		case b.coded:
			paintCodes(line, &b.columns, b.plane.row(row), b.palette.pairs)
		default:
			b.paintCells(line, grid, row)
		}
	}
}

func (b *brush) paintCells(line []byte, grid scenario.Grid, row int) {
	first := int(b.columns.at(0))
	b.cells = grid.AppendRow(b.cells[:0], scenario.Point{X: first, Y: row}, int(b.columns.at(len(line)/4-1))-first+1)
	last, color := -1, uint32(0)
	for x := range len(line) / 4 {
		if column := int(b.columns.at(x)); column != last {
			last, color = column, b.swatch(scenario.Point{X: column, Y: row}, b.cells[column-first]).color
		}
		binary.LittleEndian.PutUint32(line[4*x:], color)
	}
}

// paintCodes is the innermost loop of a map seen from far. It is unrolled, as the compiler won't do that.
func paintCodes(line []byte, c *columns, codes *planeRow, pairs *[1 << 16]uint64) {
	strips := c.strips[:len(line)/(4*stripWidth)]
	for i := range strips {
		to, cells := (*[4 * stripWidth]byte)(line[4*stripWidth*i:4*stripWidth*(i+1)]), &strips[i]
		paint := func(x int) {
			binary.LittleEndian.PutUint64(to[4*x:4*x+8], pairs[uint16(codes[cells[x]])|uint16(codes[cells[x+1]])<<8])
		}
		paint(0)
		paint(2)
		paint(4)
		paint(6)
	}
	for x := len(strips) * stripWidth; x < len(line)/4; x++ {
		binary.LittleEndian.PutUint32(line[4*x:], uint32(pairs[codes[c.at(x)]]))
	}
}
