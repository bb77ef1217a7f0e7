package render

import (
	"image"
	"slices"

	"gridwork/core/scenario"
)

// stripWidth is in pixels. A row of a strip takes two moves, which is far quicker than a call of copy.
const stripWidth = 8

// strip is some columns of a small tile, row by row.
type strip [leastDirectZoom][4 * stripWidth]byte

// placedStrip is where a part of a cell goes.
type placedStrip struct {
	offset     int // in bytes from the left of the area
	cell, part int
}

func stripsOf(tile *image.RGBA) []strip {
	strips := make([]strip, (tile.Rect.Dx()+stripWidth-1)/stripWidth)
	for i := range strips {
		for y := range tile.Rect.Dy() {
			copy(strips[i][y][:], tile.Pix[tile.PixOffset(i*stripWidth, y):])
		}
	}
	return strips
}

// tileSource fills in the tiles of a row of cells.
type tileSource func(tiles []*swatch, start scenario.Point)

// drawRows fills an area of a picture whose bounds are in the map's pixels.
func (b *brush) drawRows(dst *image.RGBA, area image.Rectangle, source tileSource) {
	if b.zoom < leastDirectZoom {
		b.drawSmallTiles(dst, area, source)
	} else {
		b.drawTiles(dst, area, source)
	}
}

func (b *brush) tileRow(source tileSource, start scenario.Point, count int) []*swatch {
	b.tiles = slices.Grow(b.tiles[:0], count)[:count]
	source(b.tiles, start)
	return b.tiles
}

// drawSmallTiles copies whole strips from left to right, so each covers what was too much of the last.
// The cells at the two ends, where there is no room for that, are left to [brush.drawTiles].
func (b *brush) drawSmallTiles(dst *image.RGBA, area image.Rectangle, source tileSource) {
	first, last := cellsIn(area, b.zoom)
	start := min(edgeOf(first.X+1, b.zoom), area.Max.X)
	end := start
	b.strips = b.strips[:0]
	for cell := first.X + 1; end+b.detail.side+stripWidth <= area.Max.X; cell++ {
		right := edgeOf(cell+1, b.zoom)
		for x := end; x < right; x += stripWidth {
			b.strips = append(b.strips, placedStrip{offset: 4 * (x - area.Min.X), cell: cell - first.X, part: (x - end) / stripWidth})
		}
		end = right
	}
	for row := first.Y; row <= last.Y; row++ {
		tiles := b.tileRow(source, scenario.Point{X: first.X, Y: row}, last.X-first.X+1)
		top := edgeOf(row, b.zoom)
		from, to := max(top, area.Min.Y), min(edgeOf(row+1, b.zoom), area.Max.Y)
		lines := dst.Pix[dst.PixOffset(area.Min.X, from):]
		for _, s := range b.strips {
			copyStrip(lines, s.offset, dst.Stride, tiles[s.cell].strips[s.part][from-top:to-top])
		}
	}
	b.drawTiles(dst, image.Rect(area.Min.X, area.Min.Y, start, area.Max.Y), source)
	if end < area.Max.X {
		b.drawTiles(dst, image.Rect(end, area.Min.Y, area.Max.X, area.Max.Y), source)
	}
}

func copyStrip(lines []byte, offset, stride int, rows [][4 * stripWidth]byte) {
	const half = 2 * stripWidth // the most bytes that are moved without a call
	for y := range rows {
		to := (*[2 * half]byte)(lines[offset : offset+2*half])
		*(*[half]byte)(to[:]) = *(*[half]byte)(rows[y][:])
		*(*[half]byte)(to[half:]) = *(*[half]byte)(rows[y][half:])
		offset += stride
	}
}

// drawTiles copies the tiles line by line.
func (b *brush) drawTiles(dst *image.RGBA, area image.Rectangle, source tileSource) {
	type span struct {
		skip, length int // in bytes of a row of the tile
		pixels       []byte
	}
	stride := 4 * b.detail.side
	first, last := cellsIn(area, b.zoom)
	spans := make([]span, last.X-first.X+1)
	for i := range spans {
		left, right := edgeOf(first.X+i, b.zoom), edgeOf(first.X+i+1, b.zoom)
		from := max(left, area.Min.X)
		spans[i] = span{skip: 4 * (from - left), length: 4 * (min(right, area.Max.X) - from)}
	}
	for row := first.Y; row <= last.Y; row++ {
		for i, tile := range b.tileRow(source, scenario.Point{X: first.X, Y: row}, len(spans)) {
			spans[i].pixels = tile.pixels[spans[i].skip:]
		}
		top, bottom := edgeOf(row, b.zoom), min(edgeOf(row+1, b.zoom), area.Max.Y)
		for y := max(top, area.Min.Y); y < bottom; y++ {
			line, from := dst.Pix[dst.PixOffset(area.Min.X, y):], (y-top)*stride
			for i := range spans {
				line = line[copy(line, spans[i].pixels[from:from+spans[i].length]):]
			}
		}
	}
}
