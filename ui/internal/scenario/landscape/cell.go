// Package landscape paints the standard terrains so that they blend into one another.
//
// It paints patches. A patch is the square between the middles of four cells, so every border between
// terrains runs through the inside of patches, and patches that are alike have the same pixels.
package landscape

import (
	"image"

	"gridwork/core/scenario"
	"gridwork/ui/internal/art"
)

// Kind is a sort of terrain. Its value is the number of its standard tile.
type Kind uint8

// Other is any terrain that has no place in a landscape. It is painted as bare grass.
const Other Kind = 0

const (
	sea      Kind = scenario.TileSea
	grass    Kind = scenario.TileGrassland
	forest   Kind = scenario.TileForest
	mountain Kind = scenario.TileMountain
	peaks    Kind = scenario.TileHighMountain
	river    Kind = scenario.TileRiver
	desert   Kind = scenario.TileDesert
	road     Kind = art.TileRoad
	bridge   Kind = art.TileBridge
	marsh    Kind = art.TileMarsh
	hills    Kind = art.TileHills
	snow     Kind = art.TileSnow
	town     Kind = art.TileTown
)

// KindOf returns the kind that a tile of the standard sheet shows.
func KindOf(tile int32) Kind {
	if tile < scenario.TileSea || tile == scenario.TileCastle || tile >= art.Tiles {
		return Other
	}
	return Kind(tile)
}

// Cell is a kind of terrain, with what its eight neighbours and its place add to its look. It is packed,
// so that a patch is one word: from the lowest bit up, 4 for the ground, 2 for a road or a bridge on it, and
// 8 for that way's links or else the depth.
type Cell uint16

const cellBits = 14

func wayCell(kind, ground Kind, links uint8) Cell {
	return Cell(ground) | Cell(kind-road+1)<<4 | Cell(links)<<6
}

func openCell(kind Kind, d depth) Cell { return Cell(kind) | Cell(d)<<6 }

func (c Cell) ground() Kind { return Kind(c & 15) }
func (c Cell) hasWay() bool { return c>>4&3 != 0 }

func (c Cell) kind() Kind {
	if c.hasWay() {
		return road + Kind(c>>4&3) - 1
	}
	return c.ground()
}

// links has a bit for each of the [directions] in which the cell's way goes on.
func (c Cell) links() uint8 { return uint8(c >> 6) }

func (c Cell) depth() depth {
	if c.hasWay() {
		return outer
	}
	return depth(c >> 6)
}

// depth says how far a cell is inside its terrain.
type depth uint8

const (
	outer  depth = iota
	inner        // all its neighbours are like it
	shaded       // and it is in one of the blots that keep wide areas from looking even
)

// directions go clockwise from north, so the odd ones are diagonal.
var directions = [8]image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// AppendCells appends the cells of a row, the first of which is at a place on the map. The three rows of kinds
// reach one further at each end.
func AppendCells(cells []Cell, first image.Point, above, row, below []Kind) []Cell {
	above, below = above[:len(row)], below[:len(row)]
	for x := 1; x < len(row)-1; x++ {
		kind := row[x]
		differences := (kind ^ above[x-1]) | (kind ^ above[x]) | (kind ^ above[x+1]) | (kind ^ row[x-1]) |
			(kind ^ row[x+1]) | (kind ^ below[x-1]) | (kind ^ below[x]) | (kind ^ below[x+1])
		switch {
		case kind == road || kind == bridge:
			cells = append(cells, wayAmong(kind, [8]Kind{above[x], above[x+1], row[x+1], below[x+1], below[x], below[x-1], row[x-1], above[x-1]}))
		case differences == 0:
			cells = append(cells, openCell(kind, depthAt(first.X+x-1, first.Y)))
		default:
			cells = append(cells, openCell(kind, outer))
		}
	}
	return cells
}

func (k Kind) wet() bool { return k == sea || k == river }
