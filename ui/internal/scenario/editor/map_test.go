package editor

import (
	"image/color"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/fileio"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/editor/tool"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/widgets"
)

func (a author) colorOf(cell scenario.Point) color.Color {
	p := fyne.CurrentApp().Driver().AbsolutePositionForObject(a.canvas).Add(a.mouse(cell, 0).Position)
	return a.w.Canvas.Capture().At(int(p.X), int(p.Y))
}

func TestTheCanvasFollowsTheModel(t *testing.T) {
	a := openChuHan(t)
	sand := a.colorOf(at(2, 1))
	a.w.Apply("Flood", a.w.State().Clear(a.w.State().Map.Bounds(), sea))
	if red, _, blue, _ := a.colorOf(at(2, 1)).RGBA(); blue <= red {
		t.Error("the sea is not blue")
	}
	a.run("Undo")
	expect(t, "the cell after undo", a.colorOf(at(2, 1)), sand)
}

func TestAStrokeIsOneNamedStep(t *testing.T) {
	a := openChuHan(t)
	opened := a.w.State()
	a.tap("森")
	a.drag(at(0, 0), at(5, 0), at(5, 3))
	expect(t, "new forest", a.w.State().Map.Count(forest)-opened.Map.Count(forest), 9)
	expect(t, "step", a.w.UndoName(), "Paint")
	expect(t, "modified", a.window.Modified(), true)
	a.run("Undo")
	expect(t, "undone", a.w.State().Same(opened.Scenario) && !a.window.Modified(), true)
}

func TestAPreviewShowsButChangesNothing(t *testing.T) {
	a := openChuHan(t)
	sand := a.colorOf(at(1, 2))
	a.press(fyne.KeyF)
	a.canvas.MouseIn(a.mouse(at(4, 0), 0))
	if a.colorOf(at(1, 2)) == sand || a.window.Modified() {
		t.Error("the bucket's preview doesn't show, or is an edit")
	}
}

func TestEscapeAndUndoDropAStrokeUnderWay(t *testing.T) {
	a := openChuHan(t)
	a.press(fyne.KeyB)
	a.drag(at(0, 0))
	for _, interrupt := range []func(){func() { a.press(fyne.KeyEscape) }, a.Undo} {
		a.canvas.MouseDown(a.mouse(at(1, 1), desktop.MouseButtonPrimary))
		interrupt()
		a.canvas.MouseUp(a.mouse(at(2, 1), desktop.MouseButtonPrimary))
		expect(t, "the cell", a.w.State().Map.At(at(1, 1)), desert)
	}
}

func TestTheRightButtonPicksUpATerrain(t *testing.T) {
	a := openChuHan(t)
	a.press(fyne.KeyB)
	a.canvas.MouseDown(a.mouse(at(1, 1), desktop.MouseButtonSecondary))
	expect(t, "terrain", bind.Get(a.w.Terrain()), desert)
	expect(t, "tool", bind.Get(a.w.Mode), tool.Brushing)
}

func TestTheKeyboardAlonePaints(t *testing.T) {
	a := openChuHan(t)
	a.press(fyne.Key1, fyne.KeyDown, fyne.KeyReturn, fyne.KeyRight, fyne.KeyRight, fyne.KeyP)
	a.hold(fyne.KeyModifierShift)
	a.press(fyne.KeyRight, fyne.KeyDown)
	a.canvas.KeyUp(&fyne.KeyEvent{Name: desktop.KeyShiftLeft})
	expect(t, "sea in the corner", a.w.State().Copy(scenario.Span(at(0, 0), at(5, 5))).Map.Count(sea), 5)
	expect(t, "step", a.w.UndoName(), "Draw rectangle")
}

func TestAnAreaIsCutAndPastedInAnotherWindow(t *testing.T) {
	app := shelltest.NewApp(t, t.TempDir(), Part())
	windows := [2]author{}
	for i := range windows {
		windows[i] = author{app.NewDocument(fileio.KindScenario).View().(*view), t}
		shelltest.Answer(t, windows[i].window, widgets.Default)
	}
	from, to := windows[0], windows[1]
	from.window.Open(samples + "chuhan.dat")
	from.settle()
	from.drag(at(4, 6), at(6, 8))
	from.run("Cut")
	expect(t, "castles left", len(from.w.State().Castles), 5)

	to.run("Paste")
	to.press(fyne.KeyX)
	to.drag(at(10, 10))
	s := to.w.State()
	expect(t, "castle", s.Name(s.PieceAt(scenario.KindCastle, at(10, 10))), "咸陽")
	expect(t, "its nation", s.Nations[0].Name, "漢")
	expect(t, "the flipped river", s.Name(s.Find(scenario.KindTerrain, int32(s.Map.At(at(11, 9))))), "川")
	expect(t, "selected", bind.Get(to.w.Area()).Bounds(), scenario.Span(at(9, 9), at(11, 11)))

	to.run("Fill Selection")
	expect(t, "filled", to.w.State().Map.Count(standard.Sea), 9)
}

