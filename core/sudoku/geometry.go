package sudoku

// Pos is a cell's place: 0 to 80, row by row from the top left.
type Pos uint8

// CellCount is the number of cells, so "for p := range CellCount" visits each.
const CellCount Pos = 81

// At returns the place in a row and a column, both counted from 0.
func At(row, col int) Pos { return Pos(row*9 + col) }

// Row returns the row, from 0.
func (p Pos) Row() int { return int(p / 9) }

// Col returns the column, from 0.
func (p Pos) Col() int { return int(p % 9) }

// Box returns the box, from 0, counted row by row.
func (p Pos) Box() int { return p.Row()/3*3 + p.Col()/3 }

// Houses returns the cell's box, row and column.
func (p Pos) Houses() [3]House { return [3]House{Box(p.Box()), Row(p.Row()), Column(p.Col())} }

// Peers returns the twenty other cells that share a house with this one.
func (p Pos) Peers() Cells { return peers[p] }

// String returns the label of the row and then of the column, from "1a" to "9i".
func (p Pos) String() string { return string([]byte{'1' + byte(p.Row()), 'a' + byte(p.Col())}) }

// House is nine cells that hold each digit once: a box, a row or a column, or a variant's diagonal or region.
type House uint8

// HouseCount is the number of classic houses. Ranging over it visits boxes, then rows, then columns.
const HouseCount House = 27

// The diagonals, named as they run from left to right.
const (
	FallingDiagonal = HouseCount + iota
	RisingDiagonal
)

const firstRegion = House(RegionKind) * 9

// HouseKind tells boxes, rows, columns and the rest apart.
type HouseKind uint8

// The kinds of house.
const (
	BoxKind HouseKind = iota
	RowKind
	ColumnKind
	DiagonalKind
	RegionKind
)

// Box returns a box by its number from 0.
func Box(index int) House { return House(index) }

// Row returns a row by its number from 0.
func Row(index int) House { return House(9 + index) }

// Column returns a column by its number from 0.
func Column(index int) House { return House(18 + index) }

// Region returns a jigsaw's region by its first cell.
func Region(first Pos) House { return firstRegion + House(first) }

// Kind says what the house is.
func (h House) Kind() HouseKind { return min(HouseKind(h/9), RegionKind) }

// Index returns the house's number among those of its kind, from 0, or a region's first cell.
func (h House) Index() int { return int(h) - 9*int(h.Kind()) }

// Cells returns the house's nine cells. A region's are known only to its layout: see [Layout.Cells].
func (h House) Cells() Cells { return houseCells[h] }

var houseCells, peers = func() (houses [firstRegion + House(CellCount)]Cells, peers [CellCount]Cells) {
	for i := range 9 {
		houses[FallingDiagonal], houses[RisingDiagonal] = houses[FallingDiagonal].With(At(i, i)), houses[RisingDiagonal].With(At(8-i, i))
	}
	for p := range CellCount {
		for _, h := range p.Houses() {
			houses[h] = houses[h].With(p)
		}
	}
	for p := range CellCount {
		for _, h := range p.Houses() {
			peers[p] = peers[p].Or(houses[h]).Without(p)
		}
	}
	return houses, peers
}()
