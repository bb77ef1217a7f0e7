package homeview

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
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
func (w *rowWidget) FocusGained()                   { w.focused = true; w.Refresh(); kit.Reveal(w) }
func (w *rowWidget) FocusLost()                     { w.focused = false; w.Refresh() }
func (w *rowWidget) TypedRune(rune)                 {}

func (w *rowWidget) TypedKey(event *fyne.KeyEvent) { kit.PressOrPass(w, event) }

func (w *rowWidget) CreateRenderer() fyne.WidgetRenderer {
	name, where := kit.NewText(w.row.Name, look.Ink), kit.NewCaption(w.row.Part)
	name.Shrinks, where.Shrinks = true, true
	if w.row.Place != "" {
		where.Text += "  ·  " + w.row.Place
	}
	end := kit.Row(6, kit.NewCaption(w.row.Time))
	if w.row.Discard != nil {
		discard := kit.NewButton("", theme.DeleteIcon(), w.row.Discard)
		discard.Importance = widget.LowImportance
		end.Add(discard)
	}
	ground := &canvas.Rectangle{CornerRadius: 8}
	content := kit.Inset(10, 5, container.NewBorder(nil, nil, widget.NewIcon(w.row.Icon), end, kit.Inset(6, 0, kit.Column(0, name, where))))
	return kit.NewRenderer([]fyne.CanvasObject{ground, content}, content.MinSize, func(size fyne.Size) {
		switch {
		case w.focused:
			ground.FillColor = look.AccentTint.Color()
		case w.hovered:
			ground.FillColor = look.Background.Color()
		default:
			ground.FillColor = color.Transparent
		}
		ground.Resize(size)
		content.Resize(size)
	}, w)
}