func TestANewCastleGoesToThePalettesNation(t *testing.T) {
	a := openChuHan(t)
	a.tap("楚")
	a.run("Place Castle")
	a.drag(at(12, 12))
	s := a.w.State()
	expect(t, "owner", s.Owners()[s.Castles[6].ID], 1)
	expect(t, "selected", a.w.Selected(), scenario.Ref{Kind: scenario.KindCastle, Index: 6})
}

func TestResizeAsksAboutWhatFallsOff(t *testing.T) {
	a := openChuHan(t)
	a.run("Resize Map…")
	a.enter("Width in cells", "x")
	a.press(fyne.KeyReturn)
	expect(t, "refused", a.shows("Enter a whole number."), true)
	a.press(fyne.KeyBackspace)
	a.typeText("16")
	a.press(fyne.KeyReturn)
	expect(t, "named", a.shows("•  Castles: 南鄭, 会稽"), true)
	shelltest.Answer(t, a.window, widgets.Destructive)
	expect(t, "castle", a.w.State().Castles[0].At, at(1, 7))
	expect(t, "step", a.w.UndoName(), "Resize map")
}

func TestShiftClickGoesOnFromTheLastStroke(t *testing.T) {
	a := openChuHan(t)
	a.press(fyne.Key1)
	a.drag(at(0, 0))
	click := a.mouse(at(4, 0), desktop.MouseButtonPrimary)
	click.Modifier = fyne.KeyModifierShift
	a.canvas.MouseDown(click)
	a.canvas.MouseUp(click)
	expect(t, "sea in the corner", a.w.State().Copy(scenario.Span(at(0, 0), at(5, 5))).Map.Count(sea), 5)
}

func TestEachLayerCanBeHidden(t *testing.T) {
	a := openChuHan(t)
	before := a.w.Canvas.Capture()
	for _, label := range []string{"Show Grid", "Show Names", "Show Castles", "Show Divisions"} {
		a.run(label)
		after := a.w.Canvas.Capture()
		expect(t, label+" changes nothing", reflect.DeepEqual(before, after), false)
		before = after
	}
}

func TestTheJapaneseFontIsMentionedOnce(t *testing.T) {
	a := author{shelltest.New(t, Part()).View().(*view), t}
	shelltest.Answer(t, a.window, widgets.Cancelling)
	for _, want := range []int{1, 0} {
		a.adviseOnFonts(false)
		expect(t, "notices", len(a.window.Notices()), want)
		a.press(fyne.KeyEscape)
	}
}

func TestAStrokeEndsWhenTheFingerLeavesTheCanvas(t *testing.T) {
	a := openChuHan(t)
	a.tap("海")
	a.canvas.TouchDown(&mobile.TouchEvent{PointEvent: a.mouse(at(0, 0), 0).PointEvent})
	a.canvas.Dragged(&fyne.DragEvent{PointEvent: a.mouse(at(2, 0), 0).PointEvent})
	a.canvas.TouchCancel(&mobile.TouchEvent{})
	a.canvas.Dragged(&fyne.DragEvent{PointEvent: a.mouse(at(5, 0), 0).PointEvent})
	expect(t, "sea in the corner", a.w.State().Copy(scenario.Span(at(0, 0), at(5, 5))).Map.Count(sea), 3)
}

func TestPasteTakesWhatWasCopiedLast(t *testing.T) {
	a := openChuHan(t)
	a.show(fileio.NewScenario(speckled(1200))) // too large to copy or paste at once
	a.run("Select All")
	a.run("Copy")
	clipboard := fyne.CurrentApp().Clipboard()
	clipboard.SetContent(clipboard.Content() + "\n") // as if from another window
	a.run("Paste")
	expect(t, "the map came through the text", bind.Get(a.w.Clip).Map.Equal(a.w.State().Map), true)

	a.press(fyne.KeyEscape)
	clipboard.SetContent("a\tb")
	a.run("Paste")
	expect(t, "refused", bind.Get(a.w.Clip) == nil && len(a.window.Notices()) == 1, true)
}

func TestPanChosenAgainGivesBackTheTool(t *testing.T) {
	a := openChuHan(t)
	a.press(fyne.KeyL, fyne.KeyH, fyne.KeyH)
	expect(t, "tool", bind.Get(a.w.Mode), tool.DrawingLines)
}

func TestWhatIsBeingPlacedIsShown(t *testing.T) {
	a := openChuHan(t)
	a.run("Show Castles")
	a.run("Place Castle")
	expect(t, "hidden", a.w.Hidden(scenario.KindCastle), false)
}
