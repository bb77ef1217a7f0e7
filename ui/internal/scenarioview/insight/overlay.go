package insight

import (
	"context"
	"strconv"
	"sync"

	"fyne.io/fyne/v2"

	"gridwork/core/model"
	"gridwork/core/scenario"
	"gridwork/core/scenario/reach"
	"gridwork/ui/internal/action"
	"gridwork/ui/internal/maprender"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/tr"
)

// overlay shows a lens, and the selected division's range and its path to the pointer. While
// an edit is being analysed it keeps showing the last result, so that painting doesn't flicker.
type overlay struct {
	w      *workspace.Workspace
	legend *legend
	drawn  maprender.Overlay

	lens         lens
	territory    reach.Territory
	territoryJob workspace.Job[reach.Territory]

	division scenario.Ref // zero unless one is selected
	reach    reach.Range
	reachJob workspace.Job[reach.Range]
	paths    *paths
	pathJob  workspace.Job[path]
}

func newOverlay(window *shell.Window, w *workspace.Workspace) *overlay {
	o := &overlay{w: w}
	o.territoryJob.Window, o.reachJob.Window, o.pathJob.Window = window, window, window
	o.legend = newLegend(func() { o.look(noLens) })
	workspace.OnChange(o.findRange, w.Snapshot(), w.Selection(), w.Layers)
	workspace.OnChange(o.findTerritory, w.Snapshot())
	workspace.OnChange(o.shade, w.Records())
	workspace.OnChange(o.findPath, w.Pointer)
	return o
}

func (o *overlay) current() maprender.Overlay { return o.drawn }

func (o *overlay) actions() action.Group {
	toggle := func(l lens, label string, key fyne.KeyName) *action.Action {
		return &action.Action{
			Label: label, Keys: action.Keys(action.Bare(key)), Checked: func() bool { return o.lens == l },
			Run: func() {
				if o.lens == l {
					o.look(noLens)
				} else {
					o.look(l)
				}
			},
		}
	}
	return action.Group{
		toggle(costLens, tr.T("Movement Cost"), fyne.KeyF5), toggle(effectLens, tr.T("Terrain Effect"), fyne.KeyF6),
		toggle(ambushLens, tr.T("Ambush Cells"), fyne.KeyF7), toggle(territoryLens, tr.T("Territory"), fyne.KeyF8),
	}
}

func (o *overlay) look(through lens) {
	o.lens, o.territory = through, reach.Territory{}
	o.shade()
	o.findTerritory()
	o.territoryJob.Window.Actions().Refresh()
}

func (o *overlay) findTerritory() {
	if o.lens != territoryLens {
		o.territoryJob.Cancel()
		return
	}
	s := o.w.State().Scenario
	o.territoryJob.Start(cells(s),
		func(ctx context.Context) (reach.Territory, error) { return reach.TerritoryOf(ctx, s) },
		func(territory reach.Territory) {
			o.territory = territory
			o.shade()
		})
}

func (o *overlay) findRange() {
	s, selected := o.w.State().Scenario, o.w.Selected()
	if selected.Kind != scenario.KindDivision || !s.Has(selected) || o.w.Hidden(scenario.KindDivision) {
		selected = scenario.Ref{}
	}
	o.reachJob.Cancel()
	o.paths = nil
	if selected != o.division {
		o.division, o.reach = selected, reach.Range{}
		o.shade()
	}
	if selected.Kind == scenario.KindDivision {
		o.paths = &paths{found: sync.OnceValue(func() *reach.Paths { return reach.PathsOf(s, selected) })}
		o.reachJob.Start(0, // one turn covers few cells
			func(ctx context.Context) (reach.Range, error) { return reach.RangeOf(ctx, s, selected) },
			func(r reach.Range) {
				o.reach = r
				o.shade()
			})
	}
	o.findPath()
}

func (o *overlay) shade() {
	state := o.w.State()
	var p picture
	switch o.lens {
	case costLens:
		p = costPicture(state.Scenario)
	case effectLens:
		p = effectPicture(state.Scenario)
	case ambushLens:
		p = ambushPicture(state.Scenario)
	case territoryLens:
		p = territoryPicture(state.Scenario, o.territory)
	case noLens:
	}
	if state.Has(o.division) {
		p = p.withRange(state.Name(o.division), o.reach)
	}
	o.legend.show(p, state.Properties, o.lens != noLens)
	if p.shade == nil && o.drawn.Shading == nil {
		return
	}
	if o.drawn.Shading = nil; p.shade != nil {
		o.drawn.Shading = &maprender.Shading{At: p.shade}
	}
	o.w.Redraw()
}

// paths lets one search serve a pointer that moves: a cancelled request hands it on to the next.
type paths struct {
	sync.Mutex
	found func() *reach.Paths
}

type path struct {
	steps  []reach.Step
	exists bool
}

func (p *paths) to(ctx context.Context, goal scenario.Point) (path, error) {
	p.Lock()
	defer p.Unlock()
	steps, exists, err := p.found().To(ctx, goal)
	return path{steps, exists}, err
}

func (o *overlay) findPath() {
	pointer, paths := model.Get(o.w.Pointer), o.paths
	if paths == nil || !pointer.OnMap || model.Get(o.w.Mode).Paints() {
		o.pathJob.Cancel()
		o.showPath(nil, o.firstAt(pointer))
		return
	}
	o.pathJob.Start(0, func(ctx context.Context) (path, error) { return paths.to(ctx, pointer.Cell) }, func(p path) {
		switch {
		case !p.exists:
			o.showPath(nil, tr.T("It can't get there"))
		case len(p.steps) == 0:
			o.showPath(nil, "")
		default:
			o.showPath(p.steps, tr.N(p.steps[len(p.steps)-1].Turn, "It gets there in %d turn", "It gets there in %d turns"))
		}
	})
}

// firstAt says in words what the territory's colour says.
func (o *overlay) firstAt(pointer workspace.Pointer) string {
	nations := o.w.State().Nations
	if nation := o.territory.At(pointer.Cell); pointer.OnMap && nation >= 0 && nation < len(nations) {
		return tr.F("Here: %s", nations[nation].Name)
	}
	return ""
}

// showPath numbers the cells on which turns end.
func (o *overlay) showPath(steps []reach.Step, remark string) {
	o.legend.remark(remark)
	if len(steps) == 0 && len(o.drawn.Path) == 0 {
		return
	}
	o.drawn.Path = make([]maprender.Step, len(steps))
	for i, step := range steps {
		o.drawn.Path[i].At = step.At
		if i == len(steps)-1 {
			o.drawn.Path[i].Label = tr.N(step.Turn, "%d turn", "%d turns")
		} else if steps[i+1].Turn != step.Turn {
			o.drawn.Path[i].Label = strconv.Itoa(step.Turn)
		}
	}
	o.w.Redraw()
}
