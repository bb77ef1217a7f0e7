package sudokufile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridwork/core/sudoku"
	"gridwork/fileio/source"
)

// withCages makes cages of groups of cells, of which one has each sum. A cell alone may have none.
func withCages(layout sudoku.Layout, groups []sudoku.Cells, sums [sudoku.CellCount]int, at source.Position) (sudoku.Layout, error) {
	for _, cells := range groups {
		cage, count := sudoku.Cage{Cells: cells}, 0
		for p := range cells.All() {
			if sums[p] != 0 {
				cage.Sum, count = sums[p], count+1
			}
		}
		if count == 0 && cells.Len() == 1 {
			continue
		}
		if count != 1 {
			return layout, source.Errorf(at, "the cage at %v has %d sums, and not one", cells.First(), count)
		}
		var err error
		layout, err = layout.WithCage(cage)
		if errors.Is(err, sudoku.ErrScattered) {
			return layout, source.Errorf(at, "the cells of the cage at %v don't all touch, as Gridwork needs them to", cells.First())
		} else if err != nil {
			return layout, source.Errorf(at, "the cage at %v can't add up to %d with %d different digits", cells.First(), cage.Sum, cells.Len())
		}
	}
	return layout, nil
}

// The forums' form is 3x3::k:, or 3x3:d:k: with diagonals, and then each cell's 256 × sum + cage.
var forumKillerPattern = regexp.MustCompile(`(?:^|[\s>\]])(3x3:d?:k:[^\s\[]*)`)

func readForumKiller(f field) (sudoku.Board, error) {
	const record = "killer"
	layout := sudoku.Layout{}.WithDiagonals(strings.HasPrefix(f.text, "3x3:d"))
	var cages [256]sudoku.Cage
	var sums [sudoku.CellCount]int
	count := 0
	for _, rest := f.cut("k:"); rest.text != ""; count++ {
		var number field
		number, rest = rest.cut(":")
		n, err := strconv.ParseUint(number.text, 10, 16)
		cage, p := &cages[n%256], sudoku.Pos(min(count, len(sums)-1))
		if err != nil || !cage.Cells.IsEmpty() && cage.Sum != int(n/256) {
			return sudoku.Board{}, number.expected(record, "256 × the cage's sum + its number")
		}
		if cage.Cells.IsEmpty() {
			sums[p] = int(n / 256)
		}
		cage.Cells, cage.Sum = cage.Cells.With(p), int(n/256)
	}
	if count != len(sums) {
		return sudoku.Board{}, source.Expected(f.at, record, "81 cells", fmt.Sprint(count))
	}
	var groups []sudoku.Cells
	for _, cage := range slices.DeleteFunc(cages[:], func(c sudoku.Cage) bool { return c.Sum == 0 }) {
		groups = append(groups, cage.Cells)
	}
	layout, err := withCages(layout, groups, sums, f.at)
	return sudoku.Puzzle{Layout: layout}.Board(), err
}

var wikiKillerShape = regexp.MustCompile(`^\d{81},\d{162}$`)

// readWikiKiller reads SudokuWiki's COLOURS,SUMS, in which touching cells of one colour are a cage.
func readWikiKiller(f field, layout sudoku.Layout) (sudoku.Board, error) {
	if !wikiKillerShape.MatchString(f.text) {
		return sudoku.Board{}, f.expected("link", "81 colours, a comma and 81 sums of two digits")
	}
	var coloured [10]sudoku.Cells
	var sums [sudoku.CellCount]int
	for p := range sudoku.CellCount {
		colour, sum := &coloured[f.text[p]-'0'], f.text[len(sums)+1+2*int(p):]
		*colour, sums[p] = colour.With(p), 10*int(sum[0]-'0')+int(sum[1]-'0')
	}
	var groups []sudoku.Cells
	for _, cells := range coloured {
		for !cells.IsEmpty() {
			patch := cells.Patch(cells.First())
			groups, cells = append(groups, patch), cells.Minus(patch)
		}
	}
	layout, err := withCages(layout, groups, sums, f.at)
	return sudoku.Puzzle{Layout: layout}.Board(), err
}
