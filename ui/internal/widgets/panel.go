package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/theme"
)

// Panel is content on a ground from the palette.
type Panel struct {
	widget.BaseWidget
	Fill, Border theme.Shade
	Radius       float32

	content fyne.CanvasObject
}

// NewCard returns a panel with round corners and a thin border.
func NewCard(content fyne.CanvasObject) *Panel {
	card := NewPanel(theme.Surface, content)
	card.Border, card.Radius = theme.Line, 12
	return card
}

// NewPanel returns a plain panel.
func NewPanel(fill theme.Shade, content fyne.CanvasObject) *Panel {
	p := &Panel{Fill: fill, Border: fill, content: content}
	p.ExtendBaseWidget(p)
	return p
}

// CreateRenderer implements [fyne.Widget].
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	ground := &canvas.Rectangle{}
	return NewRenderer([]fyne.CanvasObject{ground, p.content}, p.content.MinSize, func(size fyne.Size) {
		ground.FillColor, ground.StrokeColor, ground.CornerRadius = p.Fill.Color(), p.Border.Color(), p.Radius
		ground.StrokeWidth = 0
		if p.Border != p.Fill {
			ground.StrokeWidth = 1
		}
		ground.Resize(size)
		p.content.Resize(size)
	}, p)
}

// Wrapped implements [Wrapper].
func (p *Panel) Wrapped() fyne.CanvasObject { return p.content }
