package board

import (
	"image/color"
	"math"
	"math/cmplx"
	"slices"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
)

// groups draws a band round the notes of a link's groups. One that is spread further than a box's
// line lies in a set, which has its own outline.
func (o *overlay) groups(link tutor.Link, ink color.Color) {
	o.band(link.FromGroup, link.From.Digit)
	o.band(link.ToGroup, link.To.Digit)
	o.flush(ink)
}

func (o *overlay) band(group sudoku.Cells, d sudoku.Digit) {
	if group.IsEmpty() {
		return
	}
	cells := slices.Collect(group.All())
	first, last := cells[0], cells[len(cells)-1]
	houses := first.Houses()
	if !group.Within(houses[sudoku.BoxKind].Cells()) || !group.Within(houses[sudoku.RowKind].Cells()) && !group.Within(houses[sudoku.ColumnKind].Cells()) {
		return
	}
	const steps = 12 // in half a circle
	ends := [2]point{o.note(first, d), o.note(last, d)}
	across := unit(ends[1]-ends[0]) * 1i * o.length(chipRadius+0.035)
	var rim []point
	for side, end := range ends {
		for i := range steps + 1 {
			rim = append(rim, end+across*cmplx.Rect(1, math.Pi*float64(side*steps+i)/steps))
		}
	}
	o.stroke()
	o.polyline(append(rim, rim[0])...)
}

// sets outlines a step's sets. Each has its own dashes as well as its own colour.
func (o *overlay) sets(sets []tutor.Set) {
	dashes := [][]float64{nil, {o.side / 6, o.side / 9}, {o.side / 60, o.side / 10}}
	o.weight = 1.5
	for i, set := range sets {
		o.stroke(dashes[i%len(dashes)]...)
		for p := range set.Cells.All() {
			o.edges(set.Cells, p)
		}
		o.flush(setInks[i%len(setInks)].Color())
	}
	o.weight = 1
}

// edges draws those sides of a cell that are on the outside of a set, a little way in.
func (o *overlay) edges(set sudoku.Cells, p sudoku.Pos) {
	const inset = 0.035
	has := func(step point) bool {
		row, col := p.Row()+int(imag(step)), p.Col()+int(real(step))
		return 0 <= row && row < 9 && 0 <= col && col < 9 && set.Has(sudoku.At(row, col))
	}
	for _, out := range []point{1, 1i, -1, -1i} {
		if has(out) {
			continue
		}
		end := func(along point) point {
			reach := 0.5 - inset
			if has(along) && has(along+out) {
				reach = 0.5 + inset // round an inner corner
			} else if has(along) {
				reach = 0.5
			}
			return o.centre(p) + out*o.length(0.5-inset) + along*o.length(reach)
		}
		o.polyline(end(out*1i), end(out*-1i))
	}
}
