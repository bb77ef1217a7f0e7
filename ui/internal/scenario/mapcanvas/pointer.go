package mapcanvas

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
)

// clickSlack is how far, in Fyne's units, a click or a tap may slip.
const clickSlack = 8

// MouseDown implements [desktop.Mouseable].
func (c *Canvas) MouseDown(event *desktop.MouseEvent) {
	c.Focus()
	c.heldAtPress, c.menuDue = event.Modifier, false
	shift := event.Modifier == fyne.KeyModifierShift
	switch {
	case event.Button == desktop.MouseButtonTertiary:
		c.middleHeld, c.last = true, event.Position
		c.setPointer(c.pointer)
	case event.Button != desktop.MouseButtonPrimary && c.drag.inGesture():
		c.Cancel()
	case event.Button != desktop.MouseButtonPrimary && c.OnMenu != nil && c.handler.Mode().Menu != shift:
		c.menuDue = true
	case event.Button != desktop.MouseButtonPrimary:
		c.handler.SecondaryClick(c.Camera.CellAt(event.Position))
	case shift && !c.pans() && !c.handler.Mode().OwnsShift:
		c.startGesture(pointerGesture, c.handler.Cursor()) // as a drag from the cursor
		c.moveTo(event.Position)
	default:
		c.press(event.Position)
	}
}

// MouseUp implements [desktop.Mouseable].
func (c *Canvas) MouseUp(event *desktop.MouseEvent) {
	c.moveTo(event.Position)
	c.middleHeld = false
	if event.Button == desktop.MouseButtonPrimary {
		c.release()
	} else {
		c.setPointer(c.pointer)
	}
}

// TouchDown implements [mobile.Touchable].
func (c *Canvas) TouchDown(event *mobile.TouchEvent) {
	c.menuDue = c.OnMenu != nil && c.handler.Mode().Menu
	c.press(event.Position)
}

// TappedSecondary implements [fyne.SecondaryTappable]. It follows the right button's release, or a long press.
func (c *Canvas) TappedSecondary(event *fyne.PointEvent) {
	if c.menuDue {
		c.OnMenu(c.Camera.CellAt(event.Position), event.AbsolutePosition)
	}
}

// TouchUp implements [mobile.Touchable]. It comes only if the finger did not drag.
func (c *Canvas) TouchUp(*mobile.TouchEvent) { c.lifted() }

// TouchCancel implements [mobile.Touchable]. It comes when a finger leaves the canvas, which is no tap.
func (c *Canvas) TouchCancel(*mobile.TouchEvent) {
	if c.drag == undecided {
		c.drag = idle
	}
	c.lifted()
}

func (c *Canvas) lifted() {
	c.release()
	c.MouseOut()
}

// Dragged implements [fyne.Draggable], which follows the pointer beyond the canvas too.
func (c *Canvas) Dragged(event *fyne.DragEvent) { c.dragEnd.Dragged(event, c.dragTo, c.lifted) }

func (c *Canvas) dragTo(event *fyne.DragEvent) {
	if c.drag != idle || c.middleHeld {
		c.moveTo(event.Position)
	}
	if c.drag.inGesture() && c.handler.Mode().Drag == ScrollingGesture && c.pointer.OnMap {
		const mostAtOnce = 24
		at, size := event.Position, c.Size()
		past := func(at, length float32) float32 { return max(-mostAtOnce, min(max(0, min(at, length))-at, mostAtOnce)) }
		if by := fyne.NewDelta(past(at.X, size.Width), past(at.Y, size.Height)); !by.IsZero() {
			c.Camera.Pan(by)
		}
	}
}

// DragEnd implements [fyne.Draggable]. A mouse's drag has ended in MouseUp.
func (c *Canvas) DragEnd() {
	if fyne.CurrentDevice().IsMobile() {
		c.dragEnd.DragEnd(c.lifted)
	}
}

// MouseIn implements [desktop.Hoverable].
func (c *Canvas) MouseIn(event *desktop.MouseEvent) { c.moveTo(event.Position) }

// MouseMoved implements [desktop.Hoverable].
func (c *Canvas) MouseMoved(event *desktop.MouseEvent) { c.moveTo(event.Position) }

// MouseOut implements [desktop.Hoverable].
func (c *Canvas) MouseOut() {
	if c.drag == idle || c.drag == panning {
		c.setPointer(Pointer{})
	}
}

// Scrolled pans on both axes, or with Ctrl zooms about the pointer.
func (c *Canvas) Scrolled(event *fyne.ScrollEvent) {
	const notch, panSpeed = 25, 2 // Fyne's units for a notch of the wheel
	by := event.Scrolled
	if c.Modifiers()&(fyne.KeyModifierControl|fyne.KeyModifierShortcutDefault) != 0 {
		c.Camera.zoomAbout(c.Camera.pixel(event.Position), float64(min(max(by.DY/notch, -2), 2)))
	} else {
		c.Camera.Pan(fyne.NewDelta(by.DX*panSpeed, by.DY*panSpeed))
	}
	c.pointAt(c.Camera.CellAt(event.Position))
}

// Cursor implements [desktop.Cursorable].
func (c *Canvas) Cursor() desktop.Cursor {
	if c.panning() || c.spaceHeld {
		return desktop.PointerCursor
	}
	return c.handler.Mode().Shape
}

func (c *Canvas) press(at fyne.Position) {
	c.last, c.middleHeld = at, false
	switch cell := c.Camera.CellAt(at); {
	case !c.pans():
		c.startGesture(pointerGesture, cell)
	case c.handler.Mode().Drag == PanOrClick && !c.spaceHeld:
		c.drag = undecided
		c.pointAt(cell)
	default:
		c.drag = panning
	}
}

func (c *Canvas) moveTo(at fyne.Position) {
	by := fyne.NewDelta(at.Subtract(c.last).Components())
	if c.drag == undecided && math.Hypot(float64(by.DX), float64(by.DY)) > clickSlack {
		c.drag = panning
	}
	if c.panning() {
		c.Camera.Pan(by)
		c.last = at
	}
	if c.drag != keyGesture && c.drag != undecided {
		c.pointAt(c.Camera.CellAt(at))
	}
}
