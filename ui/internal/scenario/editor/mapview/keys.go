package mapview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/widgets"
)

// TypedKey makes the cursor a pointer: the arrows move it, Enter clicks, and Shift drags.
func (m *Map) TypedKey(event *fyne.KeyEvent) {
	step, moves := m.step(event.Name)
	switch {
	case moves:
		m.moveCursor(step)
	case widgets.IsEnter(event.Name):
		if !m.hand.pressed() {
			m.hand.press(m.hand.tool(), bind.Get(m.w.Cursor()))
		}
		m.release()
	case event.Name == fyne.KeyEscape && m.Cancel():
	default:
		widgets.PassKey(m, event)
	}
}

func (m *Map) step(key fyne.KeyName) (by scenario.Point, ok bool) {
	size, zoom := m.Camera.size(), m.Camera.View().Zoom
	across, down := max(int(float64(size.X)/zoom/2), 1), max(int(float64(size.Y)/zoom/2), 1)
	by, ok = map[fyne.KeyName]scenario.Point{
		fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1},
		fyne.KeyHome: {X: -across}, fyne.KeyEnd: {X: across}, fyne.KeyPageUp: {Y: -down}, fyne.KeyPageDown: {Y: down},
	}[key]
	return by, ok
}

func (m *Map) moveCursor(by scenario.Point) {
	from := bind.Get(m.w.Cursor())
	if m.Modifiers()&fyne.KeyModifierShift != 0 && !m.hand.pressed() {
		m.hand.press(m.hand.tool(), from)
		m.keyDriven = m.hand.pressed()
	}
	m.w.SetCursor(from.Add(by))
	to := bind.Get(m.w.Cursor())
	m.Camera.follow(to)
	m.point(to)
}

// KeyDown implements [desktop.Keyable].
func (m *Map) KeyDown(event *fyne.KeyEvent) { m.hold(event.Name, true) }

// KeyUp implements [desktop.Keyable].
func (m *Map) KeyUp(event *fyne.KeyEvent) { m.hold(event.Name, false) }

func (m *Map) hold(key fyne.KeyName, held bool) {
	switch key {
	case fyne.KeySpace:
		m.spaceHeld = held
		m.preview()
	case desktop.KeyShiftLeft, desktop.KeyShiftRight:
		if !held && m.keyDriven {
			m.release()
		}
	}
}

// TypedRune implements [fyne.Focusable].
func (m *Map) TypedRune(rune) {}

// FocusGained implements [fyne.Focusable].
func (m *Map) FocusGained() {
	m.focused = true
	m.Refresh()
}

// FocusLost lets go of the keys, whose release would go unheard.
func (m *Map) FocusLost() {
	m.hold(fyne.KeySpace, false)
	m.hold(desktop.KeyShiftLeft, false)
	m.focused = false
	m.Refresh()
}

// PointInView previews the tool at the cursor, unless the pointer is over the map. A cursor that is
// out of sight comes to the middle of the view.
func (m *Map) PointInView() {
	if bind.Get(m.w.Pointer).OnMap {
		return
	}
	if !m.Camera.shows(bind.Get(m.w.Cursor())) {
		m.w.SetCursor(m.Camera.View().CellAt(m.Camera.size().Div(2)))
	}
	m.point(bind.Get(m.w.Cursor()))
}
