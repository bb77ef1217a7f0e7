package editor

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"gridwork/core/scenario"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/widgets"
)

const samples = "../../../../fileio/testdata/scenario/"

// Some of chuhan.dat.
const sea, grassland, forest, desert scenario.TerrainID = 10, 1, 2, 6

var (
	xianyang = scenario.Ref{Kind: scenario.KindCastle}
	liuBang  = scenario.Ref{Kind: scenario.KindGeneral}
)

func at(x, y int) scenario.Point { return scenario.Point{X: x, Y: y} }

// author uses a window as a person would.
type author struct {
	*view
	t *testing.T
}

func openChuHan(t *testing.T) author {
	t.Helper()
	return author{shelltest.Open(t, Part(), samples+"chuhan.dat").View().(*view), t}
}

func (a author) settle()                    { shelltest.Settle(a.window) }
func (a author) run(label string)           { shelltest.Run(a.t, a.window, label) }
func (a author) press(keys ...fyne.KeyName) { shelltest.Press(a.window, keys...) }

func (a author) hold(modifiers fyne.KeyModifier) {
	a.canvas.Modifiers = func() fyne.KeyModifier { return modifiers }
}

// typeText types into whatever has the focus, which may change on the way.
func (a author) typeText(text string) {
	for _, r := range text {
		a.w.Canvas.Focused().TypedRune(r)
		a.settle()
	}
}

func (a author) mouse(cell scenario.Point, button desktop.MouseButton) *desktop.MouseEvent {
	b := a.canvas.Camera.View().Bounds(cell)
	middle := b.Min.Add(b.Max).Div(2)
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(float32(middle.X), float32(middle.Y))}, Button: button}
}

// drag presses on the first cell and lets go on the last. With one cell it is a click.
func (a author) drag(path ...scenario.Point) {
	a.canvas.MouseDown(a.mouse(path[0], desktop.MouseButtonPrimary))
	for _, cell := range path[1:] {
		a.canvas.Dragged(&fyne.DragEvent{PointEvent: a.mouse(cell, 0).PointEvent})
	}
	a.canvas.MouseUp(a.mouse(path[len(path)-1], desktop.MouseButtonPrimary))
	a.settle()
}

// visible lists what shows in the topmost layer of the window.
func (a author) visible() (objects []fyne.CanvasObject) {
	a.settle()
	var walk func(fyne.CanvasObject)
	walk = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		objects = append(objects, object)
		var children []fyne.CanvasObject
		switch parent := object.(type) {
		case *fyne.Container:
			children = parent.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(parent).Objects()
		}
		for _, child := range children {
			walk(child)
		}
	}
	if top := a.w.Canvas.Overlays().Top(); top != nil {
		walk(top)
	} else {
		walk(a.w.Canvas.Content())
	}
	return objects
}

func (a author) shows(text string) bool {
	for _, object := range a.visible() {
		if line, ok := object.(*widgets.Text); ok && line.Text == text {
			return true
		}
		if label, ok := object.(*widgets.Paragraph); ok && label.Text == text {
			return true
		}
	}
	return false
}

// tap presses the first chip with a name.
func (a author) tap(name string) {
	a.t.Helper()
	for _, object := range a.visible() {
		if chip, ok := object.(*widgets.Chip); ok && chip.Label.Name.Text == name {
			test.Tap(chip)
			a.settle()
			return
		}
	}
	a.t.Fatalf("nothing called %q can be tapped", name)
}

// control returns the last control that comes straight after a caption, which is the inspector's or a dialog's.
func (a author) control(label string) (control fyne.Focusable) {
	a.t.Helper()
	labelled := false
	for _, object := range a.visible() {
		if text, ok := object.(*widgets.Text); ok && text.Text == label {
			labelled = true
		} else if focusable, ok := object.(fyne.Focusable); ok && labelled {
			control, labelled = focusable, false
		}
	}
	if control == nil {
		a.t.Fatalf("there is no field %q", label)
	}
	return control
}

func (a author) enter(label, text string) {
	a.t.Helper()
	a.w.Canvas.Focus(a.control(label))
	a.typeText(text)
}

// textOf reads an entry, as copying from it would.
func (a author) textOf(label string) string {
	a.t.Helper()
	entry := a.control(label).(interface {
		SelectAll()
		SelectedText() string
	})
	entry.SelectAll()
	return entry.SelectedText()
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
