package view

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/battleship"
	"gridwork/core/battleship/coach"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

var bestShade = theme.Shade{Light: 0xBFC6D2, Dark: 0x4E586B}

// chart has a column for each shot of a review: its chance in front of the best one, over a dot if it hit.
type chart struct {
	widget.BaseWidget
	steps   []coach.Step
	current int
	onPick  func(step int)

	columns []*chartColumn
	layer   *fyne.Container
	lit     canvas.Rectangle
	rules   [3]canvas.Rectangle
	scale   [3]*widgets.Text
}

type chartColumn struct {
	best, chance canvas.Rectangle
	hit          canvas.Circle
}

func newChart(onPick func(step int)) *chart {
	c := &chart{onPick: onPick, layer: container.NewWithoutLayout()}
	for i := range c.scale {
		c.scale[i] = widgets.NewCaption(fmt.Sprintf("%d%%", 50*i))
		c.scale[i].Align = fyne.TextAlignTrailing
	}
	c.ExtendBaseWidget(c)
	return c
}

func (c *chart) set(steps []coach.Step, current int) {
	c.steps, c.current, c.layer.Objects = steps, current, nil
	for i := range steps {
		if i == len(c.columns) {
			c.columns = append(c.columns, &chartColumn{})
		}
		c.layer.Objects = append(c.layer.Objects, &c.columns[i].best, &c.columns[i].chance, &c.columns[i].hit)
	}
	c.Refresh()
}

// across returns where the columns start, and the width of one.
func (c *chart) across() (left, pitch float32) {
	left = c.scale[2].MinSize().Width + 6
	return left, (c.Size().Width - left) / float32(max(len(c.steps), 1))
}

func (c *chart) pick(at fyne.Position) {
	left, pitch := c.across()
	c.onPick(int((at.X - left) / pitch))
}

func (c *chart) Tapped(event *fyne.PointEvent) { c.pick(event.Position) }
func (c *chart) Dragged(event *fyne.DragEvent) { c.pick(event.Position) }
func (c *chart) DragEnd()                      {}

func (c *chart) CreateRenderer() fyne.WidgetRenderer {
	objects := []fyne.CanvasObject{&c.lit}
	for i := range c.rules {
		objects = append(objects, &c.rules[i], c.scale[i])
	}
	return widgets.NewRenderer(append(objects, c.layer), func() fyne.Size { return fyne.NewSize(120, 40) }, c.update, c)
}

func (c *chart) update(size fyne.Size) {
	const top, foot = 8, 14
	left, pitch := c.across()
	floor := size.Height - foot
	level := func(chance float64) float32 { return float32(int(floor - float32(chance)*(floor-top))) }
	for i := range c.rules {
		y := level(float64(i) / 2)
		c.rules[i].FillColor = theme.Line.Color()
		widgets.Place(&c.rules[i], left, y, size.Width-left, 1)
		widgets.Place(c.scale[i], 0, y-8, left-6, 16)
	}
	c.layer.Resize(size)
	c.lit.FillColor, c.lit.StrokeColor, c.lit.StrokeWidth, c.lit.CornerRadius = theme.AccentTint.Color(), theme.Accent.Color(), 1, 3
	widgets.Place(&c.lit, left+float32(c.current)*pitch-2, 0, pitch+4, size.Height)
	for i, step := range c.steps {
		column, width := c.columns[i], max(1, float32(int(pitch*0.75)))
		x := float32(int(left + float32(i)*pitch + (pitch-width)/2 + 0.5))
		column.best.FillColor, column.chance.FillColor, column.hit.FillColor = bestShade.Color(), theme.Accent.Color(), theme.Danger.Color()
		widgets.Place(&column.best, x, level(step.BestChance), width, floor-level(step.BestChance))
		widgets.Place(&column.chance, x, level(step.Chance), width, floor-level(step.Chance))
		dot := max(3, min(width, 7))
		column.hit.Hidden = step.Shot.Result == battleship.Miss
		widgets.Place(&column.hit, x+(width-dot)/2, floor+(foot-dot)/2, dot, dot)
	}
}

func chartLegend() fyne.CanvasObject {
	entry := func(shade theme.Shade, width, height, radius float32, label string) fyne.CanvasObject {
		swatch := widgets.NewPanel(shade, widgets.AtLeast(width, height, container.NewWithoutLayout()))
		swatch.Radius = radius
		return widgets.Row(5, container.NewCenter(swatch), widgets.NewCaption(label))
	}
	return widgets.Row(14,
		entry(theme.Accent, 8, 8, 0, tr.T("The shot's chance")), entry(bestShade, 8, 14, 0, tr.T("The best")), entry(theme.Danger, 7, 7, 3.5, tr.T("Hit")))
}
