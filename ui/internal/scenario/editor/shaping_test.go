package editor

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/editor/dialogs"
	"gridwork/ui/internal/scenario/editor/tool"
	"gridwork/ui/internal/scenario/region"
	"gridwork/ui/internal/scenario/tracing"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/widgets"
)

func openMeadow(t *testing.T) author {
	t.Helper()
	a := author{shelltest.New(t, Part()).View().(*view), t}
	shelltest.Answer(t, a.window, widgets.Default)
	return a
}

func (a author) dragHolding(modifier fyne.KeyModifier, from, to scenario.Point) {
	press := a.mouse(from, desktop.MouseButtonPrimary)
	press.Modifier = modifier
	a.canvas.MouseDown(press)
	a.canvas.MouseUp(a.mouse(to, desktop.MouseButtonPrimary))
}

func TestShiftAddsToASelectionAndCtrlSubtracts(t *testing.T) {
	a := openMeadow(t)
	a.drag(at(0, 0), at(2, 2))
	a.dragHolding(fyne.KeyModifierShift, at(5, 5), at(6, 6))
	a.dragHolding(fyne.KeyModifierControl, at(0, 0), at(0, 2))
	expect(t, "selected", a.area().Count(), 10)
	a.run("Add to Selection")
	a.drag(at(9, 9))
	expect(t, "edited", a.w.UndoName(), "")
	a.run("Invert Selection")
	a.run("Fill Selection")
	expect(t, "grass left", a.w.State().Map.Count(standard.Grassland), 11)

	a.press(fyne.KeyEscape, fyne.KeyW)
	a.drag(at(5, 5))
	expect(t, "the wand's", a.area().Count(), 4)
	a.run("Select All of This Terrain")
	expect(t, "the terrain's", a.area().Count(), 11)
	a.run("Crop to Selection")
	expect(t, "cropped", a.w.State().Map.Bounds().Size(), at(9, 10))
}

func TestTheMapsMenuStartsWithTheEyedropper(t *testing.T) {
	a := openMeadow(t)
	press := a.mouse(at(3, 3), desktop.MouseButtonSecondary)
	for how, open := range map[string]func(){
		"the right button": func() { a.canvas.MouseDown(press); a.canvas.TappedSecondary(&press.PointEvent) },
		"the menu key":     func() { a.press(desktop.KeyMenu) },
		"a long press": func() {
			a.canvas.TouchDown(&mobile.TouchEvent{PointEvent: press.PointEvent})
			a.canvas.TouchUp(nil)
			a.canvas.TappedSecondary(&press.PointEvent)
		},
	} {
		a.w.SetTerrain(standard.Sea)
		a.run("Select")
		open()
		a.press(fyne.KeyDown, fyne.KeyReturn)
		expect(t, how+": terrain", bind.Get(a.w.Terrain()), standard.Grassland)
		expect(t, how+": tool", bind.Get(a.w.Mode), tool.Brushing)
	}
}

func TestANewTerrainIsPaintedWith(t *testing.T) {
	a := openMeadow(t)
	a.tap("+ Add")
	terrains := a.w.State().Terrains
	expect(t, "terrain", bind.Get(a.w.Terrain()), terrains[len(terrains)-1].ID)
	expect(t, "it is new", len(terrains), len(standard.Blank("", 1, 1).Terrains)+1)
}

// shore is blue on the left and green on the right.
func shore() tracing.Picture {
	pixels := image.NewRGBA(image.Rect(0, 0, 64, 48))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(color.RGBA{R: 140, G: 190, B: 100, A: 255}), image.Point{}, draw.Src)
	draw.Draw(pixels, image.Rect(0, 0, 40, 48), image.NewUniform(color.RGBA{B: 255, A: 255}), image.Point{}, draw.Src)
	return tracing.Picture{Name: "shore.png", Pixels: pixels}
}

func TestTerrainFromAPictureIsOneStep(t *testing.T) {
	a := openMeadow(t)
	dialogs.TerrainFromPicture(a.window, a.w, shore(), scenario.Rect{})
	a.tap("Grassland")
	a.tap("Desert")
	shelltest.Answer(t, a.window, widgets.Default)
	expect(t, "sea", a.w.State().Map.Count(standard.Sea), 20*24)
	expect(t, "desert", a.w.State().Map.Count(standard.Desert), 12*24)
	a.Undo()
	expect(t, "steps left", a.w.UndoName(), "")
}

func TestPaintCoversAReferencePictureThatIsUnderTheMap(t *testing.T) {
	a := openMeadow(t)
	a.w.SetTerrain(standard.Desert)
	a.w.SetArea(region.Rect(scenario.Span(at(4, 4), at(8, 8))))
	a.run("Fill Selection")
	a.run("Select None")
	blue := color.Color(color.NRGBA{B: 255, A: 255})
	shows := func(cell scenario.Point) bool { return color.NRGBAModel.Convert(a.colorOf(cell)) == blue }
	reference := a.w.NewReference(shore())
	reference.Opacity = 100
	bind.Set(a.w.Reference, reference)
	expect(t, "over the desert", shows(at(6, 6)), true)
	reference.Under = true
	bind.Set(a.w.Reference, reference)
	expect(t, "under the desert", shows(at(6, 6)), false)
	expect(t, "through the grass", shows(at(12, 12)), true)
	a.run("Show Reference Picture")
	expect(t, "hidden", shows(at(12, 12)), false)
}

func TestMirroringHalfIsOneStep(t *testing.T) {
	a := openChuHan(t)
	opened := a.w.State()
	a.run("Mirror Half the Map…")
	shelltest.Answer(t, a.window, widgets.Default)
	s := a.w.State()
	expect(t, "symmetric", s.Flip(s.Map.Bounds(), scenario.LeftRight).Map.Equal(s.Map), true)
	a.Undo()
	expect(t, "undone", diffStates(opened, a.w.State()), "")
}
