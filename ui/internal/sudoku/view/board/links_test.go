package board

import (
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/sudoku/lesson"
	"gridwork/ui/internal/sudoku/model"
	"gridwork/ui/internal/sudoku/text"
)

func TestArrowsLeaveTheNotesThatTheyJoinUncovered(t *testing.T) {
	const side = 560
	test.NewTempApp(t)
	m := model.New(time.Now)
	b := New(m, bind.NewItem(text.CourseCells), func() bool { return false })
	b.Resize(fyne.NewSquareSize(side))
	for _, technique := range []tutor.Technique{tutor.XYChain, tutor.GroupedLoop, tutor.ALSChain, tutor.Medusa, tutor.ForcingNet} {
		example, _ := lesson.Example(t.Context(), technique)
		m.Exhibit(example.Board, example.Steps[0])
		picture, g := b.drawArrows(side, side).(*image.RGBA), b.grid()
		inked := func(c tutor.Candidate, reach float32) (pixels int) {
			centre, r := g.corner(c.Pos).Add(fixedNote(model.Cell{}, c.Digit, g.side).centre), int(reach*g.side)
			for y := int(centre.Y) - r; y <= int(centre.Y)+r; y++ {
				for x := int(centre.X) - r; x <= int(centre.X)+r; x++ {
					pixels += min(int(picture.RGBAAt(x, y).A), 1)
				}
			}
			return pixels
		}
		for _, link := range example.Steps[0].Links {
			if covered := inked(link.From, 0.085) + inked(link.To, 0.085); covered > 0 {
				t.Errorf("technique %d covers %d pixels of %+v", technique, covered, link)
			}
			if link.ToGroup.IsEmpty() && !link.FromCells().Has(link.To.Pos) && inked(link.To, 0.25) == 0 {
				t.Errorf("technique %d has no arrow for %+v", technique, link)
			}
		}
	}
}
