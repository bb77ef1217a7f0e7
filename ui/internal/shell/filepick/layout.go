package filepick

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// controls are the parts of a browser that change.
type controls struct {
	dialog  *widgets.Dialog
	content *fyne.Container
	crumbs  *breadcrumbs
	panel   *widgets.Panel // round the list
	list    *list
	empty   *widgets.Text
	field   *widgets.Entry
	problem widgets.ErrorLabel
}

func (b *browser) build() {
	b.crumbs, b.list, b.problem = newBreadcrumbs(b.enter), newList(b, b.canvas), widgets.NewErrorLabel()
	b.empty = widgets.NewText("", theme.Muted)
	b.empty.Shrinks, b.empty.Align = true, fyne.TextAlignCenter
	b.panel = widgets.NewCard(widgets.Inset(4, 4, container.NewStack(b.list, b.empty)))
	b.panel.Radius = 8

	b.field = widgets.NewEntry()
	b.field.PlaceHolder = tr.T("Type a name, or paste a path")
	toList := func() {
		b.canvas.Focus(b.list)
		b.list.moveTo(b.list.selected)
	}
	b.field.Keys = map[fyne.KeyName]func(){fyne.KeyDown: toList, fyne.KeyUp: toList, fyne.KeyReturn: func() {
		if b.field.Text != "" {
			b.list.highlight(noSelection) // Enter in the field means what is in it
		}
		b.dialog.Choose(widgets.Default)
	}}
	b.content = b.arrange()

	label := tr.T("Open")
	if b.request.saves() {
		label = tr.T("Save")
	}
	b.dialog = widgets.Ask(b.canvas, widgets.Question{
		Title: b.request.Title, Content: b.content, Width: 780,
		Choices: []widgets.Choice{widgets.Cancel(), {Label: label, Role: widgets.Default, Ready: b.ready, Run: b.accept, StaysOpen: true}},
	})
}

func (b *browser) focusChanged() {
	b.panel.Border = theme.Line
	if b.list.focused {
		b.panel.Border = theme.Accent
	}
	b.panel.Refresh()
}

func (b *browser) arrange() *fyne.Container {
	const gap = 8
	up := widgets.NewButton("", fynetheme.MoveUpIcon(), b.goUp)
	newFolder := widgets.NewButton(tr.T("New Folder"), fynetheme.FolderNewIcon(), b.askNewFolder)
	up.Importance, newFolder.Hidden = widget.LowImportance, !b.request.saves()
	sidebar, caption, options := placesColumn(b.enter), widgets.NewText(tr.T("Name"), theme.Muted), b.options()

	return widgets.Arrange(
		func() fyne.Size {
			line := b.field.MinSize().Height
			chrome := 2*line + 80 // the dialog's title, buttons and margins
			return fyne.NewSize(0, max(min(b.canvas.Size().Height-chrome, 13*line), 5.5*line))
		},
		func(size fyne.Size) {
			area, line := widgets.AreaOf(size), float32(math.Ceil(float64(b.field.MinSize().Height)))
			top := area.CutTop(line, gap)
			top.CutLeft(line, 0).Put(up)
			if newFolder.Visible() {
				top.CutRight(newFolder.MinSize().Width, gap).Put(newFolder)
			}
			top.Put(b.crumbs.Container)

			area.CutBottom(line, gap).Put(options)
			if b.problem.Visible() {
				b.problem.Resize(fyne.NewSize(area.Width, line)) // wrapped text knows its height only at a width
				area.CutBottom(b.problem.MinSize().Height, 2).Put(b.problem.Container)
			}
			bottom := area.CutBottom(line, gap)
			bottom.CutLeft(caption.MinSize().Width, gap).Put(caption)
			bottom.Put(b.field)

			roomy := area.Width > 520 && area.Height >= sidebar.MinSize().Height
			widgets.SetVisible(sidebar, roomy)
			if roomy {
				area.CutLeft(max(sidebar.MinSize().Width, 136), gap).Put(sidebar)
			}
			area.Put(b.panel)
		},
		up, b.crumbs.Container, newFolder, sidebar, b.panel, caption, b.field, b.problem.Container, options)
}

// options say which files the list shows.
func (b *browser) options() fyne.CanvasObject {
	var names []string
	for _, filter := range b.request.Filters {
		names = append(names, filter.Name)
	}
	kind := widgets.NewSelect(names, names[0])
	kind.OnChanged = func(string) {
		b.filter = b.request.Filters[kind.SelectedIndex()]
		b.showEntries()
		b.dialog.Changed()
	}
	hidden := widgets.NewCheck(tr.T("Hidden files"), false, func(on bool) {
		b.showHidden = on
		b.showEntries()
		b.dialog.Changed()
	})
	return widgets.Arrange(kind.MinSize, func(size fyne.Size) {
		area := widgets.AreaOf(size)
		area.CutLeft(hidden.MinSize().Width, 8).Put(hidden)
		area.CutRight(min(area.Width, 17*fynetheme.TextSize()), 0).Put(kind)
	}, hidden, kind)
}
