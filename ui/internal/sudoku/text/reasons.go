package text

import (
	"slices"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/i18n/tr"
)

func reason(s tutor.Step) string {
	switch t := s.Technique; {
	case t.IsMistake():
		return mistakeReason(s)
	case t <= tutor.Jellyfish:
		return basicReason(s)
	case t <= tutor.WWing:
		return wingReason(s)
	case t <= tutor.BUGPlusOne:
		return uniquenessReason(s)
	}
	return chainReason(s)
}

func mistakeReason(s tutor.Step) string {
	switch s.Technique {
	case tutor.WrongEntry:
		return tr.F("The puzzle can't be finished with %v in %v.", s.Digits, s.Cells[0])
	case tutor.MissingNote:
		return tr.F("The notes in %v leave out the digit that belongs there.", s.Cells[0])
	default:
		return tr.F("%[1]v is noted in %[2]v, but that cell sees the %[1]v in %[3]v.", s.Remove[0].Digit, s.Cells[0], s.Cells[1])
	}
}

func basicReason(s tutor.Step) string {
	switch s.Technique {
	case tutor.HiddenSingle:
		return tr.F("In %s, the only place left for %v is %v.", house(s.Houses[0]), s.Digits, s.Cells[0])
	case tutor.NakedSingle:
		return tr.F("Every other digit is ruled out in %v, so it must be %v.", s.Cells[0], s.Digits)
	case tutor.Pointing, tutor.Claiming:
		return tr.F("In %[1]s, the digit %[2]v can only go in %[3]s. That will also be the %[2]v of %[4]s.",
			house(s.Houses[0]), s.Digits, oneOf(s.Cells), house(s.Covers[0]))
	case tutor.NakedPair, tutor.NakedTriple, tutor.NakedQuad:
		return tr.F("In %s, the cells %s can only hold %s, so they use those digits up.",
			house(s.Houses[0]), allOf(s.Cells), allOf(digits(s.Digits)))
	case tutor.HiddenPair, tutor.HiddenTriple, tutor.HiddenQuad:
		return tr.F("In %s, the digits %s can only go in %s, so they fill those cells.",
			house(s.Houses[0]), allOf(digits(s.Digits)), allOf(s.Cells))
	default:
		return tr.F("In %[1]s, the digit %[2]v can only go in %[3]s. That gives each of %[3]s its %[2]v.",
			lines(s.Houses), s.Digits, lines(s.Covers))
	}
}

func wingReason(s tutor.Step) string {
	z, c := s.Remove[0].Digit, s.Cells
	switch s.Technique {
	case tutor.EmptyRectangle:
		return tr.F("In %[1]s, the digit %[2]v lies in %[3]s or %[4]s. Putting it in %[5]v would take one of those. It would also move the %[2]v of %[6]s from %[7]v to %[8]v, which takes the other.",
			house(s.Houses[0]), z, house(s.Covers[0]), house(s.Covers[1]), s.Remove[0].Pos, house(s.Houses[1]), c[0], c[1])
	case tutor.XYWing:
		return tr.F("%[1]v is %[2]v or %[4]v. If it is %[2]v, then %[3]v is %[6]v. If it is %[4]v, then %[5]v is %[6]v.",
			c[0], s.Links[0].From.Digit, c[1], s.Links[1].From.Digit, c[2], z)
	case tutor.XYZWing:
		return tr.F("If %[1]v is %[2]v, then %[3]v is %[6]v. If it is %[4]v, then %[5]v is %[6]v. Otherwise it is %[6]v itself.",
			c[0], s.Links[0].From.Digit, c[1], s.Links[1].From.Digit, c[2], z)
	case tutor.WXYZWing, tutor.VWXYZWing:
		x := s.Links[0].From.Digit
		return tr.F("%[1]v is %[2]v or %[3]v. If it is %[3]v, then %[4]s are left with just %[5]s, so one of them is %[2]v.",
			c[0], z, x, allOf(c[1:]), allOf(digits(s.Digits&^sudoku.DigitsOf(x))))
	case tutor.WWing:
		return tr.F("%[1]v and %[2]v are each %[3]v or %[4]v. If both were %[3]v, %[5]s would have no place for it, so one of them is %[4]v.",
			c[0], c[3], s.Links[1].From.Digit, z, house(s.Houses[0]))
	default:
		return tr.F("In %[1]s, the digit %[2]v is in %[3]v or %[4]v. In %[5]s, it is in %[6]v or %[7]v. As %[4]v and %[6]v see each other, at least one of %[3]v and %[7]v is %[2]v.",
			house(s.Houses[0]), z, c[0], c[1], house(s.Houses[1]), c[2], c[3])
	}
}

