package home

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// Row is a recent file, or autosaved work.
type Row struct {
	Icon                    fyne.Resource
	Name, Part, Place, Time string
	Open                    func()
	Discard                 func() // may be nil
}

type rowWidget struct {
	widget.BaseWidget
	row              Row
	hovered, focused bool
}

func newRowWidget(row Row) *rowWidget {
	w := &rowWidget{row: row}
	w.ExtendBaseWidget(w)
	return w
}

func (w *rowWidget) Tapped(*fyne.PointEvent)        { w.row.Open() }
func (w *rowWidget) MouseIn(*desktop.MouseEvent)    { w.hovered = true; w.Refresh() }
func (w *rowWidget) MouseMoved(*desktop.MouseEvent) {}
func (w *rowWidget) MouseOut()                      { w.hovered = false; w.Refresh() }
func (w *rowWidget) FocusGained()                   { w.focused = true; w.Refresh(); widgets.Reveal(w) }
func (w *rowWidget) FocusLost()                     { w.focused = false; w.Refresh() }
func (w *rowWidget) TypedRune(rune)                 {}

func (w *rowWidget) TypedKey(event *fyne.KeyEvent) { widgets.PressOrPass(w, event) }

func (w *rowWidget) CreateRenderer() fyne.WidgetRenderer {
	name, where := widgets.NewText(w.row.Name, theme.Ink), widgets.NewCaption(w.row.Part)
	name.Shrinks, where.Shrinks = true, true
	if w.row.Place != "" {
		where.Text += "  ·  " + w.row.Place
	}
	end := widgets.Row(6, widgets.NewCaption(w.row.Time))
	if w.row.Discard != nil {
		discard := widgets.NewButton("", fynetheme.DeleteIcon(), w.row.Discard)
		discard.Importance = widget.LowImportance
		end.Add(discard)
	}
	ground := &canvas.Rectangle{CornerRadius: 8}
	content := widgets.Inset(10, 5, container.NewBorder(nil, nil, widget.NewIcon(w.row.Icon), end, widgets.Inset(6, 0, widgets.Column(0, name, where))))
	return widgets.NewRenderer([]fyne.CanvasObject{ground, content}, content.MinSize, func(size fyne.Size) {
		switch {
		case w.focused:
			ground.FillColor = theme.AccentTint.Color()
		case w.hovered:
			ground.FillColor = theme.Background.Color()
		default:
			ground.FillColor = color.Transparent
		}
		ground.Resize(size)
		content.Resize(size)
	}, w)
}
