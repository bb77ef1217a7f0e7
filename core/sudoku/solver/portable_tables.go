package solver

const (
	wordCount = 27
	rowCells  = 1<<9 - 1
	bandCells = 1<<27 - 1
	firstCol  = 1 | 1<<9 | 1<<18
	firstBox  = 7 * firstCol
)

// tables are indexed by nine bits: the cells of a row, the mini-rows of a band, or its columns.
var tables struct {
	// miniRows says which of a row's three mini-rows have a cell. There is a copy for each row
	// of a band, shifted into place.
	miniRows [3][512]uint16

	// assignable holds the cells of the mini-rows that are part of some way to give each row its own box.
	assignable [512]uint32

	// outside holds the cells left to the other bands: a box that has the digit in only one
	// column takes that column.
	outside [512]uint32

	// alone holds a row's cell if it has just one.
	alone [512]uint32
}

// rivals holds, for each cell of a band, the other cells of its row and its box.
var rivals [32]uint32

// columns holds, for each cell of a band, its column in two bands that share a 64-bit word.
var columns [32]uint64

// neighbours holds, for each word, the words of the same digit in the other two bands.
var neighbours [32][2]uint8

func init() {
	for index := range uint32(512) {
		tables.assignable[index] = assignableCells(index)
		tables.outside[index] = bandCells
		if index&(index-1) == 0 {
			tables.alone[index] = index
		}
		for box := range 3 {
			third := index & (7 << (3 * box))
			if third == 0 {
				continue
			}
			for row := range 3 {
				tables.miniRows[row][index] |= 1 << (3*row + box)
			}
			if third&(third-1) == 0 {
				tables.outside[index] &^= third * firstCol
			}
		}
	}
	for cell := range 27 {
		rivals[cell] = (rowCells<<(cell/9*9) | firstBox<<(cell%9/3*3)) &^ (1 << cell)
		columns[cell] = (firstCol | firstCol<<27) << (cell % 9)
	}
	for word := range uint8(wordCount) {
		neighbours[word] = [2]uint8{(word + 9) % wordCount, (word + 18) % wordCount}
	}
}

func assignableCells(miniRows uint32) (cells uint32) {
	for _, boxOfRow := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		var needed, theirCells uint32
		for row, box := range boxOfRow {
			needed |= 1 << (3*row + box)
			theirCells |= 7 << (9*row + 3*box)
		}
		if miniRows&needed == needed {
			cells |= theirCells
		}
	}
	return cells
}
