package render

import (
	"image"
	"slices"

	"gridwork/core/scenario"
)

// stripWidth is in pixels. A row of a strip takes two moves, which is far quicker than a call of copy.
const stripWidth = 8

// tile is the pixels of a cell or a patch, with room after them for a strip to run over.
type tile []byte

func tileOf(picture *image.RGBA) tile {
	t := make(tile, len(picture.Pix)+4*stripWidth)
	copy(t, picture.Pix)
	return t
}

func (t tile) bytes() int { return len(t) }

// placedStrip is where some columns of a cell go.
type placedStrip struct {
	offset, skip int // in bytes from the left of the area, and of the tile
	cell         int
}

// tileSource fills in the tiles of a row of cells.
type tileSource func(tiles []tile, start scenario.Point)

// drawRows fills an area of a picture whose bounds are in the map's pixels.
func (b *brush) drawRows(dst *image.RGBA, area image.Rectangle, source tileSource) {
	if b.zoom < leastDirectZoom {
		b.drawSmallTiles(dst, area, source)
	} else {
		b.drawTiles(dst, area, source)
	}
}

func (b *brush) tileRow(source tileSource, start scenario.Point, count int) []tile {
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
	stride := 4 * b.detail.side
	b.strips = b.strips[:0]
	for cell := first.X + 1; end+b.detail.side+stripWidth <= area.Max.X; cell++ {
		right := edgeOf(cell+1, b.zoom)
		for x := end; x < right; x += stripWidth {
			b.strips = append(b.strips, placedStrip{offset: 4 * (x - area.Min.X), cell: cell - first.X, skip: 4 * (x - end)})
		}
		end = right
	}
	for row := first.Y; row <= last.Y; row++ {
		tiles := b.tileRow(source, scenario.Point{X: first.X, Y: row}, last.X-first.X+1)
		top := edgeOf(row, b.zoom)
		from, to := max(top, area.Min.Y), min(edgeOf(row+1, b.zoom), area.Max.Y)
		lines := dst.Pix[dst.PixOffset(area.Min.X, from):]
		for _, s := range b.strips {
			copyStrip(lines[s.offset:], dst.Stride, tiles[s.cell][(from-top)*stride+s.skip:], stride, to-from)
		}
	}
	b.drawTiles(dst, image.Rect(area.Min.X, area.Min.Y, start, area.Max.Y), source)
	if end < area.Max.X {
		b.drawTiles(dst, image.Rect(end, area.Min.Y, area.Max.X, area.Max.Y), source)
	}
}

func copyStrip(dst []byte, dstStride int, src tile, srcStride, rows int) {
	const half = 2 * stripWidth // the most bytes that are moved without a call
	for d, s := 0, 0; rows > 0; d, s, rows = d+dstStride, s+srcStride, rows-1 {
		to, from := (*[2 * half]byte)(dst[d:d+2*half:d+2*half]), (*[2 * half]byte)(src[s:s+2*half:s+2*half])
		*(*[half]byte)(to[:]) = *(*[half]byte)(from[:])
		*(*[half]byte)(to[half:]) = *(*[half]byte)(from[half:])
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
			spans[i].pixels = tile[spans[i].skip:]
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
