package mapcanvas

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/widgets"
)

// TypedKey makes the cursor a pointer: the arrows move it, Enter clicks, and Shift drags.
func (c *Canvas) TypedKey(event *fyne.KeyEvent) {
	step, moves := c.step(event.Name)
	switch {
	case moves:
		c.moveCursor(step)
	case widgets.IsEnter(event.Name) && c.drag.inGesture():
		c.release()
	case widgets.IsEnter(event.Name):
		c.heldAtPress = c.Modifiers()
		c.click(c.handler.Cursor())
	case c.OnMenu != nil && (event.Name == desktop.KeyMenu || event.Name == fyne.KeyF10 && c.Modifiers() == fyne.KeyModifierShift):
		c.menuAtCursor()
	case event.Name == fyne.KeyEscape:
		gaveUp := c.Cancel()
		if !gaveUp {
			widgets.PassKey(c, event)
		}
	default:
		widgets.PassKey(c, event)
	}
}

func (c *Canvas) menuAtCursor() {
	cell := c.handler.Cursor()
	c.Camera.Reveal(cell)
	corner, size := bind.Get(c.Camera.viewport).Place(cell)
	c.OnMenu(cell, fyne.CurrentApp().Driver().AbsolutePositionForObject(c).Add(corner).Add(size))
}

func (c *Canvas) step(key fyne.KeyName) (by scenario.Point, ok bool) {
	size, zoom := c.Camera.size(), c.Camera.View().Zoom
	across, down := max(int(float64(size.X)/zoom/2), 1), max(int(float64(size.Y)/zoom/2), 1)
	by, ok = map[fyne.KeyName]scenario.Point{
		fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1},
		fyne.KeyHome: {X: -across}, fyne.KeyEnd: {X: across}, fyne.KeyPageUp: {Y: -down}, fyne.KeyPageDown: {Y: down},
	}[key]
	return by, ok
}

func (c *Canvas) moveCursor(by scenario.Point) {
	from := c.handler.Cursor()
	if c.Modifiers()&fyne.KeyModifierShift != 0 && c.drag == idle && !c.handler.Mode().Drag.pans() {
		c.heldAtPress = 0 // this Shift stands for the button
		c.startGesture(keyGesture, from)
	}
	to := c.cells().Nearest(from.Add(by))
	c.handler.SetCursor(to)
	c.Camera.Follow(to)
	c.pointAt(to)
}

// KeyDown implements [desktop.Keyable].
func (c *Canvas) KeyDown(event *fyne.KeyEvent) { c.hold(event.Name, true) }

// KeyUp implements [desktop.Keyable].
func (c *Canvas) KeyUp(event *fyne.KeyEvent) { c.hold(event.Name, false) }

func (c *Canvas) hold(key fyne.KeyName, held bool) {
	switch key {
	case fyne.KeySpace:
		c.spaceHeld = held
		c.setPointer(c.pointer)
	case desktop.KeyShiftLeft, desktop.KeyShiftRight:
		if !held && c.drag == keyGesture {
			c.release()
		}
	}
}

// TypedRune implements [fyne.Focusable].
func (c *Canvas) TypedRune(rune) {}

// FocusGained implements [fyne.Focusable].
func (c *Canvas) FocusGained() {
	c.focused = true
	c.Refresh()
}

// FocusLost lets go of the keys, whose release would go unheard.
func (c *Canvas) FocusLost() {
	c.hold(fyne.KeySpace, false)
	c.hold(desktop.KeyShiftLeft, false)
	c.focused = false
	c.Refresh()
}

// PointInView hovers at the cursor, unless the pointer is over the map. A cursor that is out of
// sight comes to the middle of the view.
func (c *Canvas) PointInView() {
	if c.pointer.OnMap {
		return
	}
	if !c.Camera.Shows(c.handler.Cursor()) {
		c.handler.SetCursor(c.cells().Nearest(c.Camera.View().CellAt(c.Camera.size().Div(2))))
	}
	c.pointAt(c.handler.Cursor())
}
