package analysis

import (
	"context"
	"strconv"
	"sync"

	"gridwork/core/scenario"
	"gridwork/core/scenario/reach"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/scenario/render"
)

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

// aim follows the pointer, or the cursor if that moved last. A finger has only the cursor.
func (o *overlay) aim(goal workspace.Pointer) {
	o.goal = goal
	if !goal.OnMap && o.kept {
		o.goal = workspace.Pointer{Cell: bind.Get(o.w.Cursor()), OnMap: true}
	}
	o.findPath()
}

func (o *overlay) findPath() {
	pointer, paths := o.goal, o.paths
	if paths == nil || !pointer.OnMap || bind.Get(o.w.Mode).Paints() {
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
	o.legend.say(remark)
	path := make([]render.Step, len(steps))
	for i, step := range steps {
		path[i].At = step.At
		if i == len(steps)-1 {
			path[i].Label = tr.N(step.Turn, "%d turn", "%d turns")
		} else if steps[i+1].Turn != step.Turn {
			path[i].Label = strconv.Itoa(step.Turn)
		}
	}
	bind.Set(o.drawn, render.Overlay{Shading: bind.Get(o.drawn).Shading, Path: path})
}
