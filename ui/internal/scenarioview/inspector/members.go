package inspector

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/scenario"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/scenarioview/field"
	"gridwork/ui/internal/scenarioview/parts"
	"gridwork/ui/internal/scenarioview/picker"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/tr"
)

// members lists the records, each of which opens when tapped, and scrolls when they are many.
func (f *form) members(of field.Field) fyne.CanvasObject {
	const mostRows = 12
	var owner scenario.Ref
	var members []scenario.Ref
	newRow := func() fyne.CanvasObject {
		remove := parts.NewIconButton(theme.CancelIcon(), f.w.Hinter(tr.T("Take it off this list.")), nil)
		remove.Hidden = of.Link.Remove == nil
		return container.NewBorder(nil, nil, nil, remove, parts.NewChip(20, nil))
	}
	list := widget.NewList(func() int { return len(members) }, newRow, func(i widget.ListItemID, item fyne.CanvasObject) {
		row, member, s := item.(*fyne.Container).Objects, members[i], f.w.State().Scenario
		if !s.Has(member) {
			member = scenario.Ref{}
		}
		chip := row[0].(*parts.Chip)
		chip.Tag.Set(f.w.Picture(member), field.NameOf(s, member), "")
		chip.OnTapped = func() { f.w.Select(member) }
		row[1].(*parts.IconButton).OnTapped = func() {
			s := f.w.State().Scenario
			f.w.Apply(workspace.StepName(s, owner, of), of.Link.Remove(s, owner, i))
		}
	})
	list.HideSeparators = true
	add := parts.NewWord(tr.T("+ Add"), nil)
	add.Tag.Name.Shade, add.Tag.Name.Align, add.OnNotice = look.Accent, fyne.TextAlignLeading, f.w.Hinter(of.Hint)
	add.OnTapped = func() { picker.Show(f.w, add, owner, of) }

	rowHeight := newRow().MinSize().Height + theme.Padding()
	height := func() fyne.Size { return fyne.NewSize(0, rowHeight*float32(min(len(members), mostRows))) }
	f.onShow(func(ref scenario.Ref) {
		owner, members = ref, of.Link.Chosen(f.w.Index(), ref)
		parts.SetVisible(list, len(members) > 0)
		f.scroll.Refresh()
		list.Refresh()
	})
	return parts.Framed(kit.Column(0, kit.Arrange(height, list.Resize, list), add))
}
