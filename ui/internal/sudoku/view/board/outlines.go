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
	const inset = 0.035
	dashes := [][]float64{nil, {o.side / 6, o.side / 9}, {o.side / 60, o.side / 10}}
	o.weight = 1.5
	for i, set := range sets {
		o.stroke(dashes[i%len(dashes)]...)
		for _, edge := range set.Cells.Outline(inset) {
			o.polyline(o.origin+complex(edge.X1, edge.Y1)*o.length(1), o.origin+complex(edge.X2, edge.Y2)*o.length(1))
		}
		o.flush(setInks[i%len(setInks)].Color())
	}
	o.weight = 1
}
