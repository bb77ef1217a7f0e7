package editor

import (
	"image/color"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/scenario/mapcanvas"
	"gridwork/ui/internal/scenario/render"
)

// newCanvas returns the editor's map, which shows the model with the tool's outcome and an overlay.
func newCanvas(w *workspace.Workspace, overlay bind.Value[render.Overlay]) *mapcanvas.Canvas {
	runner := newToolRunner(w)
	scene := bind.DeriveFunc(func() mapcanvas.Scene { return workingScene(w, runner.current(), bind.Get(overlay)) }, bind.NeverSame,
		w.Snapshot(), w.Layers, w.Cursor(), w.Area(), runner.pending, overlay)
	canvas := mapcanvas.New(w.Canvas, scene, runner)

	w.FocusMap = canvas.Focus
	w.GoTo = func(cell scenario.Point) {
		w.SetCursor(cell)
		canvas.Camera.Reveal(bind.Get(w.Cursor()))
	}
	bind.OnChange(func() { // a castle or division that was selected in a list comes into view
		if at, placed := w.State().Place(w.Selected()); placed && at == bind.Get(w.Cursor()) {
			canvas.Camera.Reveal(at)
		}
	}, w.Selection(), w.Cursor())
	return canvas
}

// newOverview returns an overview that shows only the model, so that a hovering tool doesn't redraw it.
func newOverview(w *workspace.Workspace, canvas *mapcanvas.Canvas) *mapcanvas.Overview {
	scene := bind.DeriveFunc(func() mapcanvas.Scene { return modelScene(w) }, bind.NeverSame, w.Snapshot(), w.Layers)
	return mapcanvas.NewOverview(canvas, scene)
}

func modelScene(w *workspace.Workspace) mapcanvas.Scene {
	state := w.State()
	return mapcanvas.Scene{Scene: render.Scene{Scenario: state.Scenario, Properties: state.Properties, Layers: bind.Get(w.Layers)}}
}

func workingScene(w *workspace.Workspace, p *pending, overlay render.Overlay) mapcanvas.Scene {
	scene := modelScene(w)
	scene.Cursor, scene.Overlay = new(bind.Get(w.Cursor())), overlay
	if p == nil {
		scene.Paint = outlines(bind.Get(w.Area()), scenario.Rect{})
		return scene
	}
	scene.Paint = outlines(p.Area, p.Outline)
	if p.gesture != nil {
		scene.Scenario = p.Scenario
	} else if !p.Scenario.Same(scene.Scenario) {
		scene.Preview = &p.Scenario
	}
	return scene
}

// outlines marks the selected cells, and those under the tool.
func outlines(selected, underTool scenario.Rect) func(mapcanvas.Frame) {
	return func(f mapcanvas.Frame) {
		line := f.Line()
		if !selected.Empty() {
			area := f.Pixels(selected)
			f.Fill(area, color.NRGBA{R: 0x50, G: 0x96, B: 0xFF, A: 0x38})
			f.Outline(area, 2*line, color.NRGBA{R: 0x1F, G: 0x5C, B: 0xC0, A: 0xFF}, line)
		}
		if !underTool.Empty() && underTool != selected {
			f.Outline(f.Pixels(underTool), line, color.NRGBA{A: 0xB0}, line)
		}
	}
}
