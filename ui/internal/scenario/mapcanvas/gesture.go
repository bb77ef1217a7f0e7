package mapcanvas

import (
	"fyne.io/fyne/v2"

	"gridwork/core/scenario"
)

// dragState is what a held button, finger or Shift key is doing.
type dragState uint8

const (
	idle dragState = iota
	pointerGesture
	keyGesture
	undecided // a click, unless it moves far enough to pan
	panning
)

func (s dragState) inGesture() bool { return s == pointerGesture || s == keyGesture }

// HeldAtPress returns the modifier keys of the last press or click.
func (c *Canvas) HeldAtPress() fyne.KeyModifier { return c.heldAtPress }

func (c *Canvas) panning() bool { return c.drag == panning || c.middleHeld }

// pans reports whether a press would now pan.
func (c *Canvas) pans() bool { return c.spaceHeld || c.handler.Mode().Drag.pans() }

// pointAt moves the pointer to a cell.
func (c *Canvas) pointAt(cell scenario.Point) {
	c.setPointer(Pointer{Cell: cell, OnMap: c.Camera.grid().Contains(cell)})
}

// setPointer goes on with the gesture, or else hovers. The handler hears only of changes.
func (c *Canvas) setPointer(pointer Pointer) {
	pointer.Panning = c.panning() || c.spaceHeld
	before := c.pointer
	c.pointer = pointer
	switch {
	case !c.drag.inGesture() && pointer != before:
		c.handler.Hover(pointer)
	case c.drag.inGesture() && pointer.Cell != before.Cell:
		c.handler.Drag(pointer.Cell)
	}
}

func (c *Canvas) startGesture(by dragState, cell scenario.Point) {
	c.pointAt(cell)
	c.drag = by
	c.handler.Press(cell)
}

// click is a whole gesture at a cell. It leaves the pointer where it is.
func (c *Canvas) click(cell scenario.Point) {
	c.handler.Press(cell)
	c.handler.Release(cell)
}

// release ends whatever is held.
func (c *Canvas) release() {
	held := c.drag
	c.drag = idle
	switch held {
	case pointerGesture, keyGesture:
		c.handler.Release(c.pointer.Cell)
		c.handler.Hover(c.pointer)
	case undecided:
		c.click(c.pointer.Cell)
	case panning, idle:
		c.setPointer(c.pointer)
	}
}

// Cancel does what Escape does, and reports whether there was anything to give up.
func (c *Canvas) Cancel() bool {
	if c.drag != panning {
		c.drag = idle
	}
	return c.handler.Cancel()
}
