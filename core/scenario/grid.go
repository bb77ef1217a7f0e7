package scenario

import "iter"

// MaxSide is the most cells along one side of a map.
const MaxSide = rootSide * blockSide * ChunkSide

// ChunkSide is the side of the squares of cells that grids share.
const ChunkSide = 32

const (
	blockSide = 16 // chunks
	rootSide  = 8  // blocks
)

// Chunk is a square of cells, row by row. Equal pointers mean equal cells, so work on a chunk can be
// cached by its address. It must not be written to, and cells past the map's edge mean nothing.
type Chunk [ChunkSide * ChunkSide]TerrainID

type (
	block [blockSide * blockSide]*Chunk
	root  [rootSide * rootSide]*block
)

// Grid is an immutable map of terrain ids. It is a tree of fixed depth, so changing a cell copies
// the same few kilobytes whatever the size of the map. The zero Grid has no cells.
type Grid struct {
	width, height int
	root          *root
}

// NewGrid returns a map of one terrain. Each side must be from 0 to [MaxSide].
func NewGrid(width, height int, fill TerrainID) Grid {
	chunk, block, root := new(Chunk), new(block), new(root)
	fillWith(chunk[:], fill)
	fillWith(block[:], chunk)
	fillWith(root[:], block)
	return Grid{width: width, height: height, root: root}
}

func fillWith[T any](slots []T, value T) {
	for i := range slots {
		slots[i] = value
	}
}

// Width is the number of columns.
func (g Grid) Width() int { return g.width }

// Height is the number of rows.
func (g Grid) Height() int { return g.height }

// Contains reports whether p is on the map.
func (g Grid) Contains(p Point) bool {
	return p.X >= 0 && p.X < g.width && p.Y >= 0 && p.Y < g.height
}

// At returns the terrain at p, which must be on the map.
func (g Grid) At(p Point) TerrainID { return g.ChunkAt(p)[cellIndex(p)] }

// ChunkAt returns the chunk that holds p, which must be on the map.
func (g Grid) ChunkAt(p Point) *Chunk { return g.root[blockIndex(p)][chunkIndex(p)] }

// AppendRow appends count cells, from start eastwards, to cells. All must be on the map.
func (g Grid) AppendRow(cells []TerrainID, start Point, count int) []TerrainID {
	for p, end := start, start.X+count; p.X < end; {
		n := min(end-p.X, ChunkSide-p.X%ChunkSide)
		cells = append(cells, g.ChunkAt(p)[cellIndex(p):][:n]...)
		p.X += n
	}
	return cells
}

// Rows yields each row from the top. The slice is reused.
func (g Grid) Rows() iter.Seq2[int, []TerrainID] {
	return func(yield func(int, []TerrainID) bool) {
		row := make([]TerrainID, 0, g.width)
		for y := range g.height {
			if !yield(y, g.AppendRow(row, Point{Y: y}, g.width)) {
				return
			}
		}
	}
}

// Equal reports whether two maps have the same size and cells.
func (g Grid) Equal(other Grid) bool {
	if g.width != other.width || g.height != other.height {
		return false
	}
	for part := range partsOf(g.Bounds()) {
		a, b, size := g.ChunkAt(part.Min), other.ChunkAt(part.Min), part.Size()
		if a != b && !equalWithin(a, b, size.X, size.Y) {
			return false
		}
	}
	return true
}

func equalWithin(a, b *Chunk, width, height int) bool {
	for y := range height {
		for i := y * ChunkSide; i < y*ChunkSide+width; i++ {
			if a[i] != b[i] {
				return false
			}
		}
	}
	return true
}

func blockIndex(p Point) int {
	const side = blockSide * ChunkSide
	return int(uint(p.Y)/side*rootSide + uint(p.X)/side)
}

func chunkIndex(p Point) int {
	return int(uint(p.Y)/ChunkSide%blockSide*blockSide + uint(p.X)/ChunkSide%blockSide)
}

func cellIndex(p Point) int {
	return int(uint(p.Y)%ChunkSide*ChunkSide + uint(p.X)%ChunkSide)
}
