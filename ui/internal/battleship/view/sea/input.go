package sea

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridwork/core/battleship"
	"gridwork/ui/internal/widgets"
)

// Point is a place on a sea, in cells.
type Point struct{ X, Y float32 }

// Cell returns the cell that the point is in, which may be off the board.
func (p Point) Cell() battleship.Cell {
	return battleship.Cell{X: int(math.Floor(float64(p.X))), Y: int(math.Floor(float64(p.Y)))}
}

// Input is what a sea tells of the pointer and the keys. Any of it may be nil.
type Input struct {
	OnTap, OnSecondaryTap, OnHover func(battleship.Cell)

	OnDragStart, OnDrag func(Point)
	OnDragEnd           func()

	OnKey func(fyne.KeyName) (used bool)
}

func (s *Sea) point(at fyne.Position) Point {
	margin, pitch := s.grid()
	return Point{(at.X - margin) / pitch, (at.Y - margin) / pitch}
}

func (s *Sea) tell(listener func(battleship.Cell), at fyne.Position) {
	if c := s.point(at).Cell(); listener != nil && min(c.X, c.Y) >= 0 && max(c.X, c.Y) < s.size {
		listener(c)
	}
}

// Tapped implements [fyne.Tappable].
func (s *Sea) Tapped(event *fyne.PointEvent) { s.tell(s.OnTap, event.Position) }

// TappedSecondary implements [fyne.SecondaryTappable].
func (s *Sea) TappedSecondary(event *fyne.PointEvent) { s.tell(s.OnSecondaryTap, event.Position) }

// MouseIn implements [desktop.Hoverable].
func (s *Sea) MouseIn(*desktop.MouseEvent) {}

// MouseMoved implements [desktop.Hoverable].
func (s *Sea) MouseMoved(event *desktop.MouseEvent) { s.tell(s.OnHover, event.Position) }

// MouseOut implements [desktop.Hoverable].
func (s *Sea) MouseOut() {}

// Dragged implements [fyne.Draggable].
func (s *Sea) Dragged(event *fyne.DragEvent) { s.dragEnd.Dragged(event, s.dragTo, s.endDrag) }

func (s *Sea) dragTo(event *fyne.DragEvent) {
	if s.drag == nil {
		s.drag = &drag{from: event.Position.Subtract(event.Dragged)}
		if s.OnDragStart != nil {
			s.OnDragStart(s.point(s.drag.from))
		}
	}
	s.drag.to = event.Position
	if s.OnDrag != nil {
		s.OnDrag(s.point(event.Position))
	}
}

type drag struct{ from, to fyne.Position }

// DragEnd implements [fyne.Draggable]. Fyne calls a click that slips by two units a drag, so
// one that stays in its cell is also a tap.
func (s *Sea) DragEnd() { s.dragEnd.DragEnd(s.endDrag) }

func (s *Sea) endDrag() {
	ended := s.drag
	s.drag = nil
	if ended == nil {
		return
	}
	if s.OnDragEnd != nil {
		s.OnDragEnd()
	}
	if s.point(ended.from).Cell() == s.point(ended.to).Cell() {
		s.tell(s.OnTap, ended.to)
	}
}

// FocusGained implements [fyne.Focusable].
func (s *Sea) FocusGained() {
	s.focused = true
	s.placeCoast()
}

// FocusLost implements [fyne.Focusable].
func (s *Sea) FocusLost() {
	s.focused = false
	s.placeCoast()
}

// TypedRune implements [fyne.Focusable].
func (s *Sea) TypedRune(rune) {}

// TypedKey implements [fyne.Focusable].
func (s *Sea) TypedKey(event *fyne.KeyEvent) {
	used := false
	if s.OnKey != nil {
		used = s.OnKey(event.Name)
	}
	if !used {
		widgets.PassKey(s, event)
	}
}
