package picker

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/scenario"
	"gridwork/ui/internal/scenarioview/field"
	"gridwork/ui/internal/scenarioview/parts"
	"gridwork/ui/internal/scenarioview/rows"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/tr"
)

// Records is a choice among the records of a kind.
type Records struct {
	Kind    scenario.Kind
	None    string // the name of the empty choice, if it is allowed
	Current scenario.Ref
	Except  []scenario.Ref
	Chosen  func(scenario.Ref)

	All      string // the name of a first choice that stands for every record, if there is one
	ChoseAll func()
}

// all is the row of [Records.All].
var all = scenario.Ref{Index: -1}

// Show opens a list that typing narrows, under an anchor.
func (r Records) Show(w *workspace.Workspace, anchor fyne.CanvasObject) {
	const width, mostRows = 270, 9
	p := &recordList{Records: r, w: w}
	p.list = widget.NewList(func() int { return len(p.shown) }, func() fyne.CanvasObject { return parts.NewChip(22, nil) }, p.fill)
	p.list.HideSeparators = true
	search := parts.NewEntry()
	search.PlaceHolder, search.OnChanged = tr.T("Search"), p.narrow
	search.Keys = map[fyne.KeyName]func(){
		fyne.KeyUp: func() { p.light(p.lit - 1) }, fyne.KeyDown: func() { p.light(p.lit + 1) },
		fyne.KeyReturn: func() { p.choose(p.lit) }, fyne.KeyEscape: func() { p.popup.Hide() },
	}
	p.narrow("")
	if len(p.shown) == 0 {
		w.Notify(tr.T("There is nothing to choose from. Add one in its table under the map."))
		return
	}
	height := (p.list.MinSize().Height + theme.Padding()) * float32(min(len(p.shown), mostRows))
	p.popup = popUpUnder(search, w.Canvas, anchor, p.list, fyne.NewSize(max(width, anchor.Size().Width), height))
	p.light(slices.Index(p.shown, r.Current))
}

// showLink opens the choice for a record's field, and makes the edit.
func showLink(w *workspace.Workspace, anchor fyne.CanvasObject, ref scenario.Ref, f field.Field) {
	chosen := f.Link.Chosen(w.Index(), ref)
	r := Records{Kind: f.Link.Target, None: f.Link.None}
	if f.Control == field.Members {
		r.Except = chosen
	} else if len(chosen) > 0 {
		r.Current = chosen[0]
	}
	r.Chosen = func(target scenario.Ref) {
		if before := w.State().Scenario; before.Has(ref) && (target != r.Current || target.Kind == scenario.KindNone) {
			s, moved := f.Link.Choose(before, ref, target)
			w.Edit(workspace.StepName(before, ref, f), s, moved)
		}
	}
	r.Show(w, anchor)
}

type recordList struct {
	Records
	w     *workspace.Workspace
	popup *widget.PopUp
	list  *widget.List
	shown []scenario.Ref
	lit   int
}

func (p *recordList) narrow(search string) {
	x, except := p.w.Index(), map[scenario.Ref]bool{}
	for _, ref := range p.Except {
		except[ref] = true
	}
	var free, engaged []scenario.Ref
	if p.All != "" && search == "" {
		free = append(free, all)
	}
	if p.None != "" && search == "" {
		free = append(free, scenario.Ref{})
	}
	for _, ref := range (rows.Query{Kind: p.Kind, Search: search}).Run(x) {
		switch {
		case except[ref]:
		case x.NationOf(ref).Kind == scenario.KindNone:
			free = append(free, ref)
		default:
			engaged = append(engaged, ref)
		}
	}
	p.shown = slices.Concat(free, engaged)
	p.light(0)
}

func (p *recordList) light(i int) {
	p.lit = max(0, min(i, len(p.shown)-1))
	p.list.ScrollTo(p.lit)
	p.list.Refresh()
}

func (p *recordList) fill(i widget.ListItemID, item fyne.CanvasObject) {
	chip, x := item.(*parts.Chip), p.w.Index()
	if ref := p.shown[i]; x.Has(ref) {
		chip.Tag.Set(p.w.Picture(ref), x.Name(ref), detail(x, ref))
	} else if ref == all {
		chip.Tag.Set(parts.Picture{}, p.All, "")
	} else {
		chip.Tag.Set(parts.Picture{}, p.None, "")
	}
	chip.OnTapped = func() { p.choose(i) }
	chip.SetLit(i == p.lit)
}

// detail tells where a record is now, which is what choosing it may take it from.
func detail(x *field.Index, ref scenario.Ref) string {
	switch ref.Kind {
	case scenario.KindGeneral:
		return x.Name(x.Post(ref))
	case scenario.KindCastle, scenario.KindDivision:
		return x.Name(x.NationOf(ref))
	default:
		return ""
	}
}

func (p *recordList) choose(i int) {
	if i >= len(p.shown) {
		return
	}
	if p.popup.Hide(); p.shown[i] == all {
		p.ChoseAll()
	} else {
		p.Chosen(p.shown[i])
	}
}

// NewDropdown returns a field that shows a chosen record and opens the choice.
func NewDropdown(w *workspace.Workspace, r Records) *parts.Chip {
	chip, chosen := parts.NewDropdown(nil), r.Chosen
	r.Chosen = func(ref scenario.Ref) {
		name := r.None
		if r.Current = ref; ref.Kind != scenario.KindNone {
			name = w.State().Name(ref)
		}
		chip.Tag.Set(w.Picture(ref), name, "")
		chosen(ref)
	}
	chip.OnTapped = func() { r.Show(w, chip) }
	r.Chosen(r.Current)
	return chip
}
