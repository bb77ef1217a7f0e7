package palette

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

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
	list                *parts.List
}

func newSection(w *workspace.Workspace, kind scenario.Kind, side float32, length func() int, fill func(int, *parts.Chip)) *section {
	words := field.WordsFor(kind)
	add := parts.NewWord(tr.T("+ Add"), func() { w.AddAndName(kind) })
	add.Tag.Name.SizeName, add.OnNotice = theme.SizeNameCaptionText, w.Hinter(words.Add)
	s := &section{head: kit.Inset(0, 3, container.NewBorder(nil, nil, kit.Inset(7, 0, parts.NewHeading(words.Many)), add))}
	s.list = parts.NewList(side, length, fill)
	s.body = container.NewStack(s.list)
	s.content = parts.Edges{Top: s.head}.Around(s.body)
	return s
}

// wanted is the height at which the whole list shows.
func (s *section) wanted() float32 {
	return s.head.MinSize().Height + s.list.HeightOf(s.list.Length())
}
