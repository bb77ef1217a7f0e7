package mapview

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/scenario/render"
	"gridwork/ui/internal/widgets"
)

// mostMarkers is how many castles and divisions the overview can show without their hiding the land.
const mostMarkers = 300

// Overview is the whole map in the file's colours, with a frame round what the canvas shows.
type Overview struct {
	widget.BaseWidget
	w       *workspace.Workspace
	camera  *Camera
	surface *surface
}

// NewOverview returns an overview that moves a camera when it is tapped or dragged.
func NewOverview(w *workspace.Workspace, camera *Camera) *Overview {
	o := &Overview{w: w, camera: camera}
	o.surface = newSurface(o.draw)
	o.ExtendBaseWidget(o)
	workspace.OnChange(o.surface.Refresh, w.Snapshot(), w.Layers, camera.viewport)
	return o
}

// Tapped implements [fyne.Tappable].
func (o *Overview) Tapped(event *fyne.PointEvent) {
	scale, grid := scaleOf(o.w.Canvas), o.w.State().Map
	view := render.Fit(grid, pixelAt(fyne.NewPos(o.Size().Components()), scale))
	o.camera.CenterOn(grid.Bounds().Nearest(view.CellAt(pixelAt(event.Position, scale))))
	o.w.FocusMap()
}

// Dragged implements [fyne.Draggable].
func (o *Overview) Dragged(event *fyne.DragEvent) { o.Tapped(&event.PointEvent) }

// DragEnd implements [fyne.Draggable].
func (o *Overview) DragEnd() { o.w.FocusMap() }

func (o *Overview) draw(dst *image.RGBA, renderer *render.Renderer) {
	state, scale := o.w.State(), scaleOf(o.w.Canvas)
	view := render.Fit(state.Map, dst.Rect.Size())
	layers := render.Colors
	if state.Count(scenario.KindCastle)+state.Count(scenario.KindDivision) <= mostMarkers {
		layers |= bind.Get(o.w.Layers) & (render.Castles | render.Divisions)
	}
	renderer.Draw(dst, render.Scene{
		Scenario: state.Scenario, Properties: state.Properties, Backdrop: color.RGBA(backdrop.Color()), Scale: scale,
		Layers: layers,
	}, view)

	port := bind.Get(o.camera.viewport)
	corner := func(p image.Point) image.Point {
		ratio := view.Zoom / port.Zoom
		return image.Pt(int((port.X+float64(p.X))*ratio-view.X), int((port.Y+float64(p.Y))*ratio-view.Y))
	}
	whole, line := pixelsOf(state.Map.Bounds(), view), max(1, int(scale+0.5))
	if seen := (image.Rectangle{Min: corner(image.Point{}), Max: corner(port.Size)}).Inset(-3 * line); !whole.In(seen) {
		outline(dst, seen.Intersect(dst.Rect.Inset(line)), line, color.Black, 2*line)
	}
}

// CreateRenderer implements [fyne.Widget].
func (o *Overview) CreateRenderer() fyne.WidgetRenderer {
	return widgets.NewRenderer([]fyne.CanvasObject{o.surface.Raster}, func() fyne.Size { return fyne.NewSquareSize(128) }, o.surface.Resize, o)
}
