package dialogs

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/scenario"
	"gridwork/core/scenario/generate"
	"gridwork/fileio"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/maprender"
	"gridwork/ui/internal/scenarioview/parts"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/starters"
	"gridwork/ui/internal/tr"
)

// generator is the page that makes a scenario from a seed. Its preview is the scenario itself.
type generator struct {
	form
	options generate.Options
	seed    int
	shapes  []*parts.Chip
	crowded parts.Refusal

	job     workspace.Job[scenario.Scenario]
	shown   fileio.Scenario
	shownBy generate.Options
	picture fyne.CanvasObject
	spinner *widget.Activity
}

func newGenerator(window *shell.Window, changed func()) *generator {
	g := &generator{
		options: generate.DefaultOptions(), seed: newSeed(), crowded: parts.NewRefusal(), spinner: widget.NewActivity(),
		job: workspace.Job[scenario.Scenario]{Window: window}, shown: fileio.NewScenario(scenario.Scenario{}),
	}
	g.picture = preview(func() fileio.Scenario { return g.shown }, maprender.Castles)
	g.changed = func() {
		g.update()
		changed()
	}
	return g
}

func (g *generator) page() starter {
	fields := g.fields()
	g.update()
	return starter{
		title: tr.T("Generate"), fields: fields, picture: container.NewStack(g.picture, container.NewCenter(g.spinner)),
		ready: g.ready, work: g.work,
	}
}

func newSeed() int { return rand.IntN(100_000) }

func (g *generator) fields() fyne.CanvasObject {
	o := &g.options
	numbers := across(
		g.number(tr.T("Width"), &o.Width, generate.MinSide, scenario.MaxSide),
		g.number(tr.T("Height"), &o.Height, generate.MinSide, scenario.MaxSide),
		g.number(tr.T("Nations"), &o.Nations, 1, generate.MaxNations(scenario.MaxSide, scenario.MaxSide)),
		g.number(tr.T("Seed"), &g.seed, 0, math.MaxInt32))
	seedEntry := g.entries[len(g.entries)-1]
	g.refusals = append(g.refusals, g.crowded)

	shapes := kit.Row(2)
	for shape, name := range []string{generate.Continent: tr.T("Continent"), generate.Islands: tr.T("Islands"), generate.Inland: tr.T("Inland")} {
		g.shapes = append(g.shapes, parts.NewWord(name, func() {
			o.Shape = generate.Shape(shape)
			g.changed()
		}))
		shapes.Add(g.shapes[shape])
	}
	another := kit.NewButton(tr.T("Another"), nil, func() { seedEntry.SetText(strconv.Itoa(newSeed())) })
	return kit.Column(8, numbers, parts.Edges{Right: another}.Around(container.NewHScroll(shapes)), g.crowded.Container)
}

func (g *generator) update() {
	g.options.Seed = uint64(g.seed)
	for shape, chip := range g.shapes {
		chip.SetLit(generate.Shape(shape) == g.options.Shape)
	}
	var crowded error
	if errors.Is(g.options.Check(), generate.ErrNations) {
		crowded = errors.New(tr.N(generate.MaxNations(g.options.Width, g.options.Height),
			"A map of this size has room for %d nation.", "A map of this size has room for %d nations."))
	}
	g.crowded.Set(crowded)
	g.stop()
	if !g.ready() || g.options == g.shownBy {
		return
	}
	options := g.options
	g.spinner.Show()
	g.spinner.Start()
	g.job.Start(options.Width*options.Height,
		func(ctx context.Context) (scenario.Scenario, error) { return starters.Generated(ctx, options) },
		func(s scenario.Scenario) {
			g.stop()
			g.shown, g.shownBy = fileio.NewScenario(s), options
			g.picture.Refresh()
		})
}

func (g *generator) stop() {
	g.job.Cancel()
	g.spinner.Stop()
	g.spinner.Hide()
}

func (g *generator) work() Work {
	options := g.options
	if options == g.shownBy {
		return done(g.shown)
	}
	return func(ctx context.Context) (fileio.Scenario, error) {
		s, err := starters.Generated(ctx, options)
		return fileio.NewScenario(s), err
	}
}
