package picker

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/scenario"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/scenarioview/field"
	"gridwork/ui/internal/scenarioview/parts"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/tr"
)

const hues, tones = 12, 6

// showColors opens a chart of colours and a slider for each component, under an anchor. Chosen
// gets the colour as a field takes it.
func showColors(w *workspace.Workspace, anchor fyne.CanvasObject, current string, chosen func(text string)) {
	var popup *widget.PopUp
	sample, entry, refusal := parts.NewThumbnail(34), parts.NewEntry(), parts.NewRefusal()
	sliders, form := [3]*widget.Slider{}, kit.Column(0)
	for i, label := range []string{tr.T("Red"), tr.T("Green"), tr.T("Blue")} {
		sliders[i] = widget.NewSlider(0, math.MaxUint8)
		sliders[i].OnChanged = func(float64) {
			entry.SetText(field.FormatColor(scenario.Color{Red: int32(sliders[0].Value), Green: int32(sliders[1].Value), Blue: int32(sliders[2].Value)}))
		}
		form.Add(container.NewBorder(nil, nil, kit.AtLeast(40, 0, kit.NewCaption(label)), nil, sliders[i]))
	}
	entry.OnChanged = func(text string) {
		if c, err := field.ParseColor(text); err == nil {
			refusal.Set(nil)
			sample.Set(parts.Picture{Ground: c.Nearest()})
			for i, component := range []int32{c.Red, c.Green, c.Blue} {
				sliders[i].Value = float64(component)
				sliders[i].Refresh()
			}
		}
	}
	take := func() {
		_, err := field.ParseColor(entry.Text)
		if refusal.Set(err); err == nil {
			popup.Hide()
			chosen(entry.Text)
		}
	}
	entry.Keys = map[fyne.KeyName]func(){fyne.KeyReturn: take, fyne.KeyEscape: func() { popup.Hide() }}
	entry.SetText(current)

	use := kit.NewButton(tr.T("Use"), nil, take)
	use.Importance = widget.HighImportance
	chart := newChart(func(c scenario.Color) { entry.SetText(field.FormatColor(c)) })
	content := kit.Inset(6, 6, kit.Column(6, chart, form, container.NewBorder(nil, nil, sample, use, entry), refusal.Container))
	popup = popUp(w.Canvas, anchor, content, content.MinSize().AddWidthHeight(8, 8), entry)
}

// chart has a column for each hue, from light to dark, and a last row of greys.
type chart struct {
	widget.BaseWidget
	picked func(scenario.Color)
}

func newChart(picked func(scenario.Color)) *chart {
	c := &chart{picked: picked}
	c.ExtendBaseWidget(c)
	return c
}

func chartColor(column, row int) scenario.Color {
	lightness, saturation := 0.8-0.135*float64(row), 0.68
	if row == tones-1 {
		lightness, saturation = 1-float64(column)/(hues-1), 0
	}
	component := func(offset int) int32 {
		k := float64((offset + column) % hues)
		return int32(math.Round(255 * (lightness - saturation*min(lightness, 1-lightness)*max(-1, min(k-3, 9-k, 1)))))
	}
	return scenario.Color{Red: component(0), Green: component(8), Blue: component(4)}
}

func (c *chart) Tapped(event *fyne.PointEvent) {
	at, size := event.Position, c.Size()
	c.picked(chartColor(min(int(at.X/size.Width*hues), hues-1), min(int(at.Y/size.Height*tones), tones-1)))
}

func (c *chart) CreateRenderer() fyne.WidgetRenderer {
	const side = 22
	raster := canvas.NewRasterWithPixels(func(x, y, width, height int) color.Color {
		return chartColor(x*hues/width, y*tones/height).Nearest()
	})
	raster.SetMinSize(fyne.NewSize(hues*side, tones*side))
	return widget.NewSimpleRenderer(raster)
}
