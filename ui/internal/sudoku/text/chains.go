package text

import (
	"slices"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/i18n/tr"
)

// Link is one link's sentence, which says why the one end leads to the other.
func (n Notation) Link(link tutor.Link) string {
	from, to := n.oneOf(cellsOf(link.FromCells())), n.oneOf(cellsOf(link.ToCells()))
	switch x, y := link.From.Digit, link.To.Digit; {
	case link.Set != tutor.Set{}:
		return paragraph(n.almostLocked(link.Set), tr.F("Without %v they need all the others, so %v is in %s.", x, y, to))
	case link.Strong && x == y:
		return tr.F("If %v is not in %s, it is in %s, since %s has no other place left for it.", x, from, to, n.house(link.House))
	case link.Strong:
		return tr.F("If %v is not %v, it is %v, since it has no other candidate left.", from, x, y)
	case x == y:
		return tr.F("If %v is in %s, it is not in %s, since they see each other.", x, from, to)
	default:
		return tr.F("If %v is %v, it can't also be %v.", from, x, y)
	}
}

func (n Notation) almostLocked(set tutor.Set) string {
	return tr.F("The cells %s have only %s between them, which is one digit to spare.", n.allOf(cellsOf(set.Cells)), allOf(digits(set.Digits)))
}

func (n Notation) chainReason(s tutor.Step) string {
	switch s.Technique {
	case tutor.Trial:
		return tr.F("None of the tutor's techniques applies, so this is a trial, not a deduction. %v is %s, and a search to the end shows that %v leads to a solution.", n.Cell(s.Cells[0]), oneOf(digits(s.Digits)), s.Place[0].Digit)
	case tutor.Nishio:
		return tr.F("If %[1]v were %[2]v, that would force %[2]v into %[3]s, and %[4]s would have no place left for it.",
			n.Cell(s.Remove[0].Pos), s.Digits, n.allOf(forced(s.Links)), n.house(s.Houses[0]))
	case tutor.CellForcing:
		return paragraph(tr.F("%v is %s.", n.Cell(s.Cells[0]), oneOf(digits(s.Digits))), n.cases(s))
	case tutor.RegionForcing:
		return paragraph(tr.F("In %s, the digit %v is in %s.", n.house(s.Houses[0]), s.Digits, n.oneOf(s.Cells)), n.cases(s))
	case tutor.ForcingNet:
		return n.netReason(s)
	case tutor.RemotePair:
		return tr.F("%s are each %s, and each sees the next, so the two digits take turns. A cell that sees an odd and an even one of them sees both digits.",
			n.allOf(s.Cells), oneOf(digits(s.Digits)))
	default:
		return paragraph(append(n.sets(s), n.chain(s)...)...)
	}
}

// sets introduces the almost locked sets that a step passes through.
func (n Notation) sets(s tutor.Step) (sentences []string) {
	for i, set := range s.Sets {
		if set.Cells.Len() > 1 && !slices.Contains(s.Sets[:i], set) {
			sentences = append(sentences, n.almostLocked(set))
		}
	}
	return sentences
}

func (n Notation) chain(s tutor.Step) (sentences []string) {
	if s.Technique == tutor.DeathBlossom {
		sentences = []string{tr.F("%v is %s.", n.Cell(s.Cells[0]), oneOf(digits(s.Digits)))}
		for petal := range slices.Chunk(s.Links, 2) {
			sentences = append(sentences, tr.F("If %v is %v, then %s.", n.Cell(s.Cells[0]), petal[0].From.Digit, n.inferences(petal)))
		}
		return sentences
	}
	first, last, links := s.Links[0], s.Links[len(s.Links)-1], s.Links
	if !last.Strong {
		links = links[:len(links)-1]
	}
	opening := tr.F("If %v is not %v, then %s.", n.Cell(first.From.Pos), first.From.Digit, n.inferences(links))
	if !first.FromGroup.IsEmpty() {
		opening = tr.F("If %v is not in %s, then %s.", first.From.Digit, n.oneOf(cellsOf(first.FromGroup)), n.inferences(links))
	}
	return append([]string{opening}, n.ending(s, first, last)...)
}

func (n Notation) ending(s tutor.Step, first, last tutor.Link) []string {
	loop := tr.T("That leads back to the start. In such a loop, each weak link has one true end.")
	switch {
	case !last.Strong && len(s.Sets) > 0:
		return []string{loop, tr.T("Each set lacks one of its two linking digits, and holds all its others.")}
	case !last.Strong:
		return []string{loop}
	case !first.FromGroup.Or(last.ToGroup).IsEmpty():
		return []string{tr.F("That means %v is in %s, or else %v is in %s.",
			first.From.Digit, n.oneOf(cellsOf(first.FromCells())), last.To.Digit, n.oneOf(cellsOf(last.ToCells())))}
	case first.From == last.To:
		return []string{tr.F("The assumption defeats itself, so %v is %v.", n.Cell(last.To.Pos), last.To.Digit)}
	}
	return []string{tr.F("That means %v is %v or %v is %v.", n.Cell(first.From.Pos), first.From.Digit, n.Cell(last.To.Pos), last.To.Digit)}
}

func (n Notation) netReason(s tutor.Step) string {
	var singles []string
	for _, link := range s.Links {
		if link.Strong {
			singles = append(singles, n.candidate(link.To))
		}
	}
	forced := tr.F("If %v were %v, that would force %s.", n.Cell(s.Remove[0].Pos), s.Remove[0].Digit, join(singles, and))
	if len(s.Cells) > 0 {
		return paragraph(forced, tr.F("Then %v would have no candidate left.", n.Cell(s.Cells[0])))
	}
	return paragraph(forced, tr.F("Then %s would have no place left for %v.", n.house(s.Houses[0]), s.Digits))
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
func (n Notation) cases(s tutor.Step) string {
	var sentences []string
	end, start := slices.Concat(s.Place, s.Remove)[0], 0
	for i, link := range s.Links {
		if link.To == end && link.Strong == (len(s.Place) > 0) {
			assumed := s.Links[start].From
			sentences = append(sentences, tr.F("If %v is %v, then %s.", n.Cell(assumed.Pos), assumed.Digit, n.inferences(s.Links[start:i+1])))
			start = i + 1
		}
	}
	if len(s.Place) > 0 {
		sentences = append(sentences, tr.F("In every case, %v is %v.", n.Cell(end.Pos), end.Digit))
	}
	return paragraph(sentences...)
}

// inferences tells where a chain's links lead. A candidate that is ruled out on the way is left
// to the drawing, as naming each would double the length.
func (n Notation) inferences(links []tutor.Link) string {
	var told []string
	for i, link := range links {
		switch {
		case link.Strong && !link.ToGroup.IsEmpty():
			told = append(told, tr.F("%v is in %s", link.To.Digit, n.oneOf(cellsOf(link.ToGroup))))
		case link.Strong:
			told = append(told, tr.F("%v is %v", n.Cell(link.To.Pos), link.To.Digit))
		case i == len(links)-1:
			told = append(told, tr.F("%v is not %v", n.Cell(link.To.Pos), link.To.Digit))
		}
	}
	return chained(told, func(cause, effect string) string { return tr.F("%s, so %s", cause, effect) })
}
