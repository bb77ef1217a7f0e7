package analysis

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// page is a tab's scrolling content. It takes the focus itself, so that the keys scroll what has no controls.
type page struct {
	widget.BaseWidget
	scroll *container.Scroll
	ring   canvas.Rectangle
}

func newPage(content fyne.CanvasObject) *page {
	p := &page{scroll: container.NewVScroll(content)}
	p.ring.Hidden = true
	p.ExtendBaseWidget(p)
	return p
}

func (p *page) Wrapped() fyne.CanvasObject { return p.scroll }

func (p *page) TypedKey(event *fyne.KeyEvent) {
	line, screen := 3*fynetheme.TextSize(), p.Size().Height*0.9
	by, scrolls := map[fyne.KeyName]float32{fyne.KeyUp: line, fyne.KeyDown: -line, fyne.KeyPageUp: screen, fyne.KeyPageDown: -screen}[event.Name]
	if scrolls {
		p.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, by)})
	} else {
		widgets.PassKey(p, event)
	}
}

func (p *page) TypedRune(rune) {}
func (p *page) FocusGained()   { p.ring.Hidden = false; canvas.Refresh(p) }
func (p *page) FocusLost()     { p.ring.Hide() }

func (p *page) CreateRenderer() fyne.WidgetRenderer {
	return widgets.NewRenderer([]fyne.CanvasObject{p.scroll, &p.ring}, p.scroll.MinSize, func(size fyne.Size) {
		p.ring.StrokeColor, p.ring.StrokeWidth = theme.Accent.Color(), 2
		p.scroll.Resize(size)
		p.ring.Resize(size)
	}, p)
}
