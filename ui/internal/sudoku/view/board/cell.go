package board

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/sudoku"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/sudoku/model"
	"gridwork/ui/internal/theme"
)

// Sizes within a cell are shares of its side.
const (
	digitSize  = 0.56
	noteSize   = 0.23
	notePitch  = 0.295
	chipRadius = 0.145
)

// Cell is one square, bound to its own item of the model.
type Cell struct {
	widget.BaseWidget
	value         bind.Value[model.Cell]
	keysElsewhere bind.Value[bool] // which greys the selection's ring
	glow          uint32           // in hundredths, while the celebration passes over it
}

func newCell(value bind.Value[model.Cell], keysElsewhere bind.Value[bool]) *Cell {
	c := &Cell{value: value, keysElsewhere: keysElsewhere}
	c.ExtendBaseWidget(c)
	bind.OnChange(c.Refresh, value)
	bind.OnChange(func() {
		if bind.Get(value).Selected {
			c.Refresh()
		}
	}, keysElsewhere)
	return c
}

// CreateRenderer implements [fyne.Widget].
func (c *Cell) CreateRenderer() fyne.WidgetRenderer {
	return newSketch(c, fyne.Size{}, func(s *sketch, size fyne.Size) {
		cell, ring := bind.Get(c.value), theme.Accent
		if bind.Get(c.keysElsewhere) {
			ring = theme.Disabled
		}
		s.cell(cell, mix(groundOf(cell), theme.Success, c.glow), ring, size.Width)
	})
}

func (s *sketch) cell(cell model.Cell, ground, selection theme.Shade, side float32) {
	s.rectangle(ground.Color(), 0, 0, side, side)
	centre := fyne.NewPos(side/2, side/2)
	switch {
	case cell.Digit != sudoku.Empty:
		s.text(cell.Digit.String(), inkOf(cell).Color(), centre, side*digitSize, cell.Clue)
	case cell.Answer != sudoku.Empty && cell.Removed|cell.Denied == 0 && cell.Key&^sudoku.DigitsOf(cell.Answer) == 0:
		s.disc(theme.Success.Color(), centre, side*0.38)
		s.text(cell.Answer.String(), theme.OnAccent.Color(), centre, side*digitSize*0.9, true)
	default:
		for d := range cell.Notes.All() {
			s.note(cell, d, side)
		}
	}
	if cell.Wrong {
		badge := fyne.NewPos(side*0.82, side*0.19)
		s.disc(theme.Danger.Color(), badge, side*0.115)
		s.text("!", theme.OnAccent.Color(), badge, side*0.19, true)
	}
	if cell.Selected {
		inset := max(side/32, 1)
		ring := s.rectangle(color.Transparent, inset, inset, side-2*inset, side-2*inset)
		ring.StrokeColor, ring.StrokeWidth, ring.CornerRadius = selection.Color(), max(side/26, 2), side/14
	}
}

// noteCentre returns a digit's fixed place in a cell.
func noteCentre(d sudoku.Digit, side float32) fyne.Position {
	col, row := float32((d-1)%3), float32((d-1)/3)
	return fyne.NewPos(side*(0.5+(col-1)*notePitch), side*(0.5+(row-1)*notePitch))
}

// note draws each kind of mark in a shape of its own, so that colour isn't needed to tell them apart.
func (s *sketch) note(cell model.Cell, d sudoku.Digit, side float32) {
	centre, radius, ink := noteCentre(d, side), side*chipRadius, theme.OnAccent
	colour, rounding := linkInk, radius
	if cell.Second.Has(d) {
		colour, rounding = secondInk, radius/4
	}
	switch {
	case cell.Removed.Has(d):
		ink = theme.Danger
		s.ring(theme.DangerTint, ink, centre, radius)
		s.add(canvas.NewLine(ink.Alpha(0x80)), centre.X-radius, centre.Y-radius, 2*radius, 2*radius)
	case cell.Answer == d:
		s.disc(theme.Success.Color(), centre, radius).CornerRadius = radius / 3
	case cell.Denied.Has(d):
		ink = colour
		s.ring(theme.Surface, ink, centre, radius).CornerRadius = rounding
	case cell.Key.Has(d):
		s.disc(colour.Color(), centre, radius).CornerRadius = rounding
	case cell.Lit.Has(d):
		s.disc(theme.Accent.Color(), centre, radius).CornerRadius = radius / 2
	default:
		ink = noteInk
	}
	s.text(d.String(), ink.Color(), centre, max(side*noteSize, min(side*0.3, 11)), ink != noteInk)
}

func (s *sketch) ring(fill, edge theme.Shade, centre fyne.Position, radius float32) *canvas.Rectangle {
	disc := s.disc(fill.Color(), centre, radius)
	disc.StrokeColor, disc.StrokeWidth = edge.Color(), 1.2
	return disc
}
