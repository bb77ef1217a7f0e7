package text

import (
	"fmt"
	"slices"
	"strconv"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/i18n/tr"
)

// Notation is a way to name cells. Its values are stored.
type Notation uint8

// The notations.
const (
	CourseCells Notation = iota // 4g
	ForumCells                  // r4c7
)

// Cell returns a cell's name.
func (n Notation) Cell(p sudoku.Pos) string {
	if n == ForumCells {
		return fmt.Sprintf("r%dc%d", p.Row()+1, p.Col()+1)
	}
	return p.String()
}

// Label returns what stands at the board's edge by a row or a column.
func (n Notation) Label(line sudoku.House) string {
	if n == ForumCells || line.Kind() == sudoku.RowKind {
		return strconv.Itoa(line.Index() + 1)
	}
	return string(rune('a' + line.Index()))
}

func (n Notation) candidate(c tutor.Candidate) string {
	return tr.F("%v in %v", c.Digit, n.Cell(c.Pos))
}

func (n Notation) allOf(cells []sudoku.Pos) string { return join(each(cells, n.Cell), and) }
func (n Notation) oneOf(cells []sudoku.Pos) string { return join(each(cells, n.Cell), or) }

func (n Notation) house(h sudoku.House) string {
	switch h.Kind() {
	case sudoku.RowKind:
		return tr.F("row %s", n.Label(h))
	case sudoku.ColumnKind:
		return tr.F("column %s", n.Label(h))
	case sudoku.DiagonalKind:
		return [2]string{tr.T("the diagonal from the top left"), tr.T("the diagonal from the bottom left")}[h.Index()]
	case sudoku.RegionKind:
		return tr.F("the region at %s", n.Cell(sudoku.Pos(h.Index())))
	default:
		return [9]string{
			tr.T("the top left box"), tr.T("the top middle box"), tr.T("the top right box"),
			tr.T("the middle left box"), tr.T("the centre box"), tr.T("the middle right box"),
			tr.T("the bottom left box"), tr.T("the bottom middle box"), tr.T("the bottom right box"),
		}[h.Index()]
	}
}

func (n Notation) houses(houses []sudoku.House) string { return join(each(houses, n.house), and) }

// lines names several rows, or several columns.
func (n Notation) lines(houses []sudoku.House) string {
	labels := join(each(houses, n.Label), and)
	if houses[0].Kind() == sudoku.RowKind {
		return tr.F("rows %s", labels)
	}
	return tr.F("columns %s", labels)
}

func cellsOf(set sudoku.Cells) []sudoku.Pos { return slices.Collect(set.All()) }

func placesOf(candidates []tutor.Candidate) (cells []sudoku.Pos) {
	for _, c := range candidates {
		cells = append(cells, c.Pos)
	}
	return cells
}
