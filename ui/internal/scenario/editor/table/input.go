package table

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/widgets"
)

// cellAt returns row -1 for the headings.
func (g *grid) cellAt(at fyne.Position) cell {
	column, _ := slices.BinarySearch(g.shownEdges()[1:], at.X)
	column = min(column, len(g.fields)-1)
	if at.Y-g.scroll.Offset.Y < rowHeight() {
		return cell{-1, column}
	}
	return cell{int(at.Y/rowHeight()) - 1, column}
}

// Tapped sorts by a heading, selects a cell, or edits the one that is selected. So a double click
// edits, without the wait that Fyne's would add to every click.
func (g *grid) Tapped(event *fyne.PointEvent) {
	at, again := g.cellAt(event.Position), g.at == g.anchor && (g.focused || fyne.CurrentDevice().IsMobile())
	widgets.Focus(g.w.Canvas, g)
	switch {
	case g.dragged:
	case at.row < 0:
		g.sortBy(at.column)
	case at == g.at && again:
		g.editor.open("")
	default:
		g.moveTo(at, widgets.Modifiers()&fyne.KeyModifierShift != 0)
	}
}

// MouseMoved selects the cells that a pressed pointer passes.
func (g *grid) MouseMoved(event *desktop.MouseEvent) {
	at := g.cellAt(event.Position)
	if event.Button != desktop.MouseButtonPrimary || g.pressed == nil || at.row < 0 {
		return
	}
	if !g.dragged && at != *g.pressed {
		g.dragged = true
		widgets.Focus(g.w.Canvas, g)
		g.moveTo(*g.pressed, false)
	}
	if g.dragged && at != g.at {
		g.moveTo(at, true)
	}
}

func (g *grid) MouseDown(event *desktop.MouseEvent) {
	g.pressed, g.dragged = nil, false
	if event.Button == desktop.MouseButtonPrimary && g.cellAt(event.Position).row >= 0 {
		g.pressed = new(g.cellAt(event.Position))
	}
}

func (g *grid) MouseUp(*desktop.MouseEvent) { g.pressed = nil }
func (g *grid) MouseIn(*desktop.MouseEvent) {}
func (g *grid) MouseOut()                   {}

func (g *grid) TypedKey(event *fyne.KeyEvent) {
	g.catchUp()
	page, at := max(int(g.scroll.Size().Height/rowHeight())-2, 1), g.at
	to, moves := map[fyne.KeyName]cell{
		fyne.KeyUp: {at.row - 1, at.column}, fyne.KeyDown: {at.row + 1, at.column},
		fyne.KeyLeft: {at.row, at.column - 1}, fyne.KeyRight: {at.row, at.column + 1},
		fyne.KeyPageUp: {at.row - page, at.column}, fyne.KeyPageDown: {at.row + page, at.column},
		fyne.KeyHome: {0, at.column}, fyne.KeyEnd: {len(g.refs), at.column},
	}[event.Name]
	switch {
	case moves:
		g.moveTo(to, widgets.Modifiers()&fyne.KeyModifierShift != 0)
	case widgets.IsEnter(event.Name) || event.Name == fyne.KeyF2 || event.Name == fyne.KeyBackspace:
		g.editor.open("")
	case event.Name == desktop.KeyMenu:
		g.showMenuAtCursor()
	case event.Name == fyne.KeyF3:
		g.sortBy(at.column)
	case len(event.Name) > 1: // letters and digits start an edit, and must not also change the tool
		widgets.PassKey(g, event)
	}
}

func (g *grid) TypedRune(r rune) { g.editor.open(strings.TrimSpace(string(r))) }

func (g *grid) FocusGained() {
	g.focused = true
	g.Refresh()
}

func (g *grid) FocusLost() {
	g.focused = false
	bind.Set(g.w.Hint, "")
	g.Refresh()
}
