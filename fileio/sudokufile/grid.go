package sudokufile

import (
	"fmt"
	"slices"

	"gridwork/core/sudoku"
	"gridwork/fileio/internal/phrase"
	"gridwork/fileio/source"
)

// longestBlock is how many rows are held back, at most, to see how they divide into grids.
const longestBlock = 9 * 1000

// addRows adds a line to the block of rows. It may hold one row, a band or a whole puzzle.
func (r *reader) addRows(l line) {
	if r.section == "[pencilmarks]" || r.section == "[colours]" {
		return
	}
	r.takeDashRows(l)
	cells := splitRow(l)
	if n := len(cells); n == cellsInPuzzle+1 && cells[n-1].text == "" {
		cells = cells[:n-1]
	}
	if r.shape == onOneLine && len(cells) > 13 && len(cells) != 27 && len(cells) != cellsInPuzzle {
		r.endBlock()
		r.fail(badLineRecord, source.Expected(l.start(), "puzzle", "81 cells", source.Quote(l.trimmed())))
		return
	}
	width := len(cells)
	if width == 27 || width == cellsInPuzzle {
		width = 9
	}
	for some := range slices.Chunk(cells, max(width, 1)) {
		r.block = append(r.block, row{line: l, cells: some, afterGap: r.gap})
		r.gap = false
	}
	if len(r.block) >= longestBlock {
		r.endBlock()
	}
}

// addDashRow holds a line of nine dashes back, as only the other rows show whether it is one or a border.
func (r *reader) addDashRow(l line) { r.dashRows = append(r.dashRows, l) }

// takeDashRows makes rows of the lines of dashes, if the row beside them has dashes for empty cells.
func (r *reader) takeDashRows(beside line) {
	for _, l := range r.dashRows {
		if beside.dashed {
			r.block = append(r.block, row{line: l, cells: make([]word, 9)})
		}
	}
	r.dashRows = nil
}

// endBlock reads the rows that were held back.
func (r *reader) endBlock() {
	var last line
	if len(r.block) > 0 {
		last = r.block[len(r.block)-1].line
	}
	r.takeDashRows(last)
	block := r.block
	r.block = nil
	if parts := paragraphs(block); slices.ContainsFunc(parts, func(p []row) bool { return len(p) == 9 }) {
		for _, part := range parts {
			r.readGrids(part)
		}
	} else {
		r.readGrids(block)
	}
}

// paragraphs parts a block at its blank lines, but for those that fall within a grid.
func paragraphs(block []row) (parts [][]row) {
	start := 0
	for i := range block {
		if i+1 < len(block) && !block[i+1].afterGap {
			continue
		}
		if last := len(parts) - 1; last >= 0 && len(parts[last])+i+1-start <= 9 {
			start, parts = start-len(parts[last]), parts[:last]
		}
		parts, start = append(parts, block[start:i+1]), i+1
	}
	return parts
}

func (r *reader) readGrids(block []row) {
	if !slices.ContainsFunc(block, func(r row) bool { return !r.isBlank() }) {
		return
	}
	rows, fault := gridRows(block)
	if fault != nil && r.shape == onOneLine && len(block) < 5 {
		for _, stray := range block {
			r.fail(badLineRecord, source.Expected(stray.line.start(), "puzzle", "81 cells", source.Quote(stray.line.trimmed())))
		}
		return
	}
	if fault != nil {
		r.fail(faultRecord, *fault)
		return
	}
	for grid := range slices.Chunk(rows, 9) {
		if board, fault := readGrid(grid); fault != nil {
			r.fail(faultRecord, *fault)
		} else {
			r.emitPuzzle(boardRecord(grid[0].line.start(), board), asGrid)
		}
	}
}

