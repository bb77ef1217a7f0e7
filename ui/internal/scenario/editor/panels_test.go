package editor

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/widgets"
)

func TestANarrowWindowHasDrawers(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 360, Height: 560}, {Width: 640, Height: 280}} {
		a := openChuHan(t)
		expect(t, "fits", a.Content().MinSize().Min(size), a.Content().MinSize())
		a.Content().Resize(size)
		expect(t, "the map's width", a.canvas.Size().Width, size.Width)
		a.tap("Palette")
		a.tap("草原")
		expect(t, "terrain", bind.Get(a.w.Terrain()), grassland)
		a.tap("Details")
		expect(t, "one drawer at a time", a.shows("Move cost") && !a.shows("Brush size"), true)
		a.tap("Tables")
		expect(t, "the selected terrain's table has the window", a.shows("高山") && !a.shows("Inspector") && !a.shows("Palette"), true)
	}
}

func TestTheMapKeepsItsZoomBehindATable(t *testing.T) {
	a := openChuHan(t)
	a.Content().Resize(fyne.NewSize(360, 560))
	before := a.canvas.Camera.View()
	a.run("Castles")
	a.press(fyne.KeyDown)
	a.tap("Castles")
	expect(t, "view", a.canvas.Camera.View(), before)
}

// On a phone nothing has the keyboard.
func TestEditingIsForATableThatHasTheWindow(t *testing.T) {
	a := openChuHan(t)
	a.Content().Resize(fyne.NewSize(360, 560))
	a.run("Select All")
	a.w.Select(scenario.Ref{Kind: scenario.KindGeneral, Index: 3})
	a.tap("Tables")
	a.w.Canvas.Unfocus()
	a.run("Delete")
	expect(t, "step", a.w.UndoName(), "Delete 蕭何")
}

func TestTheNamesStayInViewAsATableScrolls(t *testing.T) {
	a := openChuHan(t)
	a.Content().Resize(fyne.NewSize(360, 560))
	a.run("Castles")
	a.press(fyne.KeyDown)
	for range 12 {
		a.press(fyne.KeyRight)
	}
	for _, text := range []string{"咸陽", "Id"} {
		x := a.placeOf(text).X
		expect(t, text+" is in view", x >= 0 && x < 360, true)
	}
}

func TestATableDoesNotHideTheCursor(t *testing.T) {
	a := openChuHan(t)
	a.canvas.Camera.Zoom(0)
	a.w.SetCursor(at(10, 15))
	a.run("Generals")
	port := bind.Get(a.canvas.Camera.Viewport())
	expect(t, "the cursor is in view", port.Bounds(at(10, 15)).In(image.Rectangle{Max: port.Size}), true)
}

func TestALegendLeavesMostOfASmallMapClear(t *testing.T) {
	a := openChuHan(t)
	a.Content().Resize(fyne.NewSize(360, 560))
	a.run("Movement Cost")
	a.w.Select(scenario.Ref{Kind: scenario.KindDivision})
	top := fyne.CurrentApp().Driver().AbsolutePositionForObject(a.canvas).Y
	if free := (a.placeOf("Movement cost").Y - top) / a.canvas.Size().Height; free < 0.75 {
		t.Errorf("only %.0f%% of the height is clear", 100*free)
	}
}

func (a author) placeOf(text string) fyne.Position {
	a.t.Helper()
	for _, object := range a.visible() {
		if line, ok := object.(*widgets.Text); ok && line.Text == text {
			return fyne.CurrentApp().Driver().AbsolutePositionForObject(line)
		}
	}
	a.t.Fatalf("%q is not shown", text)
	return fyne.Position{}
}

func TestFieldsThatAreScrolledAwayTakeNoDrags(t *testing.T) {
	a := openChuHan(t)
	a.Content().Resize(fyne.NewSize(360, 400))
	a.w.Select(xianyang)
	a.tap("Details")
	a.w.Canvas.Focus(a.control("Id"))
	driver := fyne.CurrentApp().Driver()
	top := driver.AbsolutePositionForObject(a.inspector.Content).Y
	for _, object := range a.visible() {
		if scroll, ok := object.(*container.Scroll); ok && strings.HasSuffix(fmt.Sprintf("%T", scroll.Content), "entryContent") {
			expect(t, "a text is over the map", driver.AbsolutePositionForObject(scroll).Y+2*scroll.Size().Height < top, false)
		}
	}
}
