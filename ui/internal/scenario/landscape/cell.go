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

// Cell is a kind of terrain, with what its eight neighbours and its place add to its look.
type Cell struct {
	kind   Kind
	ground Kind  // differs from kind under a road or a bridge
	links  uint8 // a bit for each of the [directions] in which a road or a bridge goes on
	depth  depth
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
	alike := 0 // columns in a row that are all of one kind
	for x, kind := range row {
		switch {
		case kind != above[x] || kind != below[x]:
			alike = 0
		case x > 0 && kind == row[x-1]:
			alike++
		default:
			alike = 1
		}
		if x < 2 {
			continue
		}
		cell := Cell{kind: row[x-1], ground: row[x-1]}
		if cell.kind == road || cell.kind == bridge {
			cell = wayAmong(cell.kind, [8]Kind{above[x-1], above[x], row[x], below[x], below[x-1], below[x-2], row[x-2], above[x-2]})
		} else if alike >= 3 {
			cell.depth = depthAt(first.X+x-2, first.Y)
		}
		cells = append(cells, cell)
	}
	return cells
}

func (k Kind) wet() bool { return k == sea || k == river }
