package editor

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridwork/core/scenario"
	"gridwork/core/scenario/generate"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/scenario/render"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/widgets"
)

func (a author) shadeAt(cell scenario.Point) render.Shade {
	a.settle()
	if shading := bind.Get(a.analyses.Overlay).Shading; shading != nil {
		return shading.At(cell, a.w.State().Map.At(cell))
	}
	return render.Shade{}
}

func TestAProblemIsListedVisitedAndMendedInOneStep(t *testing.T) {
	a := openChuHan(t)
	a.tap("Problems")
	expect(t, "all is well", a.shows("No problems"), true)

	a.w.Apply("Move", a.w.State().WithPlace(xianyang, at(10, -3)))
	a.settle()
	expect(t, "badge", bind.Get(a.analyses.Tabs[0].Badge), 1)
	expect(t, "sentence", a.shows("It is at (10, -3), off the map of 24 × 16 cells."), true)
	a.tap(`Castle "咸陽"`)
	expect(t, "selection", a.w.Selected(), xianyang)
	expect(t, "cursor", bind.Get(a.w.Cursor()), at(10, 0))

	for _, object := range a.visible() {
		if button, ok := object.(*widgets.Button); ok && button.Text == "Move to a free cell" {
			test.Tap(button)
		}
	}
	expect(t, "place", a.w.State().Castles[0].At, at(10, 0))
	expect(t, "all is well again", a.shows("No problems"), true)
	a.w.Undo()
	a.settle()
	expect(t, "badge after undo", bind.Get(a.analyses.Tabs[0].Badge), 1)
}

func TestASelectedDivisionShowsItsRangeAndItsPath(t *testing.T) {
	a := openChuHan(t)
	a.drag(at(9, 7))
	a.w.Select(scenario.Ref{Kind: scenario.KindDivision})
	expect(t, "four steps away", a.shadeAt(at(13, 7)).Mark, render.RangeMark)
	expect(t, "five", a.shadeAt(at(14, 7)).Mark, render.TargetMark)
	expect(t, "six", a.shadeAt(at(15, 7)).Mark, render.NoMark)

	bind.Set(a.w.Pointer, workspace.Pointer{Cell: at(15, 7), OnMap: true})
	a.settle()
	path := bind.Get(a.analyses.Overlay).Path
	expect(t, "last step", path[len(path)-1], render.Step{At: at(15, 7), Label: "2 turns"})
	bind.Set(a.w.Pointer, workspace.Pointer{Cell: at(23, 7), OnMap: true})
	expect(t, "the sea", a.shows("It can't get there"), true)

	a.w.Apply("Paint", withCell(a.w.State().Scenario, at(13, 7), forest))
	expect(t, "after an edit", a.shadeAt(at(13, 7)).Mark, render.TargetMark)
	a.w.Select(xianyang)
	expect(t, "without a division", bind.Get(a.analyses.Overlay).Shading, nil)
}

func withCell(s scenario.Scenario, cell scenario.Point, id scenario.TerrainID) scenario.Scenario {
	s.Map = s.Map.Fill(scenario.Span(cell, cell), id)
	return s
}

func TestOverlaysFollowEdits(t *testing.T) {
	a := openChuHan(t)
	a.run("Movement Cost")
	expect(t, "forest", a.shadeAt(at(14, 7)).Text, "2")
	expect(t, "sea", a.shadeAt(at(23, 7)).Mark, render.HatchMark)
	woods := a.w.State().Terrains[2]
	woods.Move = 6
	a.w.Apply("Change", a.w.State().WithTerrain(2, woods))
	expect(t, "dense forest", a.shadeAt(at(14, 7)).Text, "6")

	a.run("Terrain Effect")
	expect(t, "effect", a.shadeAt(at(14, 7)).Text, "20")
	a.run("Ambush Cells")
	expect(t, "ambush", a.shadeAt(at(14, 7)).Mark, render.HatchMark)
	expect(t, "no ambush", a.shadeAt(at(13, 7)).Mark, render.NoMark)
	a.run("Territory")
	expect(t, "Han's red", a.shadeAt(at(5, 7)).Tint.R, 200)
	expect(t, "Chu's blue", a.shadeAt(at(19, 7)).Tint.B, 200)
	a.run("Territory")
	expect(t, "off again", bind.Get(a.analyses.Overlay).Shading, nil)
}

func TestBalanceFollowsEdits(t *testing.T) {
	a := openChuHan(t)
	a.tap("Balance")
	expect(t, "Han's soldiers", a.shows("20000"), true)
	a.w.Apply("Delete", a.w.State().Delete(scenario.Ref{Kind: scenario.KindDivision, Index: 1}))
	expect(t, "fewer soldiers", a.shows("12000") && !a.shows("20000"), true)
}

func TestBalanceLeadsOnToThePlaytest(t *testing.T) {
	a := openChuHan(t)
	a.w.Apply("Delete", a.w.State().Delete(scenario.Ref{Kind: scenario.KindNation}))
	a.run("Balance")
	expect(t, "no strength yet", a.shows("It is measured once the scenario can be played."), true)
	a.w.Canvas.FocusNext()
	a.press(fyne.KeyReturn)
	expect(t, "the play-test's page", a.shows("Games"), true)
}

func TestNewGeneratesWhatItsFieldsSay(t *testing.T) {
	a := openChuHan(t)
	a.New()
	a.tap("Generate")
	a.enter("Width", "8")
	a.enter("Height", "8")
	expect(t, "refusal", a.shows("A map of this size has room for 2 nations."), true)
	a.enter("Width", "40")
	a.enter("Seed", "12")
	a.tap("Islands")
	shelltest.Answer(t, a.window, widgets.Default)

	want, _ := generate.Scenario(t.Context(), generate.Options{Width: 40, Height: 8, Nations: 4, Shape: generate.Islands, Seed: 12})
	expect(t, "the generator's map", a.w.State().Map.Equal(want.Map), true)
}

func TestTheKeyboardScrollsTheBalance(t *testing.T) {
	a := openChuHan(t)
	a.Content().Resize(fyne.NewSize(1024, 500))
	a.run("Balance")
	before := a.placeOf("Production").Y
	a.press(fyne.KeyPageDown)
	expect(t, "scrolled", a.placeOf("Production").Y < before, true)
}

func TestVisitingARecordLeavesNoFocusOnTheHiddenProblems(t *testing.T) {
	a := openChuHan(t)
	a.run("Add nation")
	a.run("Problems")
	a.w.Canvas.FocusNext()
	a.press(fyne.KeyReturn)
	expect(t, "the inspector shows, and the map has the keyboard", a.shows("King") && a.w.Canvas.Focused() == a.canvas, true)
}
