package editor

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/fileio"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/mapcanvas"
	"gridwork/ui/internal/scenario/region"
)

func TestTheCameraFollowsScrollsSpaceAndTheOverview(t *testing.T) {
	a := openChuHan(t)
	camera := a.canvas.Camera
	middle := fyne.NewPos(a.canvas.Size().Width/2, a.canvas.Size().Height/2)
	under := at(12, 8)
	camera.CenterOn(under)
	for range 6 {
		a.run("Zoom In")
	}
	expect(t, "the cell in the middle", camera.CellAt(middle), under)

	before := camera.View()
	a.canvas.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(-10, 5)})
	expect(t, "scrolled right and up", camera.View().X > before.X && camera.View().Y < before.Y, true)

	before = camera.View()
	a.press(fyne.KeyB)
	a.canvas.KeyDown(&fyne.KeyEvent{Name: fyne.KeySpace})
	a.drag(under, under.Add(at(1, 0)))
	expect(t, "panned without painting", camera.View().X < before.X && !a.window.Modified(), true)

	for _, object := range a.visible() {
		if overview, ok := object.(*mapcanvas.Overview); ok {
			test.TapAt(overview, fyne.NewPos(overview.Size().Width-1, 1))
		}
	}
	expect(t, "the cell in the middle after a tap on the overview", camera.CellAt(middle), at(23, 0))

	a.w.Select(xianyang)
	expect(t, "the cell in the middle after selecting a castle", camera.CellAt(middle), at(5, 7))
}

func TestZoomReachesFromTheLargestMapToOneTile(t *testing.T) {
	a := openChuHan(t)
	a.show(fileio.NewScenario(standard.Blank("", scenario.MaxSide, scenario.MaxSide)))
	port := bind.Get(a.canvas.Camera.Viewport())
	if first, last := port.CellAt(image.Point{}), port.CellAt(port.Size); first.X > 0 || first.Y > 0 || min(last.X, last.Y) < scenario.MaxSide-1 {
		t.Errorf("it shows only %v to %v", first, last)
	}
	a.canvas.Camera.Zoom(100)
	expect(t, "a tile fills half the canvas", a.canvas.Camera.View().Zoom > float64(port.Size.Y)/2, true)
}

func TestTheWheelZoomsAboutThePointer(t *testing.T) {
	a := openChuHan(t)
	a.hold(fyne.KeyModifierControl)
	pointer, before := a.mouse(at(20, 3), 0).PointEvent, a.canvas.Camera.View().Zoom
	for range 9 {
		a.canvas.Scrolled(&fyne.ScrollEvent{PointEvent: pointer, Scrolled: fyne.NewDelta(0, 25)})
	}
	expect(t, "magnified", int(a.canvas.Camera.View().Zoom/before+0.5), 8)
	expect(t, "the cell under the pointer", a.canvas.Camera.CellAt(pointer.Position), at(20, 3))
}

func TestAPasteStartsWhereTheViewIs(t *testing.T) {
	a := openChuHan(t)
	a.w.SetArea(region.Rect(scenario.Span(at(0, 0), at(0, 0))))
	a.run("Copy")
	a.canvas.Camera.Zoom(9)
	a.canvas.Camera.CenterOn(at(15, 10))
	a.run("Paste")
	a.press(fyne.KeyReturn)
	expect(t, "the cell in the middle", a.w.State().Map.At(at(15, 10)), desert)
}
