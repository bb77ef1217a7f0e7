package palette

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/scenario"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/scenarioview/field"
	"gridwork/ui/internal/scenarioview/parts"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/tr"
)

// section is a heading, a button that adds a record, and a list.
type section struct {
	content, head, body *fyne.Container
	list                *chipList
}

func newSection(w *workspace.Workspace, kind scenario.Kind, side float32, length func() int, fill func(int, *parts.Chip)) *section {
	words := field.WordsFor(kind)
	add := parts.NewWord(tr.T("+ Add"), func() { w.AddAndName(kind) })
	add.Tag.Name.SizeName, add.OnNotice = theme.SizeNameCaptionText, w.Hinter(words.Add)
	s := &section{head: kit.Inset(0, 3, container.NewBorder(nil, nil, kit.Inset(7, 0, parts.NewHeading(words.Many)), add))}
	s.list = &chipList{}
	s.list.Length, s.list.HideSeparators = length, true
	s.list.CreateItem = func() fyne.CanvasObject { return parts.NewChip(side, nil) }
	s.list.UpdateItem = func(i widget.ListItemID, item fyne.CanvasObject) { fill(i, item.(*parts.Chip)) }
	s.list.ExtendBaseWidget(s.list)
	s.body = container.NewStack(s.list)
	s.content = parts.Edges{Top: s.head}.Around(s.body)
	return s
}

// wanted is the height at which the whole list shows.
func (s *section) wanted() float32 {
	return s.head.MinSize().Height + (s.list.MinSize().Height+theme.Padding())*float32(s.list.Length())
}

// noTabStop keeps the focus off a list, which would swallow the tools' keys. Its chips take it instead.
type noTabStop struct{}

func (noTabStop) Disabled() bool { return true }
func (noTabStop) Disable()       {}
func (noTabStop) Enable()        {}

type chipList struct {
	widget.List
	noTabStop
}

type chipGrid struct {
	widget.GridWrap
	noTabStop
}
