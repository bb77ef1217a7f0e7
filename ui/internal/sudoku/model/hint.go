package model

import (
	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/bind"
)

// Hint is a hint that is showing.
type Hint struct {
	Step      tutor.Step
	Explained bool // it is past saying where to look

	// Sightlines lead from the digits that leave a hidden single to the last cell that each rules out.
	Sightlines [][2]sudoku.Pos
	witnesses  sudoku.Cells // the digits on the board that a single follows from
}

// Hint returns the hint that is showing, or nil.
func (m *Sudoku) Hint() bind.Value[*Hint] { return m.hint }

// AdvanceHint says where to look, then explains, then applies. The error is [tutor.Hint]'s.
func (m *Sudoku) AdvanceHint() error {
	switch board, hint := m.game.Board(), bind.Get(m.hint); {
	case hint == nil:
		step, err := tutor.Hint(board)
		if err != nil {
			return err
		}
		m.game.Hints++
		bind.Set(m.hint, &Hint{Step: step})
	case !hint.Explained:
		bind.Set(m.hint, explain(hint.Step, board.Digits()))
	default:
		for _, placed := range hint.Step.Place {
			m.cursor, m.selection = placed.Pos, sudoku.CellsOf(placed.Pos)
		}
		m.play(hint.Step.Apply(board))
	}
	m.publish()
	return nil
}

// CloseHint puts the hint away.
func (m *Sudoku) CloseHint() {
	bind.Set(m.hint, nil)
	m.publish()
}

// explain finds the digits on the board that account for a single. It finds none if the single
// follows from notes that have been rubbed out, so those must be shown instead.
func explain(step tutor.Step, digits sudoku.Grid) *Hint {
	hint := &Hint{Step: step, Explained: true}
	switch step.Technique {
	case tutor.HiddenSingle:
		hint.crossHatch(digits)
	case tutor.NakedSingle:
		seen := step.Digits
		for peer := range step.Cells[0].Peers().And(digits.Filled()).All() {
			if !seen.Has(digits[peer]) {
				seen, hint.witnesses = seen|sudoku.DigitsOf(digits[peer]), hint.witnesses.With(peer)
			}
		}
		if seen != sudoku.AllDigits {
			hint.witnesses = sudoku.Cells{}
		}
	default:
	}
	return hint
}

func (h *Hint) crossHatch(digits sudoku.Grid) {
	single := h.Step.Place[0]
	h.witnesses = sudoku.CellsOf(single.Pos)
	for open := h.Step.Houses[0].Cells().Minus(digits.Filled()).Without(single.Pos); !open.IsEmpty(); {
		var witness sudoku.Pos
		var ruledOut sudoku.Cells
		for p := range sudoku.CellCount {
			if seen := open.And(p.Peers()); digits[p] == single.Digit && seen.Len() > ruledOut.Len() {
				witness, ruledOut = p, seen
			}
		}
		if ruledOut.IsEmpty() {
			h.witnesses, h.Sightlines = sudoku.Cells{}, nil
			return
		}
		h.witnesses, open = h.witnesses.With(witness), open.Minus(ruledOut)
		for p := range ruledOut.All() {
			h.Sightlines = append(h.Sightlines, [2]sudoku.Pos{witness, p})
		}
	}
}

// mark draws the hint on the cells, in place of the selection's tints.
func (h *Hint) mark(cells *[sudoku.CellCount]Cell, board sudoku.Board) {
	tint := func(where sudoku.Cells, tint Tint) {
		for p := range where.All() {
			cells[p].Tint = tint
		}
	}
	for p := range cells {
		cells[p].Tint, cells[p].Lit = TintNone, 0
	}
	if !h.Explained {
		for _, house := range h.Step.Region() {
			tint(house.Cells(), TintRegion)
		}
		return
	}
	for _, house := range h.Step.Covers {
		tint(house.Cells(), TintCover)
	}
	for _, house := range h.Step.Houses {
		tint(house.Cells(), TintRegion)
	}
	tint(sudoku.CellsOf(h.Step.Cells...).Or(h.witnesses), TintPattern)
	for _, link := range h.Step.Links {
		tint(sudoku.CellsOf(link.From.Pos, link.To.Pos), TintPattern)
	}
	if h.Step.Technique == tutor.WrongEntry {
		cells[h.Step.Cells[0]].Wrong = true
	}
	for _, c := range h.Step.Remove {
		cells[c.Pos].Removed |= sudoku.DigitsOf(c.Digit)
	}
	for _, c := range h.Step.Place {
		cells[c.Pos].Answer = c.Digit
	}
	for _, line := range h.Sightlines {
		cells[line[1]].Notes = 0 // a cross is drawn there
	}
	if h.witnesses.IsEmpty() && !h.Step.Technique.IsMistake() {
		h.markCandidates(cells, tutor.Candidates(board))
	}
}

func (h *Hint) markCandidates(cells *[sudoku.CellCount]Cell, candidates [sudoku.CellCount]sudoku.Digits) {
	for p := range cells {
		cells[p].Notes = candidates[p]
	}
	for _, p := range h.Step.Cells {
		cells[p].Key = candidates[p] & h.Step.Digits
	}
	for _, link := range h.Step.Links {
		affirmed, denied := link.From, link.To
		if link.Strong {
			affirmed, denied = denied, affirmed
		}
		cells[affirmed.Pos].Key |= sudoku.DigitsOf(affirmed.Digit)
		cells[denied.Pos].Denied |= sudoku.DigitsOf(denied.Digit)
	}
}
