package tutor

import "gridwork/core/sudoku"

// Technique is a way to draw a conclusion. Each comment says what a [Step]'s fields then hold.
type Technique uint8

// The techniques, and the mistakes that a hint points out before any of them.
const (
	WrongEntry     Technique = iota // Cells: the entry; Digits: its digit
	MissingNote                     // Cells: the one whose notes lack its solution
	ImpossibleNote                  // Cells: the noted cell, then the peer that holds the digit

	HiddenSingle // Houses: where the digit has one place
	NakedSingle
	Pointing // Houses: the box; Covers: the line
	Claiming // Houses: the line; Covers: the box

	NakedPair // for all subsets, Houses: the one that they lie in
	NakedTriple
	NakedQuad
	HiddenPair
	HiddenTriple
	HiddenQuad

	XWing // for all fish, Houses: the lines that confine the digit; Covers: those that lose it
	Swordfish
	Jellyfish

	Skyscraper // for these three, Cells: the chain's four; Houses: those of its strong links
	TwoStringKite
	TurbotFish
	EmptyRectangle // Houses: the box, then the line; Covers: the box's row and column; Cells: the line's two

	XYWing // for these four, Cells: the pivot or the two-candidate cell first
	XYZWing
	WXYZWing // Houses: that of the other cells
	VWXYZWing
	WWing // Cells: the twins at either end of the strong link's two; Houses: the link's

	UniqueRectangle1 // for all four, Cells: the corners, those with extra candidates last; Digits: the pair
	UniqueRectangle2
	UniqueRectangle3 // Houses: where the extras form a subset with the Cells that follow the corners
	UniqueRectangle4 // Houses: where one of the pair is confined to two corners
	BUGPlusOne

	XChain // for these three, Links: from a candidate assumed false to one that is then true
	XYChain
	AlternatingChain
	Nishio        // Houses: the one left with no place for the digit
	CellForcing   // Cells: the one whose candidates all lead to the conclusion
	RegionForcing // Houses and Digits: whose places all lead to the conclusion

	Trial // nothing above applies, so the digit is taken from the solution
)

// IsMistake reports whether the step mends something that the player did.
func (t Technique) IsMistake() bool { return t < HiddenSingle }

// Candidate is a digit in a cell.
type Candidate struct {
	Pos   sudoku.Pos
	Digit sudoku.Digit
}

// Link is one inference in a chain. Along a strong link, From being false makes To true.
// Along a weak one, From being true makes To false.
type Link struct {
	From, To Candidate
	Strong   bool
}

// Step is one conclusion, with the reasons for it.
type Step struct {
	Technique Technique
	Score     Score

	// A step with both removes candidates that leave a hidden single, in the last of its Covers.
	Place, Remove []Candidate

	Digits sudoku.Digits // that the pattern is made of
	Cells  []sudoku.Pos
	Houses []sudoku.House
	Covers []sudoku.House
	Links  []Link
}

// Region returns the houses in which to look for the step. It is empty if that is the whole board.
func (s Step) Region() []sudoku.House {
	switch {
	case s.Technique == BUGPlusOne || s.Technique == Trial:
		return nil
	case len(s.Cells) == 0:
		return []sudoku.House{sudoku.Box(s.Links[0].From.Pos.Box())}
	case len(s.Houses) == 0:
		return []sudoku.House{sudoku.Box(s.Cells[0].Box())}
	}
	return s.Houses
}

// Score is a difficulty on Sudoku Explainer's scale, in tenths.
type Score uint8

// String returns the score as that scale has it, such as "4.2".
func (s Score) String() string { return string([]byte{'0' + byte(s/10), '.', '0' + byte(s%10)}) }
