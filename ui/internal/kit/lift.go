package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Lift ends a drag when the finger lifts. A phone's driver sends no TouchUp after a drag, and
// after a quick one it sends DragEnd only when the drag has coasted to a stop, a second later.
// A widget passes its Dragged and DragEnd through a Lift, which on a desktop changes nothing.
type Lift struct{ coasting []*fyne.DragEvent }

// Dragged calls move while the finger is down, and end once when it turns out to have lifted.
func (l *Lift) Dragged(event *fyne.DragEvent, move func(*fyne.DragEvent), end func()) {
	switch {
	case !fyne.CurrentDevice().IsMobile() || event.AbsolutePosition.IsZero(): // only a coast has that set
		move(event)
	case !slices.Contains(l.coasting, event): // a coast sends one event again and again
		l.coasting = append(l.coasting, event)
		end()
	}
}

// DragEnd calls end, unless this is the end of a coast, by when another drag may have begun.
func (l *Lift) DragEnd(end func()) {
	if len(l.coasting) > 0 {
		l.coasting = l.coasting[1:]
	} else {
		end()
	}
}
