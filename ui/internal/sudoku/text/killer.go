package text

import (
	"slices"
	"strings"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/i18n/tr"
)

// Variant returns the name of a variant, or of a mix of them.
func Variant(v sudoku.Variant) string {
	return [sudoku.VariantCount]string{
		tr.T("Classic"), tr.T("Diagonal"), tr.T("Jigsaw"), tr.T("Diagonal jigsaw"),
		tr.T("Killer"), tr.T("Diagonal killer"), tr.T("Jigsaw killer"), tr.T("Diagonal jigsaw killer"),
	}[v]
}

// Rules says what a variant adds to the classic rules.
func Rules(v sudoku.Variant) string {
	var sentences []string
	if v.Has(sudoku.Diagonal) {
		sentences = append(sentences, tr.T("Each long diagonal also holds every digit once."))
	}
	if v.Has(sudoku.Jigsaw) {
		sentences = append(sentences, tr.T("The outlined regions take the place of the boxes."))
	}
	if v.Has(sudoku.Killer) {
		sentences = append(sentences, tr.T("The digits in a cage all differ, and add up to its sum."))
	}
	return paragraph(sentences...)
}

func (n Notation) killerWhere(s tutor.Step) string {
	if s.Houses == nil {
		return tr.F("Look at the sums of the cages in %s.", n.houses(s.Region()))
	}
	return tr.F("Add up the cages in %s, and compare with %d.", n.area(s.Houses), sudoku.HouseSum*len(s.Houses))
}

func (n Notation) area(houses []sudoku.House) string {
	if kind := houses[0].Kind(); len(houses) > 1 && (kind == sudoku.RowKind || kind == sudoku.ColumnKind) {
		return n.lines(houses)
	}
	return n.houses(houses)
}

func (n Notation) killerReason(s tutor.Step) string {
	first := n.Cell(s.Sets[0].Cells.First())
	switch s.Technique {
	case tutor.CageRemainder:
		return tr.F("The cage at %s adds up to %d, so its last cell %s must be %v.", first, s.Sum, n.Cell(s.Cells[0]), s.Digits)
	case tutor.CageCombinations, tutor.CagePointing:
		ways := tr.F("The cage at %s adds up to %d, and can only be made of %s.", first, s.Sum, join(each(s.Combinations, addition), or))
		if s.Technique == tutor.CagePointing && len(s.Combinations) == 1 {
			return paragraph(ways, tr.F("Its %v is in %s.", s.Digits, n.oneOf(s.Cells)))
		}
		if s.Technique == tutor.CagePointing {
			return paragraph(ways, tr.F("Whichever it is, it has %v in %s.", s.Digits, n.oneOf(s.Cells)))
		}
		if slices.ContainsFunc(s.Remove, func(c tutor.Candidate) bool { return s.Digits.Has(c.Digit) }) {
			return paragraph(ways, tr.T("Each of its cells must leave the others a way to make that."))
		}
		return ways
	default:
		return n.leftoverReason(s)
	}
}

func addition(set sudoku.Digits) string {
	return strings.Join(each(digits(set), sudoku.Digit.String), "+")
}

func (n Notation) leftoverReason(s tutor.Step) string {
	area, total := n.area(s.Houses), sudoku.HouseSum*len(s.Houses)
	known := tr.F("The digits of %s add up to %d. The cages and digits that lie within give %d of that.", area, total, total-s.Sum)
	if s.Technique == tutor.Outies {
		known = tr.F("The digits of %s add up to %d. With the empty cells where their cages stick out, they give %d.", area, total, total+s.Sum)
	}
	if len(s.Cells) == 1 {
		return paragraph(known, tr.F("The difference is in %s, which must be %v.", n.Cell(s.Cells[0]), s.Digits))
	}
	return paragraph(known, tr.F("The difference is in %s, which must add up to %d.", n.allOf(s.Cells), s.Sum))
}

// Cage names a cage by its sum and its size.
func Cage(cage sudoku.Cage) string {
	return tr.N(cage.Cells.Len(), "%[2]d in %[1]d cell", "%[2]d in %[1]d cells", cage.Sum)
}

// Combinations lists sets of digits, each run together.
func Combinations(sets []sudoku.Digits) string {
	if len(sets) == 0 {
		return tr.T("No combination fits its digits.")
	}
	return strings.Join(each(sets, sudoku.Digits.String), "  ")
}
