package noticebar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// Progress shows that work is going on.
type Progress struct {
	bar      *Bar
	entry    *entry
	spinners []*widget.Activity
	gauges   []*widget.ProgressBar
}

// ShowProgress shows a label until End is called, with a Cancel button unless cancel is nil.
func (b *Bar) ShowProgress(label string, cancel func()) *Progress {
	p := &Progress{bar: b}
	text := widgets.NewText(label, theme.Ink)
	text.Shrinks = true
	p.entry = &entry{
		chip:  p.line(widgets.NewText(label, theme.Ink), cancel),
		strip: newStrip(theme.Accent, p.line(text, cancel)),
	}
	b.add(p.entry)
	return p
}

func (p *Progress) line(label *widgets.Text, cancel func()) fyne.CanvasObject {
	spinner, gauge := widget.NewActivity(), widget.NewProgressBar()
	spinner.Start()
	gauge.TextFormatter = func() string { return "" } // Fyne's own has too little contrast
	gauge.Hide()
	p.spinners, p.gauges = append(p.spinners, spinner), append(p.gauges, gauge)
	end := widgets.Row(8, container.NewCenter(container.NewGridWrap(fyne.NewSize(96, 8), gauge)))
	if cancel != nil {
		end.Add(widgets.NewButton(tr.T("Cancel"), nil, cancel))
	}
	return container.NewBorder(nil, nil, container.NewCenter(spinner), end, widgets.Inset(6, 8, label))
}

// Set shows how much is done, from 0 to 1.
func (p *Progress) Set(done float64) {
	first := p.gauges[0].Hidden
	for _, gauge := range p.gauges {
		gauge.Show()
		gauge.SetValue(done)
	}
	if first {
		p.entry.chip.Refresh()
		p.entry.strip.Refresh()
		p.bar.update()
	}
}

// End takes the progress away.
func (p *Progress) End() {
	for _, spinner := range p.spinners {
		spinner.Stop()
	}
	p.bar.remove(p.entry)
}
