package text

import (
	"errors"
	"slices"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/i18n/tr"
)

// Where is a hint's first step: it says where to look and for what, and gives nothing away.
func Where(s tutor.Step) string {
	region := join(each(s.Region(), house), and)
	switch s.Technique {
	case tutor.WrongEntry:
		return tr.F("One of your digits in %s is wrong.", region)
	case tutor.MissingNote, tutor.ImpossibleNote:
		return tr.F("Check your notes in %s.", region)
	case tutor.HiddenSingle:
		return tr.F("Look at %s. One digit has only one place left there.", region)
	case tutor.NakedSingle:
		return tr.F("Look at %s. One cell has only one digit left.", region)
	case tutor.Pointing, tutor.Claiming:
		return tr.F("Look at where %v can go in %s.", s.Digits, region)
	case tutor.NakedPair, tutor.NakedTriple, tutor.NakedQuad:
		return tr.F("Look in %[1]s for %[2]d cells that have only %[2]d digits between them.", region, len(s.Cells))
	case tutor.HiddenPair, tutor.HiddenTriple, tutor.HiddenQuad:
		return tr.F("Look in %[1]s for %[2]d digits that have only %[2]d places between them.", region, len(s.Cells))
	case tutor.XWing, tutor.Swordfish, tutor.Jellyfish:
		return tr.F("Compare where %v can go in %s.", s.Digits, lines(s.Houses))
	case tutor.Skyscraper, tutor.TwoStringKite, tutor.TurbotFish, tutor.EmptyRectangle:
		return tr.F("Compare where %v can go in %s.", s.Digits, region)
	case tutor.XYWing, tutor.XYZWing, tutor.WXYZWing, tutor.VWXYZWing, tutor.WWing:
		return tr.F("Look in and around %s at the cells that hold only %s.", region, oneOf(digits(s.Digits)))
	case tutor.UniqueRectangle1, tutor.UniqueRectangle2, tutor.UniqueRectangle3, tutor.UniqueRectangle4:
		return tr.F("Look for a rectangle of cells that can all hold %s, with corners in %s.", allOf(digits(s.Digits)), region)
	case tutor.BUGPlusOne:
		return tr.T("Look for the one cell that has three candidates.")
	case tutor.Trial:
		return tr.T("None of the tutor's techniques applies here. The next step is a trial.")
	case tutor.CellForcing:
		return tr.F("Follow each candidate of one cell in %s, and see what they agree on.", region)
	case tutor.RegionForcing:
		return tr.F("Follow each place for %v in %s, and see what they agree on.", s.Digits, region)
	default:
		return tr.F("Follow a chain that starts with the digit %v in %s.", s.Links[0].From.Digit, region)
	}
}

// Why is a hint's second step: the reasoning in this very position, and what follows from it.
func Why(s tutor.Step) string {
	sentences := []string{reason(s)}
	if !s.Technique.IsMistake() {
		sentences = append(sentences, removals(s.Remove)...)
	}
	if len(s.Remove) > 0 && len(s.Place) > 0 {
		sentences = append(sentences, tr.F("That leaves %v as the only place for %v in %s.",
			s.Place[0].Pos, s.Place[0].Digit, house(s.Covers[len(s.Covers)-1])))
	}
	return paragraph(sentences...)
}

// removals has a sentence for each set of cells that lose the same digits.
func removals(removed []tutor.Candidate) (sentences []string) {
	var lost [sudoku.CellCount]sudoku.Digits
	var sets []sudoku.Digits
	for _, c := range removed {
		lost[c.Pos] |= sudoku.DigitsOf(c.Digit)
	}
	cells := map[sudoku.Digits][]sudoku.Pos{}
	for cell, set := range lost {
		if set != 0 && !slices.Contains(sets, set) {
			sets = append(sets, set)
		}
		cells[set] = append(cells[set], sudoku.Pos(cell))
	}
	for i, set := range sets {
		if i == 0 {
			sentences = append(sentences, tr.F("So %s can't be %s.", allOf(cells[set]), oneOf(digits(set))))
		} else {
			sentences = append(sentences, tr.F("And %s can't be %s.", allOf(cells[set]), oneOf(digits(set))))
		}
	}
	return sentences
}

// NoHint says why [tutor.Hint] gave none.
func NoHint(err error) string {
	if errors.Is(err, tutor.ErrSolved) {
		return tr.T("The puzzle is solved.")
	}
	return tr.T("These clues have no solution, so there is no hint to give.")
}
