package tmx

import (
	"image"
	"math"
	"slices"
	"strings"

	"gridwork/core/scenario"
)

// Past these, only the topmost tile of each cell is kept.
const (
	mostStacks      = 30_000
	mostStackHeight = 32
	mostPiecesLaid  = 1 << 27
)

// firstStack numbers the stacks on from the tiles, whose gids have no flips by then.
const firstStack gid = 1 << 28

// piece is what a tile puts in one cell.
type piece struct {
	tile    gid
	cell    image.Point // from the cell that has the tile
	fits    bool        // it is the whole tile, and just fills its cell
	opacity uint8       // of its layer
}

// stack is a piece over a tile, over another stack, or over nothing.
type stack struct {
	under gid
	top   piece
}

type stacks []stack

// pieces returns what is drawn for a tile or a stack, from the bottom.
func (s stacks) pieces(g gid) (pieces []piece) {
	for ; g >= firstStack; g = s[g-firstStack].under {
		pieces = append(pieces, s[g-firstStack].top)
	}
	if g != 0 {
		pieces = append(pieces, piece{tile: g, fits: true, opacity: math.MaxUint8})
	}
	slices.Reverse(pieces)
	return pieces
}

// compose lays the blocks over each other as Tiled draws them.
func (d *decoder) compose(blocks []block, area image.Rectangle) canvas {
	c := composer{canvas: canvas{area: area, gids: make([]gid, area.Dx()*area.Dy())}, numbers: map[stack]gid{}}
	order := d.root.get("renderorder")
	c.leftwards, c.upwards = strings.HasPrefix(order, "left"), strings.HasSuffix(order, "up")
	c.shapes, c.overflowed = d.shapes(blocks)
	c.room = min(mostStacks, scenario.MaxRecords-1-len(c.shapes)-d.describedTiles())
	for _, b := range blocks {
		c.lay(b)
	}
	if !c.overflowed {
		return c.canvas
	}
	d.notice(d.root, "the tiles are too many to combine; only the topmost of each cell is kept, fitted to the cell")
	c.stacks = nil
	clear(c.gids)
	for _, b := range blocks {
		for i, g := range b.gids {
			if g != 0 {
				*c.slot(b.cell(i)) = g
			}
		}
	}
	return c.canvas
}

func (d *decoder) describedTiles() (count int) {
	for _, set := range d.sets {
		count += len(set.tiles)
	}
	return count
}

func (b block) cell(i int) image.Point {
	return b.area.Min.Add(image.Pt(i%b.area.Dx(), i/b.area.Dx()))
}

func (c canvas) slot(p image.Point) *gid { return &c.row(p.Y, p.X, p.X+1)[0] }

type composer struct {
	canvas
	shapes             map[gid][]cover
	leftwards, upwards bool

	numbers    map[stack]gid
	room, laid int
	overflowed bool
}

func (c *composer) lay(b block) {
	opacity, size := uint8(math.Round(b.opacity*math.MaxUint8)), b.area.Size()
	var last gid
	var shape []cover
	for row := 0; row < size.Y && !c.overflowed; row++ {
		for column := 0; column < size.X && !c.overflowed; column++ {
			p := image.Pt(counted(column, size.X, c.leftwards), counted(row, size.Y, c.upwards))
			if g := b.gids[p.Y*size.X+p.X]; g != last {
				last, shape = g, c.shapes[g]
			}
			for _, part := range shape {
				part.opacity = opacity
				c.put(b.area.Min.Add(p).Add(part.cell), part)
			}
		}
	}
}

func counted(i, count int, backwards bool) int {
	if backwards {
		return count - 1 - i
	}
	return i
}

func (c *composer) put(at image.Point, part cover) {
	c.laid++
	c.overflowed = c.overflowed || c.laid > mostPiecesLaid
	if !at.In(c.area) {
		return
	}
	slot, whole := c.slot(at), part.opacity == math.MaxUint8
	if part.opaque && whole {
		*slot = 0
	}
	if *slot == 0 && part.fits && whole {
		*slot = part.tile
		return
	}
	s := stack{*slot, part.piece}
	if c.numbers[s] == 0 {
		c.overflowed = c.overflowed || len(c.stacks) >= c.room || len(c.stacks.pieces(*slot)) >= mostStackHeight
		c.numbers[s], c.stacks = firstStack+gid(len(c.stacks)), append(c.stacks, s)
	}
	*slot = c.numbers[s]
}
