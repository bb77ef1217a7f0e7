package generator

import (
	"math/rand/v2"
	"slices"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
)

// cageSizes are drawn from evenly. Larger cages say less.
var cageSizes = [tutor.LevelCount][]int{
	tutor.Easy:   {2, 2, 2, 3},
	tutor.Medium: {2, 2, 2, 3, 3},
	tutor.Hard:   {2, 2, 3, 3, 4},
	tutor.Expert: {2, 2, 3, 3, 4, 4},
	tutor.Master: {2, 2, 4, 4, 5},
}

// withCages covers a solved grid with cages of two cells or more. It returns no cages if a cell is left over.
func withCages(solved sudoku.Puzzle, sizes []int, random *rand.Rand) sudoku.Layout {
	var cages []sudoku.Cells
	for free := sudoku.AllCells(); !free.IsEmpty(); {
		cage := grow(&solved.Clues, free, sizes[random.IntN(len(sizes))], random)
		free = free.Minus(cage)
		if cage.Len() > 1 {
			cages = append(cages, cage)
			continue
		}
		takes := func(other sudoku.Cells) bool {
			return cage.Border().Meets(other) && solved.Clues.In(other)&solved.Clues.In(cage) == 0
		}
		i := slices.IndexFunc(cages, takes)
		if i < 0 {
			return solved.Layout
		}
		cages[i] = cages[i].Or(cage)
	}
	layout := solved.Layout
	for _, cells := range cages {
		layout, _ = layout.WithCage(sudoku.Cage{Cells: cells, Sum: solved.Clues.In(cells).Sum()}) // it is connected, and its sum is a real one
	}
	return layout
}

// grow starts at the free cell that is most hemmed in, so that few are left alone.
func grow(digits *sudoku.Grid, free sudoku.Cells, size int, random *rand.Rand) (cage sudoku.Cells) {
	var tightest [5]sudoku.Cells
	for p := range free.All() {
		exits := sudoku.CellsOf(p).Border().And(free).Len()
		tightest[exits] = tightest[exits].With(p)
	}
	next := tightest[slices.IndexFunc(tightest[:], func(cells sudoku.Cells) bool { return !cells.IsEmpty() })]
	for !next.IsEmpty() && cage.Len() < size {
		cage = cage.With(pick(next, random))
		next = cage.Border().And(free)
		for p := range next.All() {
			if digits.In(cage).Has(digits[p]) {
				next = next.Without(p)
			}
		}
	}
	return cage
}
