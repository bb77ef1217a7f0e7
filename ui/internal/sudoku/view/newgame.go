package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/sudoku/text"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// New asks which kind of game to start.
func (v *view) New() {
	v.makeAhead()
	var dialog *widgets.Dialog
	then := func(start func()) func() {
		return func() {
			dialog.Close()
			start()
		}
	}
	needs := [tutor.LevelCount]string{
		tr.T("Scanning is enough"), tr.T("Singles and locked digits"), tr.T("Pairs, triples and X-Wings"),
		tr.T("Wings, kites and rectangles"), tr.T("Chains"),
	}
	levels, all := widgets.Column(gap), timesRecord.Load(v.window.Store())
	for level := range tutor.LevelCount {
		t := &levelTile{level: level, needs: needs[level], tapped: then(func() { v.newGame(level) })}
		if all[level].Timed > 0 {
			t.best = tr.F("Best %s", all[level].best())
		}
		t.ExtendBaseWidget(t)
		levels.Add(t)
	}
	others := widgets.Flow(
		widgets.NewButton(tr.T("Daily"), nil, then(v.newDaily)),
		widgets.NewButton(tr.T("Built-in…"), nil, then(func() { v.askFromList(builtIn(), v.replace) })),
		widgets.NewButton(tr.T("Type In"), nil, then(v.typeIn)))
	content, width := widgets.Column(12, levels, others), float32(420)
	if c := v.window.Canvas(); c.Size().Width >= 600 && widgets.IsLow(c) {
		content, width = container.NewGridWithColumns(2, append(levels.Objects, container.NewVBox(layout.NewSpacer(), others, layout.NewSpacer()))...), 720
	}
	dialog = v.window.Ask(widgets.Question{
		Title: tr.T("New Game"), Content: content, Width: width,
		Focus: levels.Objects[bind.Get(v.options).Level].(*levelTile), Choices: []widgets.Choice{widgets.Cancel()},
	})
}

// levelTile is a button that starts a game at one level.
type levelTile struct {
	widget.BaseWidget
	level            tutor.Level
	needs, best      string
	tapped           func()
	focused, hovered bool
}

func (t *levelTile) Tapped(*fyne.PointEvent)        { t.tapped() }
func (t *levelTile) TypedRune(rune)                 {}
func (t *levelTile) FocusGained()                   { t.set(&t.focused, true) }
func (t *levelTile) FocusLost()                     { t.set(&t.focused, false) }
func (t *levelTile) MouseIn(*desktop.MouseEvent)    { t.set(&t.hovered, true) }
func (t *levelTile) MouseMoved(*desktop.MouseEvent) {}
func (t *levelTile) MouseOut()                      { t.set(&t.hovered, false) }

func (t *levelTile) set(flag *bool, value bool) {
	*flag = value
	t.Refresh()
}

func (t *levelTile) TypedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeySpace || widgets.IsEnter(event.Name):
		t.tapped()
	case event.Name == fyne.KeyUp:
		widgets.PassKey(t, &fyne.KeyEvent{Name: fyne.KeyLeft}) // on which a dialog moves its focus
	case event.Name == fyne.KeyDown:
		widgets.PassKey(t, &fyne.KeyEvent{Name: fyne.KeyRight})
	default:
		widgets.PassKey(t, event)
	}
}

func (t *levelTile) CreateRenderer() fyne.WidgetRenderer {
	const margin, barWidth, barPitch, meterWidth = 14, 4, 6, 42
	name, needs, best := widgets.NewText(text.Level(t.level), theme.Ink), widgets.NewCaption(t.needs), widgets.NewCaption(t.best)
	name.Style.Bold, needs.Shrinks = true, true
	ground, text := &canvas.Rectangle{CornerRadius: 9}, container.NewBorder(nil, nil, nil, best, widgets.Column(-1, name, needs))
	objects := []fyne.CanvasObject{ground, text}
	var bars [tutor.LevelCount]canvas.Rectangle
	for i := range bars {
		objects = append(objects, &bars[i])
	}
	return widgets.NewRenderer(objects, func() fyne.Size { return text.MinSize().AddWidthHeight(2*margin+meterWidth, 16) }, func(size fyne.Size) {
		ground.FillColor, ground.StrokeColor, ground.StrokeWidth = theme.Surface.Color(), theme.Line.Color(), 1
		if t.focused || t.hovered {
			ground.FillColor = theme.AccentTint.Color()
		}
		if t.focused {
			ground.StrokeColor, ground.StrokeWidth = theme.Accent.Color(), 2
		}
		ground.Resize(size)
		widgets.Place(text, margin+meterWidth, 8, size.Width-2*margin-meterWidth, size.Height-16)
		for i := range tutor.LevelCount {
			bars[i].FillColor, bars[i].CornerRadius = theme.Muted.Alpha(0x40), 1.5
			if i <= t.level {
				bars[i].FillColor = theme.Accent.Color()
			}
			height := 6 + 4*float32(i)
			widgets.Place(&bars[i], margin+barPitch*float32(i), float32(int(size.Height/2))+11-height, barWidth, height)
		}
	}, t)
}