func uniquenessReason(s tutor.Step) string {
	if s.Technique == tutor.BUGPlusOne {
		return tr.F("Without %[1]v in %[2]v, every cell would have two candidates and every digit two places in each house. Such a grid never has just one solution, and this puzzle does, so %[2]v is %[1]v.", s.Digits, s.Cells[0])
	}
	danger := tr.F("If %s held only %s, the two could be swapped, and the puzzle would have a second solution.",
		allOf(slices.Sorted(slices.Values(s.Cells[:4]))), allOf(digits(s.Digits)))
	var escape string
	switch roof := s.Cells[2:4]; s.Technique {
	case tutor.UniqueRectangle1:
		escape = tr.F("Only %v can hold anything else.", s.Cells[3])
	case tutor.UniqueRectangle2:
		escape = tr.F("The only way out is for %s to be %v.", oneOf(roof), s.Remove[0].Digit)
	case tutor.UniqueRectangle3:
		escape = tr.F("Therefore %s holds one of its other candidates, and together with %s uses those digits up in %s.",
			oneOf(roof), allOf(s.Cells[4:]), house(s.Houses[0]))
	default:
		escape = tr.F("In %s, the digit %v must go in %s, so the other of those two must break the pattern.",
			house(s.Houses[0]), s.Links[0].From.Digit, oneOf(roof))
	}
	return paragraph(danger, escape)
}

func chainReason(s tutor.Step) string {
	switch s.Technique {
	case tutor.Trial:
		return tr.F("None of the tutor's techniques applies, so this is a trial, not a deduction. %v is %s, and a search to the end shows that %v leads to a solution.", s.Cells[0], oneOf(digits(s.Digits)), s.Place[0].Digit)
	case tutor.Nishio:
		return tr.F("If %[1]v were %[2]v, that would force %[2]v into %[3]s, and %[4]s would have no place left for it.",
			s.Remove[0].Pos, s.Digits, allOf(forced(s.Links)), house(s.Houses[0]))
	case tutor.CellForcing:
		return paragraph(tr.F("%v is %s.", s.Cells[0], oneOf(digits(s.Digits))), cases(s))
	case tutor.RegionForcing:
		return paragraph(tr.F("In %s, the digit %v is in %s.", house(s.Houses[0]), s.Digits, oneOf(s.Cells)), cases(s))
	default:
		first, last := s.Links[0].From, s.Links[len(s.Links)-1].To
		return paragraph(tr.F("If %v is not %v, then %s.", first.Pos, first.Digit, inferences(s.Links)),
			tr.F("That means %v is %v or %v is %v.", first.Pos, first.Digit, last.Pos, last.Digit))
	}
}

func forced(links []tutor.Link) (cells []sudoku.Pos) {
	for _, link := range links {
		if link.Strong {
			cells = append(cells, link.To.Pos)
		}
	}
	return cells
}

// cases tells a forcing step's chains, which all end in its conclusion.
func cases(s tutor.Step) string {
	var sentences []string
	end, start := slices.Concat(s.Place, s.Remove)[0], 0
	for i, link := range s.Links {
		if link.To == end && link.Strong == (len(s.Place) > 0) {
			assumed := s.Links[start].From
			sentences = append(sentences, tr.F("If %v is %v, then %s.", assumed.Pos, assumed.Digit, inferences(s.Links[start:i+1])))
			start = i + 1
		}
	}
	if len(s.Place) > 0 {
		sentences = append(sentences, tr.F("In every case, %v is %v.", end.Pos, end.Digit))
	}
	return paragraph(sentences...)
}

// inferences tells where a chain's links lead. A candidate that is ruled out on the way is left
// to the drawing, as naming each would double the length.
func inferences(links []tutor.Link) string {
	var told []string
	for i, link := range links {
		if link.Strong {
			told = append(told, tr.F("%v is %v", link.To.Pos, link.To.Digit))
		} else if i == len(links)-1 {
			told = append(told, tr.F("%v is not %v", link.To.Pos, link.To.Digit))
		}
	}
	return chained(told, func(cause, effect string) string { return tr.F("%s, so %s", cause, effect) })
}
