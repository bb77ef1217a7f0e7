// Package mapview holds the map canvas and the overview map.
package mapview

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/scenario/render"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

var backdrop = theme.Shade{Light: 0xDEDDD7, Dark: 0x0F1116}

// Map is the canvas. It is bound to the model's snapshot, and shows the tool's outcome over it.
type Map struct {
	widget.BaseWidget
	Camera  *Camera
	Overlay func() render.Overlay // may be nil

	// Modifiers tells which of Shift and Ctrl are held. The test driver has no way to, so tests replace it.
	Modifiers func() fyne.KeyModifier

	w       *workspace.Workspace
	hand    hand
	surface *surface
	ghost   ghost

	dragEnd                                widgets.DragEndFilter
	panning, spaceHeld, keyDriven, focused bool
	last                                   fyne.Position // of the pointer
}

// New returns a canvas that shows the whole map.
func New(w *workspace.Workspace) *Map {
	m := &Map{w: w, hand: hand{w: w}, Camera: newCamera(w), Modifiers: widgets.Modifiers}
	m.surface = newSurface(m.draw)
	m.ExtendBaseWidget(m)
	w.Redraw, w.FocusMap = m.Redraw, func() { widgets.Focus(w.Canvas, m) }
	w.GoTo = func(cell scenario.Point) {
		w.SetCursor(cell)
		m.Camera.reveal(bind.Get(w.Cursor()))
	}
	workspace.OnChange(m.preview, w.Snapshot(), w.Mode, w.Clip, w.BrushSize, w.Terrain(), w.Nation(), w.Area())
	workspace.OnChange(m.Redraw, w.Layers, w.Cursor(), m.Camera.viewport)
	workspace.OnChange(m.showSelected, w.Selection(), w.Cursor())
	return m
}

// Redraw draws the map again at the next frame.
func (m *Map) Redraw() { m.surface.Refresh() }

// showSelected brings into view a castle or division that was selected in a list.
func (m *Map) showSelected() {
	if at, placed := m.w.State().Place(m.w.Selected()); placed && at == bind.Get(m.w.Cursor()) {
		m.Camera.reveal(at)
	}
}

// point moves the pointer to a cell, which goes on with a gesture or previews one.
func (m *Map) point(cell scenario.Point) {
	pointer := workspace.Pointer{Cell: cell, OnMap: m.w.State().Map.Contains(cell)}
	if pointer != bind.Get(m.w.Pointer) {
		bind.Set(m.w.Pointer, pointer)
		m.preview()
	}
}

func (m *Map) preview() {
	pointer := bind.Get(m.w.Pointer)
	m.hand.moveTo(pointer.Cell, pointer.OnMap && !m.panning && !m.spaceHeld)
	m.Redraw()
}

func (m *Map) draw(dst *image.RGBA, renderer *render.Renderer) {
	state, shown, view := m.w.State(), m.hand.shown(), m.Camera.View()
	scene := render.Scene{
		Scenario: shown.Scenario, Properties: state.Properties, Layers: bind.Get(m.w.Layers),
		Cursor: new(bind.Get(m.w.Cursor())), Backdrop: color.RGBA(backdrop.Color()), Scale: m.Camera.scale,
	}
	if m.Overlay != nil {
		scene.Overlay = m.Overlay()
	}
	if m.hand.pressed() || shown.Scenario.Same(state.Scenario) {
		renderer.Draw(dst, scene, view)
	} else {
		m.ghost.draw(dst.Rect, scene, view)
		scene.Scenario = state.Scenario
		renderer.Draw(dst, scene, view)
		m.ghost.blendOver(dst)
	}

	line := max(1, int(m.Camera.scale+0.5))
	if !shown.Area.Empty() {
		area := pixelsOf(shown.Area, view)
		paint(dst, area, color.NRGBA{R: 0x50, G: 0x96, B: 0xFF, A: 0x38})
		outline(dst, area, 2*line, color.NRGBA{R: 0x1F, G: 0x5C, B: 0xC0, A: 0xFF}, line)
	}
	if !shown.Outline.Empty() && shown.Outline != shown.Area {
		outline(dst, pixelsOf(shown.Outline, view), line, color.NRGBA{A: 0xB0}, line)
	}
}

// CreateRenderer implements [fyne.Widget].
func (m *Map) CreateRenderer() fyne.WidgetRenderer {
	ring := &canvas.Rectangle{}
	return widgets.NewRenderer([]fyne.CanvasObject{m.surface.Raster, ring},
		func() fyne.Size { return fyne.NewSquareSize(120) },
		func(size fyne.Size) {
			m.Camera.resize(size)
			m.surface.Resize(size)
			ring.StrokeColor, ring.StrokeWidth, ring.Hidden = theme.Accent.Alpha(0xA0), 1, !m.focused
			ring.Resize(size)
		}, m)
}
