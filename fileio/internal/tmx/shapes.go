package tmx

import (
	"image"
	"maps"
	"math"
	"slices"

	"gridwork/core/scenario"
	"gridwork/fileio/internal/picture"
)

// cover is a piece, and whether it hides what is under it.
type cover struct {
	piece
	opaque bool
}

// shapes cuts each tile that is used into the cells that it shows in.
func (d *decoder) shapes(blocks []block) (shapes map[gid][]cover, tooMany bool) {
	const mostPieces = 1 << 20
	shapes = map[gid][]cover{}
	for _, b := range blocks {
		for i, g := range b.gids {
			if g != 0 && (i == 0 || g != b.gids[i-1]) {
				shapes[g] = nil
			}
			if len(shapes) > scenario.MaxRecords {
				return nil, true
			}
		}
	}
	width, height := d.tileSize()
	pictures, cell, pixels, cells := pictures{decoder: d}, image.Pt(width, height), 0, 0
	for _, g := range slices.Sorted(maps.Keys(shapes)) {
		shapes[g] = []cover{{piece{tile: g, fits: true}, true}}
		t := tileOf(d.sets, g)
		if t.isOurs() {
			continue
		}
		if from, part := pictures.of(t); from != nil {
			pixels, cells = pixels+part.Dx()*part.Dy(), cells+(part.Dx()/width+1)*(part.Dy()/height+1)
			if pixels > picture.MaxPixels || cells > mostPieces {
				return nil, true
			}
			shapes[g] = cut(g, from, part, t.drawnAt(part.Size(), cell), cell)
		}
	}
	return shapes, false
}

// isOurs reports whether an export made the tile for a terrain, which it is whatever its size.
func (t tile) isOurs() bool {
	return t.set != nil && t.set.tiles[t.number] != nil && propertiesOf(t.set.tiles[t.number])[roleKey] != nil
}

// drawnAt returns where Tiled draws a tile of some size, from its cell's corner: it stands on the bottom left.
func (t tile) drawnAt(size, cell image.Point) image.Rectangle {
	if t.set.get("tilerendersize") == "grid" {
		return image.Rectangle{Max: cell}
	}
	whole := func(shift float64) int { return int(min(max(shift, -math.MaxInt16), math.MaxInt16)) }
	shift := t.set.shift()
	return image.Rectangle{Max: size}.Add(image.Pt(whole(shift.x), whole(shift.y)+cell.Y-size.Y))
}

// cut leaves out the cells in which a large tile has nothing to show.
func cut(g gid, from image.Image, part, drawn image.Rectangle, cell image.Point) (covers []cover) {
	if drawn == (image.Rectangle{Max: cell}) {
		least, _ := alphaRange(from, part)
		return []cover{{piece{tile: g, fits: true}, least == math.MaxUint16}}
	}
	floor := func(pixel, size int) int { return int(math.Floor(float64(pixel) / float64(size))) }
	for y := floor(drawn.Min.Y, cell.Y); y <= floor(drawn.Max.Y-1, cell.Y); y++ {
		for x := floor(drawn.Min.X, cell.X); x <= floor(drawn.Max.X-1, cell.X); x++ {
			window := windowOf(image.Pt(x, y), cell, part, drawn)
			if least, most := alphaRange(from, window.Intersect(part)); most > 0 {
				covers = append(covers, cover{piece{tile: g, cell: image.Pt(x, y)}, least == math.MaxUint16 && window.In(part)})
			}
		}
	}
	return covers
}

// windowOf returns the area of a tile's picture that a cell lies over. It may reach past the tile's part.
func windowOf(at, cell image.Point, part, drawn image.Rectangle) image.Rectangle {
	return image.Rectangle{Max: cell}.Add(image.Pt(at.X*cell.X, at.Y*cell.Y)).Sub(drawn.Min).Add(part.Min)
}

func alphaRange(from image.Image, area image.Rectangle) (least, most uint32) {
	least = math.MaxUint16
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			_, _, _, alpha := from.At(x, y).RGBA()
			least, most = min(least, alpha), max(most, alpha)
		}
	}
	return least, most
}
