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
	"gridwork/ui/internal/scenarioview/field"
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
	seed    *parts.Entry
	shapes  []*parts.Chip
	crowded parts.Refusal

	job     workspace.Job[scenario.Scenario]
	shown   fileio.Scenario
	shownBy generate.Options
	picture fyne.CanvasObject
	spinner *widget.Activity
}

// Generated is the page for a generated scenario.
func Generated(window *shell.Window, changed func()) workspace.Starter {
	g := &generator{
		options: generate.DefaultOptions(), crowded: parts.NewRefusal(), spinner: widget.NewActivity(),
		job: workspace.Job[scenario.Scenario]{Window: window}, shown: fileio.NewScenario(scenario.Scenario{}),
	}
	g.options.Seed = newSeed()
	g.picture = preview(func() fileio.Scenario { return g.shown }, maprender.Castles)
	g.changed = func() {
		g.update()
		changed()
	}
	fields := g.fields()
	g.update()
	return workspace.Starter{
		Title: tr.T("Generate"), Ready: g.ready, Make: g.work,
		Content: parts.Edges{Top: kit.Inset(0, 6, fields)}.Around(container.NewStack(g.picture, container.NewCenter(g.spinner))),
		Close:   g.stop,
	}
}

func newSeed() uint64 { return rand.Uint64N(100_000) }

func (g *generator) fields() fyne.CanvasObject {
	ranged := func(label string, first, least, most int, set func(int)) fyne.CanvasObject {
		return g.typed(label, strconv.Itoa(first), func(text string) error {
			n, err := field.ParseNumber(text, least, most)
			if err == nil {
				set(n)
			}
			return err
		})
	}
	o := &g.options
	numbers := across(
		ranged(tr.T("Width"), o.Width, generate.MinSide, scenario.MaxSide, func(n int) { o.Width = n }),
		ranged(tr.T("Height"), o.Height, generate.MinSide, scenario.MaxSide, func(n int) { o.Height = n }),
		ranged(tr.T("Nations"), o.Nations, 1, generate.MaxNations(scenario.MaxSide, scenario.MaxSide), func(n int) { o.Nations = n }),
		ranged(tr.T("Seed"), int(o.Seed), 0, math.MaxInt32, func(n int) { o.Seed = uint64(n) }))
	g.seed = g.entries[len(g.entries)-1]
	g.refusals = append(g.refusals, g.crowded)

	shapes := kit.Row(2)
	for shape, name := range []string{generate.Continent: tr.T("Continent"), generate.Islands: tr.T("Islands"), generate.Inland: tr.T("Inland")} {
		g.shapes = append(g.shapes, parts.NewWord(name, func() {
			o.Shape = generate.Shape(shape)
			g.changed()
		}))
		shapes.Add(g.shapes[shape])
	}
	another := kit.NewButton(tr.T("Another"), nil, func() { g.seed.SetText(strconv.FormatUint(newSeed(), 10)) })
	return kit.Column(8, numbers, parts.Edges{Right: another}.Around(container.NewHScroll(shapes)), g.crowded.Container)
}

func (g *generator) update() {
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
		return ready(g.shown)
	}
	return func(ctx context.Context) (fileio.Scenario, error) {
		s, err := starters.Generated(ctx, options)
		return fileio.NewScenario(s), err
	}
}
