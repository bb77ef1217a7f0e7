package mapview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/editor/tool"
	"gridwork/ui/internal/scenario/editor/workspace"
)

// MouseDown implements [desktop.Mouseable].
func (m *Map) MouseDown(event *desktop.MouseEvent) {
	m.w.FocusMap()
	switch {
	case event.Button == desktop.MouseButtonTertiary:
		m.panning, m.last = true, event.Position
	case event.Button == desktop.MouseButtonPrimary && event.Modifier == fyne.KeyModifierShift && !m.pans():
		m.hand.press(m.hand.tool(), bind.Get(m.w.Cursor())) // as a drag from the cursor, which is where the last ended
		m.moveTo(event.Position)
	case event.Button == desktop.MouseButtonPrimary:
		m.press(event.Position)
	case !m.Cancel():
		m.hand.press(tool.Eyedropper, m.Camera.CellAt(event.Position))
		m.hand.release()
	}
	m.preview()
}

// MouseUp implements [desktop.Mouseable].
func (m *Map) MouseUp(event *desktop.MouseEvent) {
	m.moveTo(event.Position)
	if event.Button == desktop.MouseButtonPrimary {
		m.release()
	} else {
		m.panning = false
	}
}

// TouchDown implements [mobile.Touchable].
func (m *Map) TouchDown(event *mobile.TouchEvent) { m.press(event.Position) }

// TouchUp implements [mobile.Touchable]. It comes only if the finger did not drag.
func (m *Map) TouchUp(*mobile.TouchEvent) { m.lifted() }

func (m *Map) lifted() {
	m.release()
	m.MouseOut()
}

// TouchCancel implements [mobile.Touchable]. It comes when a finger leaves the canvas.
func (m *Map) TouchCancel(*mobile.TouchEvent) { m.lifted() }

// Dragged implements [fyne.Draggable], which follows the pointer beyond the canvas too.
func (m *Map) Dragged(event *fyne.DragEvent) { m.dragEnd.Dragged(event, m.dragTo, m.lifted) }

func (m *Map) dragTo(event *fyne.DragEvent) {
	if m.panning || m.hand.pressed() {
		m.moveTo(event.Position)
	}
	// What is dragged past the edge takes the view along. A stroke doesn't, since it often ends there.
	if m.hand.pressed() && !bind.Get(m.w.Mode).Paints() {
		const mostAtOnce = 24
		at, size := event.Position, m.Size()
		past := func(at, length float32) float32 { return max(-mostAtOnce, min(max(0, min(at, length))-at, mostAtOnce)) }
		if by := fyne.NewDelta(past(at.X, size.Width), past(at.Y, size.Height)); !by.IsZero() && bind.Get(m.w.Pointer).OnMap {
			m.Camera.Pan(by)
		}
	}
}

// DragEnd implements [fyne.Draggable]. A mouse's drag has ended in MouseUp.
func (m *Map) DragEnd() {
	if fyne.CurrentDevice().IsMobile() {
		m.dragEnd.DragEnd(m.lifted)
	}
}

// MouseIn implements [desktop.Hoverable].
func (m *Map) MouseIn(event *desktop.MouseEvent) { m.moveTo(event.Position) }

// MouseMoved implements [desktop.Hoverable].
func (m *Map) MouseMoved(event *desktop.MouseEvent) { m.moveTo(event.Position) }

// MouseOut implements [desktop.Hoverable].
func (m *Map) MouseOut() {
	if !m.hand.pressed() {
		bind.Set(m.w.Pointer, workspace.Pointer{})
		m.preview()
	}
}

// Scrolled pans on both axes, or with Ctrl zooms about the pointer.
func (m *Map) Scrolled(event *fyne.ScrollEvent) {
	const notch, panSpeed = 25, 2 // Fyne's units for a notch of the wheel
	by := event.Scrolled
	if m.Modifiers()&(fyne.KeyModifierControl|fyne.KeyModifierShortcutDefault) != 0 {
		m.Camera.zoomAbout(m.Camera.pixel(event.Position), float64(min(max(by.DY/notch, -2), 2)))
	} else {
		m.Camera.Pan(fyne.NewDelta(by.DX*panSpeed, by.DY*panSpeed))
	}
	m.point(m.Camera.CellAt(event.Position))
}

// Cursor implements [desktop.Cursorable].
func (m *Map) Cursor() desktop.Cursor {
	switch {
	case m.panning || m.pans():
		return desktop.PointerCursor
	case bind.Get(m.w.Mode) == tool.Selecting:
		return desktop.DefaultCursor
	}
	return desktop.CrosshairCursor
}

func (m *Map) pans() bool { return m.spaceHeld || m.hand.tool() == nil }

func (m *Map) press(at fyne.Position) {
	m.last, m.panning, m.keyDriven = at, m.pans(), false
	if cell := m.Camera.CellAt(at); !m.panning {
		m.point(cell)
		m.hand.press(m.hand.tool(), cell)
	}
	m.Redraw()
}

func (m *Map) moveTo(at fyne.Position) {
	if m.panning {
		m.Camera.Pan(fyne.NewDelta(at.X-m.last.X, at.Y-m.last.Y))
	}
	m.last = at
	if !m.keyDriven {
		m.point(m.Camera.CellAt(at))
	}
}

func (m *Map) release() {
	m.panning, m.keyDriven = false, false
	m.hand.release()
	m.preview()
}

// Cancel gives up the gesture or the paste under way, and reports whether there was one.
func (m *Map) Cancel() bool {
	busy := m.hand.pressed() || bind.Get(m.w.Clip) != nil
	m.keyDriven = false
	m.hand.cancel()
	bind.Set(m.w.Clip, nil)
	m.preview()
	return busy
}
