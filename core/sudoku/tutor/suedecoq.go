package tutor

import "gridwork/core/sudoku"

// sueDeCoq finds cells where two houses overlap, with at least two digits to spare, and more cells
// in each house that take up the spare ones. No digit can then be there twice, so each is there once.
func sueDeCoq(p *position, yield yielder) {
	more := true
	for _, o := range p.overlaps {
		p.eachSubset(o.cells, func(core sudoku.Cells, digits sudoku.Digits) {
			spare := digits.Len() - core.Len()
			if core.Len() < 2 || spare < 2 {
				return
			}
			others := p.flanks(o.b, core, digits)
			for _, a := range p.flanks(o.a, core, digits) {
				for _, b := range others {
					if more && a.takes+b.takes == spare && a.digits&b.digits&digits == 0 && !a.cells.Meets(b.cells) {
						step := p.sueDeCoqOf(core, digits, a, b)
						more = step.Remove == nil || yield(step)
					}
				}
			}
		})
	}
}

// flank is more cells in one of the two houses.
type flank struct {
	house  sudoku.House
	cells  sudoku.Cells
	digits sudoku.Digits
	takes  int // how many of the core's digits it must hold
}

func (p *position) flanks(h sudoku.House, core sudoku.Cells, coreDigits sudoku.Digits) (all []flank) {
	p.eachSubset(p.cellsOf[h].Minus(core), func(cells sudoku.Cells, digits sudoku.Digits) {
		// One with no digit to spare is a naked subset, and needs no core.
		if takes := cells.Len() - (digits &^ coreDigits).Len(); takes > 0 && digits.Len() > cells.Len() {
			all = append(all, flank{h, cells, digits, takes})
		}
	})
	return all
}

func (p *position) sueDeCoqOf(core sudoku.Cells, digits sudoku.Digits, a, b flank) *Step {
	used := core.Or(a.cells).Or(b.cells)
	removed := setOf(append(
		p.among(p.cellsOf[a.house].Minus(core).Minus(a.cells), a.digits|digits&^b.digits),
		p.among(p.cellsOf[b.house].Minus(core).Minus(b.cells), b.digits|digits&^a.digits)...)...)
	return &Step{
		Remove: removed.list(), Digits: digits | a.digits | b.digits, Cells: list(used),
		Houses: []sudoku.House{a.house, b.house}, Sets: []Set{{core, digits}, {a.cells, a.digits}, {b.cells, b.digits}},
	}
}