// gridRows leaves out column labels and a spreadsheet's spare rows, so that whole grids remain.
func gridRows(block []row) ([]row, *source.Finding) {
	for _, spare := range []func(row) bool{
		func(row) bool { return false },
		row.isColumnLabels,
		row.isBlank,
		func(r row) bool { return r.isBlank() || r.isColumnLabels() },
	} {
		if rows := slices.DeleteFunc(slices.Clone(block), spare); len(rows) > 0 && len(rows)%9 == 0 {
			return rows, nil
		}
	}
	first, last := 0, len(block)
	for block[first].isBlank() {
		first++
	}
	for block[last-1].isBlank() {
		last--
	}
	switch {
	case last-first == 9:
		return block[first:last], nil
	case last-first < 9 && len(block) > 9 && first == 0:
		return block[:9], nil
	case last-first < 9 && len(block) > 9:
		return nil, new(source.Errorf(block[0].line.start(),
			"grid: of these %d rows, it is unclear which empty ones belong to the puzzle; delete the others", len(block)))
	case len(block) == 1:
		return nil, new(source.Expected(block[0].line.start(), "puzzle", "81 cells", block[0].width()))
	}
	return nil, new(source.Expected(block[0].line.start(), "grid", "9 rows", fmt.Sprint(len(block))))
}

// trimColumns leaves out row labels and a spreadsheet's spare columns.
func trimColumns(grid []row) *source.Finding {
	everyRow := func(test func(i int, cells []word) bool) bool {
		for i, r := range grid {
			if len(r.cells) <= 9 || !test(i, r.cells) {
				return false
			}
		}
		return true
	}
	labels := func(text func([]word) string) bool {
		return slices.ContainsFunc([]rune("10Aa"), func(first rune) bool {
			return everyRow(func(i int, cells []word) bool { return text(cells) == string(first+rune(i)) })
		})
	}
	empty := func(text func([]word) string) bool {
		return everyRow(func(_ int, cells []word) bool { return text(cells) == "" })
	}
	left := func(cells []word) string { return cells[0].text }
	right := func(cells []word) string { return cells[len(cells)-1].text }
	for {
		from, cut := 0, 0
		switch {
		case len(grid[0].cells) == 10 && empty(left) && empty(right):
			return new(source.Errorf(grid[0].line.start(),
				"grid: there are 10 columns, and it is unclear whether the empty first or last one is spare; delete it"))
		case labels(left):
			from = 1
		case empty(right), labels(right):
			cut = 1
		case empty(left):
			from = 1
		default:
			return nil
		}
		for i, r := range grid {
			grid[i].cells = r.cells[from : len(r.cells)-cut]
		}
	}
}

func readGrid(grid []row) (sudoku.Board, *source.Finding) {
	if fault := trimColumns(grid); fault != nil {
		return sudoku.Board{}, fault
	}
	var cells [sudoku.CellCount]content
	for y, r := range grid {
		name := phrase.F("row %d of the grid", y+1)
		for x, w := range r.cells {
			c, ok := parseCell(w.text)
			if !ok {
				return sudoku.Board{}, new(source.Errorf(r.line.at(w.offset), phrase.Expected, name, aCell, source.Quote(w.text)))
			}
			cells[sudoku.At(y, min(x, 8))] = c
		}
		if len(r.cells) != 9 {
			return sudoku.Board{}, new(source.Errorf(r.line.start(), phrase.Expected, name, "9 cells", r.width()))
		}
	}
	return boardOf(cells), nil
}

// boardOf takes single digits for clues, unless the grid has its own way to tell them from entries.
func boardOf(cells [sudoku.CellCount]content) sudoku.Board {
	cluesBracketed := slices.ContainsFunc(cells[:], func(c content) bool { return c.bracketed })
	var clues sudoku.Grid
	for p, c := range cells {
		if c.digits.Len() == 1 && !c.entered && c.bracketed == cluesBracketed {
			clues[p] = c.digits.First()
		}
	}
	board := sudoku.NewBoard(clues)
	for p := range sudoku.CellCount {
		if digits := cells[p].digits; digits.Len() == 1 {
			board = board.WithEntry(p, digits.First())
		} else {
			board = board.WithNotes(p, digits)
		}
	}
	return board
}
