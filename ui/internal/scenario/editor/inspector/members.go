package inspector

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/field"
	"gridwork/ui/internal/scenario/editor/picker"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// mostMembers keeps the form light. The members' own table has them all.
const mostMembers = 100

// members lists the records, each of which opens when tapped.
func (f *form) members(of field.Field) fyne.CanvasObject {
	list, rest, add := widgets.Column(0), widgets.NewCaption(""), widgets.NewTextChip(tr.T("+ Add"), nil)
	add.Label.Name.Shade, add.Label.Name.Align, add.OnHighlight = theme.Accent, fyne.TextAlignLeading, f.w.Hinter(of.Hint)
	f.stops = append(f.stops, add)
	var rows []memberRow
	f.onShow(func(owner scenario.Ref) {
		listedIn := f.w.Index()
		members := of.Link.Chosen(listedIn, owner)
		shown := members[:min(len(members), mostMembers)]
		resized := len(shown) != len(list.Objects)
		list.Objects = nil
		for i, member := range shown {
			if i == len(rows) {
				rows = append(rows, f.newMemberRow(of))
			}
			rows[i].chip.Label.Set(f.w.Picture(member), field.NameOf(f.w.State().Scenario, member), "")
			rows[i].chip.OnTapped = func() { f.w.Select(member) }
			rows[i].remove.OnTapped = func() {
				if s := f.w.State().Scenario; f.w.Index() == listedIn { // or the list is about to change
					f.w.Apply(workspace.StepName(s, owner, of), of.Link.Remove(s, owner, i))
				}
			}
			list.Objects = append(list.Objects, rows[i].content)
		}
		for _, row := range rows[len(shown):] {
			f.yield(row.chip, row.remove)
		}
		rest.SetText(tr.F("…and %d more", len(members)-len(shown)))
		add.OnTapped = func() { picker.Show(f.w, add, owner, of) }
		changed := widgets.SetVisible(rest, len(members) > len(shown))
		if changed || resized {
			f.scroll.Refresh()
		}
	})
	return widgets.Framed(widgets.Column(0, list, rest, add))
}

type memberRow struct {
	content fyne.CanvasObject
	chip    *widgets.Chip
	remove  *widgets.FlatButton
}

func (f *form) newMemberRow(of field.Field) memberRow {
	row := memberRow{chip: widgets.NewChip(20, nil), remove: widgets.NewFlatButton(fynetheme.CancelIcon(), f.w.Hinter(tr.T("Take it off this list.")), nil)}
	row.remove.Hidden = of.Link.Remove == nil
	row.content = widgets.Edges{Right: row.remove}.Around(row.chip)
	f.stops = append(f.stops, row.chip, row.remove)
	return row
}
