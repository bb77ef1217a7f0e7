package picker

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/field"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/widgets"
)

// showColors opens a chart of colours and a slider for each component, under an anchor. Chosen
// gets the colour as a field takes it.
func showColors(w *workspace.Workspace, anchor fyne.CanvasObject, current string, chosen func(text string)) {
	var popup *widget.PopUp
	sample, entry, refusal := widgets.NewThumbnail(34), widgets.NewEntry(), widgets.NewErrorLabel()
	sliders, form := [3]*widgets.Slider{}, widgets.Column(0)
	for i, label := range []string{tr.T("Red"), tr.T("Green"), tr.T("Blue")} {
		sliders[i] = widgets.NewSlider(0, math.MaxUint8, 1)
		sliders[i].OnChanged = func(float64) {
			entry.SetText(field.FormatColor(scenario.Color{Red: int32(sliders[0].Value), Green: int32(sliders[1].Value), Blue: int32(sliders[2].Value)}))
		}
		form.Add(container.NewBorder(nil, nil, widgets.AtLeast(3*theme.TextSize(), 0, widgets.NewCaption(label)), nil, sliders[i]))
	}
	entry.OnChanged = func(text string) {
		if c, err := field.ParseColor(text); err == nil {
			refusal.Set(nil)
			sample.Set(widgets.Picture{Ground: c.Nearest()})
			for i, component := range []int32{c.Red, c.Green, c.Blue} {
				sliders[i].Value = float64(component)
				sliders[i].Refresh()
			}
		}
	}
	take := func() {
		_, err := field.ParseColor(entry.Text)
		refusal.Set(err)
		if err == nil {
			popup.Hide()
			chosen(entry.Text)
		}
	}
	entry.Keys = map[fyne.KeyName]func(){fyne.KeyReturn: take, fyne.KeyEscape: func() { popup.Hide() }}
	entry.SetText(current)

	use := widgets.NewButton(tr.T("Use"), nil, take)
	use.Importance = widget.HighImportance
	chart := newChart(func(c scenario.Color) { entry.SetText(field.FormatColor(c)) })
	form.Add(widgets.Inset(0, 3, container.NewBorder(nil, nil, sample, use, entry)))
	form.Add(refusal.Container)
	content := widgets.Inset(6, 4, widgets.Column(6, chart, form))
	if widgets.IsLow(w.Canvas) {
		content = widgets.Inset(6, 4, container.NewGridWithColumns(2, chart, form))
	}
	popup = popUp(w.Canvas, anchor, content, content.MinSize().AddWidthHeight(8, 8), entry)
}

// chart has a column for each hue, from light to dark, and a last row of greys.
type chart struct {
	widget.BaseWidget
	picked      func(scenario.Color)
	hues, tones int
	side        float32 // of a square
}

func newChart(picked func(scenario.Color)) *chart {
	c := &chart{picked: picked, hues: 12, tones: 6, side: 22}
	if fyne.CurrentDevice().IsMobile() {
		c.hues, c.tones, c.side = 6, 4, widgets.TouchSize
	}
	c.ExtendBaseWidget(c)
	return c
}

func (c *chart) color(column, row int) scenario.Color {
	lightness, saturation := 0.8-0.54*float64(row)/float64(c.tones-2), 0.68
	if row == c.tones-1 {
		lightness, saturation = 1-float64(column)/float64(c.hues-1), 0
	}
	component := func(offset int) int32 {
		k := float64((offset + column*12/c.hues) % 12) // twelfths of the colour wheel
		return int32(math.Round(255 * (lightness - saturation*min(lightness, 1-lightness)*max(-1, min(k-3, 9-k, 1)))))
	}
	return scenario.Color{Red: component(0), Green: component(8), Blue: component(4)}
}

func (c *chart) Tapped(event *fyne.PointEvent) {
	at, size := event.Position, c.Size()
	c.picked(c.color(min(int(at.X/size.Width*float32(c.hues)), c.hues-1), min(int(at.Y/size.Height*float32(c.tones)), c.tones-1)))
}

func (c *chart) CreateRenderer() fyne.WidgetRenderer {
	raster := canvas.NewRasterWithPixels(func(x, y, width, height int) color.Color {
		return c.color(x*c.hues/width, y*c.tones/height).Nearest()
	})
	raster.SetMinSize(fyne.NewSize(float32(c.hues)*c.side, float32(c.tones)*c.side))
	return widget.NewSimpleRenderer(raster)
}
