package sudokufile

import (
	"fmt"
	"strings"

	"gridwork/core/sudoku"
	"gridwork/fileio/source"
)

// soloEdges are the inner edges in Solo's order: those within rows, row by row, and then those
// within columns, column by column. One imaginary wall follows.
var soloEdges = func() (edges [144][2]sudoku.Pos) {
	for i := range len(edges) / 2 {
		line, step := i/8, i%8
		edges[i] = [2]sudoku.Pos{sudoku.At(line, step), sudoku.At(line, step+1)}
		edges[len(edges)/2+i] = [2]sudoku.Pos{sudoku.At(step, line), sudoku.At(step+1, line)}
	}
	return edges
}()

// soloGroups reads walls, and returns the groups of cells that they part.
func soloGroups(f field) (groups []sudoku.Cells, err error) {
	if i := strings.IndexFunc(f.text, func(r rune) bool { return r != '_' && (r < 'a' || r > 'z') }); i >= 0 {
		return nil, f.from(i).first().expected(soloRecord, "a small letter or _")
	}
	// Solo writes z for 25 open edges and reads it as 26, so only the total shows which is meant.
	open := openEdges(f.text, 26)
	if len(open) != len(soloEdges)+1 {
		open = openEdges(f.text, 25)
	}
	if len(open) != len(soloEdges)+1 {
		return nil, source.Expected(f.at, soloRecord, "144 edges", fmt.Sprint(max(len(open)-1, 0)))
	}
	var groupOf [sudoku.CellCount]sudoku.Cells
	for p := range sudoku.CellCount {
		groupOf[p] = sudoku.CellsOf(p)
	}
	for i, edge := range soloEdges {
		if joined := groupOf[edge[0]].Or(groupOf[edge[1]]); open[i] {
			for p := range joined.All() {
				groupOf[p] = joined
			}
		}
	}
	for p := range sudoku.CellCount {
		if groupOf[p].First() == p {
			groups = append(groups, groupOf[p])
		}
	}
	return groups, nil
}

// openEdges reads each character as some open edges and then a wall, but z as open edges alone.
func openEdges(text string, z int) (open []bool) {
	for _, c := range text[:min(len(text), 2*len(soloEdges))] {
		run := max(int(c-'a')+1, 0)
		if c == 'z' {
			run = z
		}
		for range run {
			open = append(open, true)
		}
		if c != 'z' {
			open = append(open, false)
		}
	}
	return open
}

func writeSoloGroups(groupOf func(sudoku.Pos) sudoku.Cells) string {
	const runs = "_abcdefghijklmnopqrstuvwxyz"
	var text strings.Builder
	run := 0
	for _, edge := range soloEdges {
		open := groupOf(edge[0]).Has(edge[1])
		if open {
			run++
		}
		if !open || run == len(runs)-1 {
			text.WriteByte(runs[run])
			run = 0
		}
	}
	text.WriteByte(runs[run])
	return text.String()
}
