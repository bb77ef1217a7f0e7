package analysis

import (
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"

	"gridwork/core/campaign"
	"gridwork/core/campaign/computer"
	"gridwork/core/scenario"
	"gridwork/core/scenario/reach"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

const mostNationsCompared = 32

// standing is what a nation starts with.
type standing struct {
	reach.Standing
	strength int64
	playable bool // or else there is no strength
}

func standingsOf(ctx context.Context, s scenario.Scenario) ([]standing, error) {
	holdings, err := reach.Balance(ctx, s)
	if err != nil {
		return nil, err
	}
	standings := make([]standing, len(holdings))
	for i := range holdings {
		standings[i].Standing = holdings[i]
	}
	if game, obstacles := campaign.New(s); obstacles == nil {
		for i, strength := range computer.Strengths(game) {
			standings[i].strength, standings[i].playable = strength, true
		}
	}
	return standings, nil
}

// balance compares the nations in bars. It works only while it is shown.
type balance struct {
	w       *workspace.Workspace
	content fyne.CanvasObject
	charts  *fyne.Container
	shown   bool

	toPlaytest func()

	job       workspace.Job[[]standing]
	nations   []scenario.Nation
	standings []standing
}

func newBalance(window *shell.Window, w *workspace.Workspace, toPlaytest func()) *balance {
	b := &balance{w: w, toPlaytest: toPlaytest, charts: widgets.Column(14)}
	b.job.Window, b.content = window, newPage(widgets.Inset(14, 10, b.charts))
	bind.OnChange(b.update, w.Snapshot())
	return b
}

func (b *balance) setShown(shown bool) {
	b.shown = shown
	b.update()
}

func (b *balance) update() {
	if !b.shown {
		b.job.Cancel()
		return
	}
	s := b.w.State().Scenario
	b.job.Start(cells(s),
		func(ctx context.Context) ([]standing, error) { return standingsOf(ctx, s) },
		func(standings []standing) { b.show(s.Nations, standings) })
}

type measure struct {
	title    string
	of       func(standing) int64
	mayNever bool
}

func measures() []measure {
	return []measure{
		{title: tr.T("Castles"), of: func(s standing) int64 { return s.Castles }},
		{title: tr.T("Soldiers"), of: func(s standing) int64 { return s.Soldiers }},
		{title: tr.T("Stores of food and money"), of: func(s standing) int64 { return s.Stores }},
		{title: tr.T("Production"), of: func(s standing) int64 { return s.Production }},
		{title: tr.T("Generals"), of: func(s standing) int64 { return s.Generals }},
		{title: tr.T("Turns to first contact"), of: func(s standing) int64 { return s.TurnsToContact }, mayNever: true},
	}
}

func (b *balance) show(nations []scenario.Nation, standings []standing) {
	sameLook := func(a, b scenario.Nation) bool { return a.Name == b.Name && a.Color == b.Color }
	if len(b.charts.Objects) > 0 && slices.Equal(standings, b.standings) && slices.EqualFunc(nations, b.nations, sameLook) {
		return
	}
	b.nations, b.standings, b.charts.Objects = nations, standings, nil
	if len(nations) == 0 {
		b.charts.Objects = append(b.charts.Objects, aside(tr.T("Add nations to see how they compare.")))
	} else {
		b.charts.Objects = append(b.charts.Objects, b.strength())
		for _, m := range measures() {
			b.charts.Objects = append(b.charts.Objects, b.chart(m))
		}
	}
	if len(nations) > mostNationsCompared {
		b.charts.Objects = append(b.charts.Objects, aside(tr.F("Only the first %d nations are shown.", mostNationsCompared)))
	}
	b.content.Refresh()
}

// strength comes first, and leads on to what it can't tell.
func (b *balance) strength() fyne.CanvasObject {
	title := tr.T("Fighting strength")
	if !b.standings[0].playable {
		return widgets.Column(3, widgets.NewHeading(title), aside(tr.T("It is measured once the scenario can be played.")),
			button(tr.T("See what prevents play"), b.toPlaytest))
	}
	explanation := widgets.NewParagraph(tr.T("Soldiers, training, troop types and generals together. Ground and position show only in play."))
	explanation.SizeName = fynetheme.SizeNameCaptionText
	return widgets.Column(4, b.chart(measure{title: title, of: func(s standing) int64 { return s.strength }}),
		widgets.Flush(explanation), button(tr.T("Play-test it"), b.toPlaytest))
}

func (b *balance) chart(m measure) fyne.CanvasObject {
	standings, most := b.standings[:min(len(b.standings), mostNationsCompared)], int64(1)
	for _, s := range standings {
		most = max(most, m.of(s))
	}
	chart := widgets.Column(3, widgets.NewHeading(m.title))
	for i, s := range standings {
		value := m.of(s)
		text := strconv.FormatInt(value, 10)
		if m.mayNever && value == reach.Never {
			text = tr.T("never")
		}
		chart.Objects = append(chart.Objects, bar(b.nations[i], text, float32(max(value, 0))/float32(most)))
	}
	return chart
}

func bar(nation scenario.Nation, value string, share float32) fyne.CanvasObject {
	name, number := widgets.NewText(nation.Name, theme.Ink), widgets.NewText(value, theme.Ink)
	name.SizeName, number.SizeName = fynetheme.SizeNameCaptionText, fynetheme.SizeNameCaptionText
	name.Shrinks, number.Align = true, fyne.TextAlignTrailing
	track, filled := &canvas.Rectangle{CornerRadius: 3}, &canvas.Rectangle{CornerRadius: 3, FillColor: nation.Color.Nearest(), StrokeWidth: 1}
	return widgets.Arrange(func() fyne.Size { return fyne.NewSize(0, number.MinSize().Height) }, func(size fyne.Size) {
		const gap = 6
		nameWidth, numberWidth := float32(int(size.Width*0.26)), max(float32(int(size.Width*0.2)), number.MinSize().Width)
		length, thickness := size.Width-nameWidth-numberWidth-2*gap, float32(int(size.Height*0.7))
		top := float32(int(size.Height-thickness) / 2)
		track.FillColor, filled.StrokeColor, filled.Hidden = theme.Sunken.Color(), theme.Ink.Alpha(0x50), share == 0
		widgets.Place(name, 0, 0, nameWidth, size.Height)
		widgets.Place(track, nameWidth+gap, top, length, thickness)
		widgets.Place(filled, nameWidth+gap, top, max(length*share, 3), thickness)
		widgets.Place(number, size.Width-numberWidth, 0, numberWidth, size.Height)
	}, name, track, filled, number)
}
