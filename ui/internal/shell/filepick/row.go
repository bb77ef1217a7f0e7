package filepick

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/fileio/source"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// row shows one entry of a list.
type row struct {
	widget.BaseWidget
	list  *list
	index int
	entry entry
}

func newRow(l *list) *row {
	r := &row{list: l, index: len(l.entries)}
	r.ExtendBaseWidget(r)
	return r
}

// Tapped also gets each half of a double click. Were the row to ask Fyne for those, a single one would lag.
func (r *row) Tapped(*fyne.PointEvent) { r.list.clicked(r.index) }

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	ground, icon := &canvas.Rectangle{CornerRadius: 6}, widget.NewIcon(nil)
	name, size, date := widgets.NewText("", theme.Ink), widgets.NewCaption(""), widgets.NewCaption("")
	name.Shrinks, size.Align, date.Align = true, fyne.TextAlignTrailing, fyne.TextAlignTrailing
	minSize := func() fyne.Size { return fyne.NewSize(0, name.MinSize().Height+8) }

	return widgets.NewRenderer([]fyne.CanvasObject{ground, icon, name, size, date}, minSize, func(whole fyne.Size) {
		ground.FillColor, ground.StrokeColor, ground.StrokeWidth = color.Transparent, theme.Accent.Color(), 0
		if r.index == r.list.selected {
			ground.FillColor, ground.StrokeWidth = theme.AccentTint.Color(), 1
		}
		ground.Resize(whole)

		icon.Resource = fynetheme.FileIcon()
		if r.entry.folder {
			icon.Resource = fynetheme.NewPrimaryThemedResource(fynetheme.FolderIcon())
		}
		name.Text, size.Text, date.Text = source.Printable(r.entry.name), r.entry.sizeLabel(), r.entry.modified.Format("2006-01-02 15:04")

		em, area := fynetheme.TextSize(), widgets.AreaOf(whole).Inset(8, 0)
		area.CutLeft(20, 8).Put(icon)
		wide := area.Width > 26*em
		size.Hidden, date.Hidden = !wide, !wide
		if wide {
			area.CutRight(8*em, 0).Put(date)
			area.CutRight(4*em, 4).Put(size)
		}
		area.Put(name)
	}, r)
}
