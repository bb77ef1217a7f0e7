package table

import (
	"fyne.io/fyne/v2"

	"gridwork/core/scenario"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/scenarioview/field"
	"gridwork/ui/internal/scenarioview/parts"
	"gridwork/ui/internal/scenarioview/picker"
)

// editor is the one entry that is laid over whichever cell is being edited.
type editor struct {
	parts.Entry
	g       *grid
	bubble  *kit.Panel // with the refusal
	refusal *kit.Text

	ref   scenario.Ref // zero while closed
	field field.Field
}

func newEditor(g *grid) *editor {
	e := &editor{g: g, refusal: kit.NewCaption("")}
	e.Extend(e)
	down := func() { e.commit(cell{row: 1}) }
	e.Keys = map[fyne.KeyName]func(){
		fyne.KeyEscape: e.close, fyne.KeyTab: e.tab, fyne.KeyReturn: down, fyne.KeyDown: down, fyne.KeyUp: func() { e.commit(cell{row: -1}) },
	}
	e.refusal.Shade = look.Danger
	e.bubble = kit.NewPanel(look.DangerTint, kit.Inset(8, 0, e.refusal))
	e.bubble.Border, e.bubble.Radius = look.Danger, 5
	e.OnChanged = func(string) { e.bubble.Hide() }
	e.Hide()
	e.bubble.Hide()
	return e
}

// open edits the selected cell, starting from a typed character if there is one.
func (e *editor) open(typed string) {
	g := e.g
	if g.at.row < 0 || g.fields[g.at.column].Control == field.Derived {
		return
	}
	ref, f := g.refs[g.at.row], g.fields[g.at.column]
	g.moveTo(g.at, false)
	x, y, width, height := g.bounds(g.at, g.at)
	grow := (e.MinSize().Height - height) / 2
	kit.Place(e, x, y-grow, width, height+2*grow)
	kit.Place(g.spot, x, y, width, height)
	if (typed == "" || f.Set == nil) && picker.Show(g.w, g.spot, ref, f) {
		return
	}
	e.ref, e.field = ref, f
	e.Show()
	e.SetText(f.Get(g.w.Index(), ref))
	g.w.Canvas.Focus(e)
	for _, r := range typed {
		e.TypedRune(r)
	}
}

func (e *editor) close() {
	if e.ref.Kind == scenario.KindNone {
		return
	}
	e.ref = scenario.Ref{}
	if e.g.w.Canvas.Focused() == e {
		e.g.w.Canvas.Focus(e.g)
	}
	e.Hide()
	e.bubble.Hide()
}

// commit takes the text and moves on, or refuses it beside the cell. The next cell is chosen
// first, since the edit may sort this row elsewhere.
func (e *editor) commit(by cell) {
	g, ref, f := e.g, e.ref, e.field
	if _, err := f.Apply(g.w.State().Scenario, ref, e.Text); err != nil {
		e.refuse(err)
		return
	}
	e.close()
	g.moveTo(cell{g.at.row + by.row, g.at.column + by.column}, false)
	e.set(ref, f)
}

func (e *editor) set(ref scenario.Ref, f field.Field) {
	if err := e.g.w.SetField(ref, f, e.Text); err != nil {
		e.g.w.Notify(err.Error())
	}
}

func (e *editor) refuse(err error) {
	const gap = 4
	e.refusal.SetText(err.Error())
	x, y, width, height := e.g.bounds(e.g.at, e.g.at)
	wide := e.bubble.MinSize().Width
	if x += width + gap; x+wide > e.g.scroll.Offset.X+e.g.scroll.Size().Width {
		x -= width + wide + 2*gap
	}
	kit.Place(e.bubble, x, y, wide, height)
	e.bubble.Show()
}

func (e *editor) AcceptsTab() bool { return true }

func (e *editor) tab() {
	if kit.Modifiers()&fyne.KeyModifierShift != 0 {
		e.commit(cell{column: -1})
	} else {
		e.commit(cell{column: 1})
	}
}

// FocusLost keeps what was typed, as a spreadsheet does.
func (e *editor) FocusLost() {
	e.Entry.FocusLost()
	if ref := e.ref; e.g.w.State().Has(ref) {
		e.ref = scenario.Ref{}
		e.Hide()
		e.bubble.Hide()
		e.set(ref, e.field)
	}
}
