package mapcanvas_test

import (
	"fmt"
	"image/color"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/data/binding"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/mapcanvas"
	"gridwork/ui/internal/scenario/render"
)

// recorder is a handler that notes all but hovering.
type recorder struct {
	drag    mapcanvas.DragMode
	calls   []string
	pointer mapcanvas.Pointer
	cursor  scenario.Point
}

func (r *recorder) note(what string, at scenario.Point) {
	r.calls = append(r.calls, fmt.Sprintf("%s %d,%d", what, at.X, at.Y))
}

func (r *recorder) Mode() mapcanvas.Mode             { return mapcanvas.Mode{Drag: r.drag} }
func (r *recorder) Hover(p mapcanvas.Pointer)        { r.pointer = p }
func (r *recorder) Press(at scenario.Point)          { r.note("press", at) }
func (r *recorder) Drag(at scenario.Point)           { r.note("drag", at) }
func (r *recorder) Release(at scenario.Point)        { r.note("release", at) }
func (r *recorder) SecondaryClick(at scenario.Point) { r.note("secondary", at) }
func (r *recorder) Cursor() scenario.Point           { return r.cursor }
func (r *recorder) SetCursor(at scenario.Point)      { r.cursor = at }

func (r *recorder) Cancel() bool {
	r.calls = append(r.calls, "cancel")
	return false
}

type fixture struct {
	*mapcanvas.Canvas
	t       *testing.T
	window  fyne.Window
	scene   binding.Item[mapcanvas.Scene]
	handler *recorder
}

func blank(width, height int) mapcanvas.Scene {
	return mapcanvas.Scene{Scene: render.Scene{Scenario: standard.Blank("", width, height), Properties: scenario.DefaultProperties()}}
}

func open(t *testing.T, drag mapcanvas.DragMode) fixture {
	t.Helper()
	f := fixture{t: t, window: test.NewTempApp(t).NewWindow(""), scene: binding.NewItem(bind.NeverSame[mapcanvas.Scene]), handler: &recorder{drag: drag}}
	bind.Set(f.scene, blank(10, 10))
	f.Canvas = mapcanvas.New(f.window.Canvas(), f.scene, f.handler)
	f.window.SetPadded(false)
	f.window.SetContent(f.Canvas)
	f.window.Resize(fyne.NewSquareSize(424))
	return f
}

func (f fixture) middleOf(x, y int) fyne.Position {
	at, size := bind.Get(f.Camera.Viewport()).Place(scenario.Point{X: x, Y: y})
	return at.AddXY(size.Width/2, size.Height/2)
}

func (f fixture) dragMouse(button desktop.MouseButton, from, to fyne.Position) {
	f.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: from}, Button: button})
	f.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}})
	f.MouseUp(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: to}, Button: button})
}

func (f fixture) expectCalls(want ...string) {
	f.t.Helper()
	if !slices.Equal(f.handler.calls, want) {
		f.t.Errorf("the handler got %q, want %q", f.handler.calls, want)
	}
	f.handler.calls = nil
}

func TestTheHandlerGetsTheMouseInCells(t *testing.T) {
	f := open(t, mapcanvas.Gesture)
	f.dragMouse(desktop.MouseButtonPrimary, f.middleOf(1, 2), f.middleOf(4, 5))
	f.expectCalls("press 1,2", "drag 4,5", "release 4,5")
	f.dragMouse(desktop.MouseButtonSecondary, f.middleOf(7, 7), f.middleOf(7, 7))
	f.expectCalls("secondary 7,7")
	if want := (mapcanvas.Pointer{Cell: scenario.Point{X: 7, Y: 7}, OnMap: true}); f.handler.pointer != want {
		t.Errorf("hovering at %v, want %v", f.handler.pointer, want)
	}
	f.MouseOut()
	if f.handler.pointer.OnMap {
		t.Error("the pointer is still on the map after it left")
	}
}

func TestADragPansWhileAClickOrTapGetsThrough(t *testing.T) {
	f := open(t, mapcanvas.PanOrClick)
	start := f.middleOf(3, 3)
	f.dragMouse(desktop.MouseButtonPrimary, start, start.AddXY(3, 2))
	f.expectCalls("press 3,3", "release 3,3")
	touch := &mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: start}}
	f.TouchDown(touch)
	f.TouchUp(touch)
	f.expectCalls("press 3,3", "release 3,3")
	f.TouchDown(touch)
	f.TouchCancel(touch)
	f.dragMouse(desktop.MouseButtonPrimary, start, start.AddXY(60, 0))
	f.expectCalls()
	if got := f.middleOf(3, 3); got != start.AddXY(60, 0) {
		t.Errorf("the cell was dragged from %v to %v, want 60 to the right", start, got)
	}
}

func TestKeysMoveTheCursorAndTheRestPassOn(t *testing.T) {
	f := open(t, mapcanvas.PanOrClick)
	var passed []fyne.KeyName
	f.window.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) { passed = append(passed, event.Name) })
	for _, key := range []fyne.KeyName{fyne.KeyUp, fyne.KeyRight, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn, fyne.KeyE, fyne.KeyEscape} {
		f.TypedKey(&fyne.KeyEvent{Name: key})
	}
	f.expectCalls("press 1,2", "release 1,2", "cancel")
	if want := []fyne.KeyName{fyne.KeyE, fyne.KeyEscape}; !slices.Equal(passed, want) {
		t.Errorf("the window got %q, want %q", passed, want)
	}
}

func TestANewSceneIsFittedAndPaintedOver(t *testing.T) {
	f := open(t, mapcanvas.Gesture)
	f.Camera.Zoom(6)
	scene, red := blank(20, 20), color.NRGBA{R: 0xFF, A: 0xFF}
	last := scenario.Point{X: 19, Y: 19}
	scene.Paint = func(frame mapcanvas.Frame) { frame.Fill(frame.Pixels(scenario.Span(last, last)), red) }
	bind.Set(f.scene, scene)
	at := f.middleOf(last.X, last.Y)
	if got := color.NRGBAModel.Convert(f.window.Canvas().Capture().At(int(at.X), int(at.Y))); got != red {
		t.Errorf("the last cell is %v, want %v", got, red)
	}
}
