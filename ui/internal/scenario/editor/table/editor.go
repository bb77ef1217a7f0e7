package table

import (
	"fyne.io/fyne/v2"

	"gridwork/ui/internal/scenario/editor/field"
	"gridwork/ui/internal/scenario/editor/picker"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// editor is the one entry that is laid over whichever cell is being edited.
type editor struct {
	widgets.Entry
	g       *grid
	bubble  *widgets.Panel // with the refusal
	refusal *widgets.Text

	typing *workspace.Typing // nil while closed
}

func newEditor(g *grid) *editor {
	e := &editor{g: g, refusal: widgets.NewCaption("")}
	e.Extend(e)
	down := func() { e.commit(cell{row: 1}) }
	e.Keys = map[fyne.KeyName]func(){
		fyne.KeyEscape: e.giveUp, fyne.KeyTab: e.tab, fyne.KeyReturn: down, fyne.KeyDown: down, fyne.KeyUp: func() { e.commit(cell{row: -1}) },
	}
	e.refusal.Shade = theme.Danger
	e.bubble = widgets.NewPanel(theme.DangerTint, widgets.Inset(8, 0, e.refusal))
	e.bubble.Border, e.bubble.Radius = theme.Danger, 5
	e.OnChanged = func(text string) {
		if e.typing.Live() {
			e.refuse(e.typing.Set(text))
		}
	}
	e.hide()
	return e
}

// open edits the selected cell, starting from a typed character if there is one.
func (e *editor) open(typed string) {
	g := e.g
	g.catchUp()
	if g.at.row < 0 || g.fields[g.at.column].Control == field.Derived {
		return
	}
	ref, f := g.refs[g.at.row], g.fields[g.at.column]
	g.moveTo(g.at, false)
	x, y, width, height := g.bounds(g.at, g.at)
	grow := (e.MinSize().Height - height) / 2
	widgets.Place(e, x, y-grow, width, height+2*grow)
	widgets.Place(g.spot, x, y, width, height)
	if typed == "" || f.Set == nil {
		hasPicker := picker.Show(g.w, g.spot, ref, f)
		if hasPicker {
			typeInto(g.w.Canvas.Focused(), typed)
			return
		}
	}
	e.Show()
	e.SetText(field.Shortened(f.Get(g.w.Index(), ref), field.LongestName))
	e.typing = g.w.StartTyping(ref, f)
	g.w.Canvas.Focus(e)
	for _, r := range typed {
		e.TypedRune(r)
	}
}

// typeInto starts a picker's search. A picker with nothing to offer has not opened, and has no entry.
func typeInto(focused fyne.Focusable, typed string) {
	if search, isEntry := focused.(*widgets.Entry); isEntry {
		for _, r := range typed {
			search.TypedRune(r)
		}
	}
}

// close ends the editing. The rows, which stand still meanwhile, must then be found again.
func (e *editor) close() {
	if e.typing == nil {
		return
	}
	e.typing = nil // so that losing the focus doesn't find the rows again
	if e.g.w.Canvas.Focused() == e {
		e.g.w.Canvas.Focus(e.g)
	}
	e.hide()
}

func (e *editor) hide() {
	e.typing = nil
	e.Hide()
	e.bubble.Hide()
}

func (e *editor) giveUp() {
	e.typing.GiveUp()
	e.close()
	e.g.reload()
}

// commit moves on, unless the text is refused. The next cell is chosen before the row is sorted elsewhere.
func (e *editor) commit(by cell) {
	if g := e.g; e.typing != nil && !e.bubble.Visible() {
		e.close()
		g.moveTo(cell{g.at.row + by.row, g.at.column + by.column}, false)
		g.reload()
	}
}

// refuse shows an error beside the cell, or hides it for nil.
func (e *editor) refuse(err error) {
	if err == nil {
		e.bubble.Hide()
		return
	}
	const gap = 4
	e.refusal.SetText(err.Error())
	x, y, width, height := e.g.bounds(e.g.at, e.g.at)
	wide, left := e.bubble.MinSize().Width, e.g.scroll.Offset.X
	switch right := left + e.g.scroll.Size().Width; {
	case x+width+gap+wide <= right:
		x += width + gap
	case x-gap-wide >= left:
		x -= gap + wide
	default: // over the row above, which at worst is the headings
		x, y = max(left, min(x, right-wide)), y-height
	}
	widgets.Place(e.bubble, x, y, wide, height)
	e.bubble.Show()
}

func (e *editor) AcceptsTab() bool { return true }

func (e *editor) tab() {
	if widgets.Modifiers()&fyne.KeyModifierShift != 0 {
		e.commit(cell{column: -1})
	} else {
		e.commit(cell{column: 1})
	}
}

func (e *editor) FocusLost() {
	e.Entry.FocusLost()
	if e.typing != nil {
		e.hide()
		e.g.reload()
	}
}
