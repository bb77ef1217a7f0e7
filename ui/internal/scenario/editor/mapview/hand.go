package mapview

import (
	"gridwork/core/history"
	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/editor/tool"
	"gridwork/ui/internal/scenario/editor/workspace"
)

// hand holds the tool: it runs gestures and previews, and commits their outcomes to the model.
type hand struct {
	w       *workspace.Workspace
	gesture tool.Gesture     // nil unless pressed
	outcome *tool.Outcome    // to show in place of the model
	on      history.Revision // what the outcome was worked out from
	at      scenario.Point
}

func (h *hand) tool() tool.Tool {
	if clip := bind.Get(h.w.Clip); clip != nil {
		return tool.Stamp(*clip)
	}
	return bind.Get(h.w.Mode).Tool()
}

func (h *hand) start(t tool.Tool, at scenario.Point, hovering bool) tool.Gesture {
	w := h.w
	gesture := t(tool.Context{
		Scenario: w.State().Scenario, Area: bind.Get(w.Area()), Terrain: bind.Get(w.Terrain()), Nation: bind.Get(w.Nation()),
		BrushSize: bind.Get(w.BrushSize), Hidden: w.Hidden, Hovering: hovering,
	}, at)
	h.on, h.at, h.outcome = h.w.Revision(), at, new(gesture(at))
	return gesture
}

// pressed reports whether a gesture is under way. An undo in the middle of one drops it.
func (h *hand) pressed() bool { return h.gesture != nil && h.on == h.w.Revision() }

func (h *hand) press(t tool.Tool, at scenario.Point) {
	if t != nil {
		h.gesture = h.start(t, at, false)
	}
}

func (h *hand) moveTo(at scenario.Point, preview bool) {
	if h.pressed() {
		if at != h.at {
			h.at, h.outcome = at, new(h.gesture(at))
		}
		return
	}
	h.cancel()
	if t := h.tool(); t != nil && preview {
		h.start(t, at, true)
		h.outcome.Area = bind.Get(h.w.Area())
	}
}

func (h *hand) cancel() { h.gesture, h.outcome = nil, nil }

func (h *hand) release() {
	if !h.pressed() {
		return
	}
	w, outcome, at := h.w, h.outcome, h.at
	h.cancel()
	if outcome.Refusal != "" {
		w.Notify(outcome.Refusal)
		return
	}
	w.Apply(outcome.Step, outcome.Result())
	w.SetArea(outcome.Area)
	w.SetCursor(at)
	if outcome.Pick {
		w.PaintWith(outcome.Select)
	} else if outcome.Select.Kind != scenario.KindNone {
		w.Select(outcome.Select)
	}
	if bind.Get(w.Clip) != nil {
		w.SetMode(tool.Selecting)
	}
}

// shown returns what the canvas should show.
func (h *hand) shown() tool.Outcome {
	if h.outcome != nil && h.on == h.w.Revision() {
		return *h.outcome
	}
	return tool.Outcome{Scenario: h.w.State().Scenario, Area: bind.Get(h.w.Area())}
}
