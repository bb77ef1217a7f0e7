package sudoku

import "slices"

// Puzzle is clues and the layout that they stand in. Puzzles compare with ==.
type Puzzle struct {
	Clues  Grid
	Layout Layout
}

// IsClassic reports whether the clues are all that there is to the puzzle.
func (p Puzzle) IsClassic() bool { return p.Layout == Layout{} }

// Conflicts returns every cell whose digit stands twice in a house or a cage, and the digits of
// each cage that can no longer reach its sum.
func (l Layout) Conflicts(g Grid) (conflicts Cells) {
	if l == (Layout{}) {
		return g.Conflicts()
	}
	for p := range g.Filled().All() {
		if g.In(l.Peers(p)).Has(g[p]) {
			conflicts = conflicts.With(p)
		}
	}
	for _, cage := range l.Cages() {
		if len(cage.Combinations(g.In(cage.Cells))) == 0 {
			conflicts = conflicts.Or(cage.Cells.And(g.Filled()))
		}
	}
	return conflicts
}

// Candidates returns, for each empty cell, the digits that none of its peers holds. What follows
// from sums is for the player to find.
func (l Layout) Candidates(g Grid) (candidates [CellCount]Digits) {
	if l == (Layout{}) {
		return g.Candidates()
	}
	for p := range AllCells().Minus(g.Filled()).All() {
		candidates[p] = AllDigits &^ g.In(l.Peers(p))
	}
	return candidates
}

// Combinations returns the sets of digits that would fill the cage, and have those that it holds.
func (c Cage) Combinations(held Digits) []Digits {
	return slices.DeleteFunc(Combinations(c.Cells.Len(), c.Sum), func(set Digits) bool { return held&^set != 0 })
}

// Combinations returns every set of so many digits that has a sum, in the order 19, 28, 37.
func Combinations(count, sum int) []Digits {
	if count < 0 || count >= len(combinations) || sum < 0 || sum >= len(combinations[count]) {
		return nil
	}
	return slices.Clone(combinations[count][sum])
}

var combinations = func() (all [10][HouseSum + 1][]Digits) {
	var extend func(set Digits, from Digit)
	extend = func(set Digits, from Digit) {
		all[set.Len()][set.Sum()] = append(all[set.Len()][set.Sum()], set)
		for d := from; d <= 9; d++ {
			extend(set|DigitsOf(d), d+1)
		}
	}
	extend(0, 1)
	return all
}()
