package analysis

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strconv"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/fileio"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/scenario/obstacles"
	"gridwork/ui/internal/scenario/playtest"
	"gridwork/ui/internal/scenario/text"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/widgets"
)

// playtestSeed is always the same, so that only an edit changes the figures.
const playtestSeed = 1

var (
	playtestLevels = []campaign.Player{campaign.Novice, campaign.Veteran, campaign.Strategist}
	playtestSizes  = []int{20, 100, 400, 1000}
)

// playtestPanel lets the computer play the scenario, and shows what came of it.
type playtestPanel struct {
	window  *shell.Window
	w       *workspace.Workspace
	overlay *overlay
	editor  obstacles.Editor

	content      *page
	level, games *widgets.Select
	outdated     *widgets.Paragraph
	outcome      *fyne.Container

	cancel func()
	tested *scenario.Scenario // what the outcome is of; nil while there is none
}

func newPlaytestPanel(window *shell.Window, w *workspace.Workspace, o *overlay, editor obstacles.Editor) *playtestPanel {
	p := &playtestPanel{window: window, w: w, overlay: o, editor: editor, outcome: container.NewStack(), cancel: func() {}}
	var levels, sizes []string
	for _, level := range playtestLevels {
		levels = append(levels, text.Level(level))
	}
	for _, size := range playtestSizes {
		sizes = append(sizes, strconv.Itoa(size))
	}
	p.level, p.games = widgets.NewSelect(levels, levels[1]), widgets.NewSelect(sizes, sizes[1])
	start := widgets.NewButton(tr.T("Run Play-test"), fynetheme.MediaFastForwardIcon(), p.run)
	start.Importance = widget.HighImportance
	p.outdated = widgets.NewParagraph(tr.T("The scenario has changed since this play-test."))
	p.outdated.Importance, p.outdated.TextStyle.Bold = widget.WarningImportance, true

	choices := container.NewGridWithColumns(2, widgets.Labelled(tr.T("Level"), p.level), widgets.Labelled(tr.T("Games"), p.games))
	p.content = newPage(widgets.Inset(14, 10, widgets.Column(10, choices, start, widgets.Flush(p.outdated), p.outcome)))
	bind.OnChange(p.checkOutdated, w.Snapshot())
	p.reset()
	return p
}

func (p *playtestPanel) reset() {
	p.overlay.setReport(nil)
	p.show(nil, aside(tr.T("The computer plays every nation, many times over. You see who wins and where the fighting is, and can watch any of the games.")))
}

func (p *playtestPanel) show(tested *scenario.Scenario, outcome fyne.CanvasObject) {
	p.tested, p.outcome.Objects = tested, []fyne.CanvasObject{outcome}
	p.checkOutdated()
	p.content.Refresh()
}

func (p *playtestPanel) checkOutdated() {
	changed := widgets.SetVisible(p.outdated, p.tested != nil && !p.tested.Same(p.w.State().Scenario))
	if changed {
		p.content.Refresh()
	}
}

func (p *playtestPanel) run() {
	state := p.w.State()
	options := playtest.Options{
		Games: playtestSizes[p.games.SelectedIndex()], Seed: playtestSeed, Jobs: runtime.GOMAXPROCS(0),
		Levels: slices.Repeat([]campaign.Player{playtestLevels[p.level.SelectedIndex()]}, len(state.Nations)),
	}
	p.cancel()
	p.cancel = shell.Run(p.window, shell.Task[playtest.Report]{
		Label: tr.T("Play-testing…"),
		Work: func(ctx context.Context, report func(float64)) (playtest.Report, error) {
			opening, err := campaign.New(state.Scenario)
			if err != nil {
				return playtest.Report{}, err
			}
			var played atomic.Int64
			return playtest.Run(ctx, opening, options, func() { report(float64(played.Add(1)) / float64(options.Games)) })
		},
		Done: func(report playtest.Report, err error) {
			if found, blocked := errors.AsType[campaign.Obstacles](err); blocked {
				p.showObstacles(state.Scenario, found)
			} else {
				p.showReport(&report, state.Properties)
			}
		},
	})
}

func (p *playtestPanel) showObstacles(s scenario.Scenario, found campaign.Obstacles) {
	visit := func(o campaign.Obstacle) {
		if p.w.State().SameRecords(s) {
			p.editor.ShowObstacle(o)
		} else {
			p.run() // the list may name records that have moved
		}
	}
	p.overlay.setReport(nil)
	p.show(&s, widgets.Column(8, strong(tr.T("This scenario can't be played yet")), obstacles.List(s, found, visit)))
}

func (p *playtestPanel) showReport(report *playtest.Report, properties scenario.Properties) {
	watch := func(g playtest.Game) {
		p.window.OpenDocument(fileio.Campaign{Game: report.Start(g), Properties: properties, Players: report.Levels, Seed: g.Seed})
	}
	p.overlay.setReport(report)
	p.show(new(report.Opening.Scenario()), results{report, p.w, p.overlay, p.content, watch}.content())
}
