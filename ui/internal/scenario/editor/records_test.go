package editor

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridwork/core/scenario"
	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/export"
	"gridwork/ui/internal/scenario/templates"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/widgets"
)

func TestTheInspectorIsBoundBothWays(t *testing.T) {
	a := openChuHan(t)
	a.drag(at(5, 7))
	expect(t, "food after a click", a.textOf("Food"), "9000")

	castle := a.w.State().Castles[0]
	castle.Food = 1
	a.w.Apply("Famine", a.w.State().WithCastle(0, castle))
	expect(t, "food after an edit of the model", a.textOf("Food"), "1")

	a.enter("Food", "-025")
	expect(t, "the model after typing", a.w.State().Castles[0].Food, -25)
	a.w.Canvas.Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutUndo{})
	expect(t, "food after one undo", a.textOf("Food"), "1")
}

func TestAValueThatIsNoNumberIsRefusedBesideItsField(t *testing.T) {
	a := openChuHan(t)
	a.w.Select(xianyang)
	a.enter("Money", "12x")
	a.press(fyne.KeyReturn)
	expect(t, "refusal", a.shows("Enter a whole number."), true)
	expect(t, "modified", a.window.Modified(), false)
	a.press(fyne.KeyEscape)
	expect(t, "refusal after Escape", a.shows("Enter a whole number."), false)
	expect(t, "text", a.textOf("Money"), "6000")
}

func TestAnIDIsTypedThroughOthersWithoutHarm(t *testing.T) {
	a := openChuHan(t)
	a.w.Select(liuBang)
	a.enter("Id", "112") // 11 is another general's
	expect(t, "kings", [2]scenario.GeneralID{a.w.State().Nations[0].King, a.w.State().Nations[1].King}, [2]scenario.GeneralID{112, 11})
}

func TestPickers(t *testing.T) {
	a := openChuHan(t)
	a.tap("漢")
	test.Tap(a.control("King").(fyne.Tappable))
	a.typeText("蕭")
	a.press(fyne.KeyReturn)
	expect(t, "king", a.w.State().Nations[0].King, 4)

	test.Tap(a.control("Colour").(fyne.Tappable))
	a.typeText("#010203")
	a.press(fyne.KeyReturn)
	expect(t, "colour", a.w.State().Nations[0].Color, scenario.Color{Red: 1, Green: 2, Blue: 3})

	a.w.Select(xianyang)
	test.Tap(a.control("Tile").(fyne.Tappable))
	a.press(fyne.KeyUp, fyne.KeyReturn)
	expect(t, "tile", a.w.State().Castles[0].Image, 4)

	test.Tap(a.control("Owner").(fyne.Tappable))
	a.tap("No owner")
	expect(t, "castles", len(a.w.State().Nations[0].Castles), 2)
}

func TestADivisionsGeneralsAreAddedAndRemoved(t *testing.T) {
	a := openChuHan(t)
	a.drag(at(10, 4))
	test.Tap(a.control("Generals").(fyne.Tappable))
	expect(t, "the general who was tapped", a.w.State().Name(a.w.Selected()), "韓信")

	a.drag(at(10, 4))
	a.w.Canvas.Focus(a.control("Generals"))
	a.w.Canvas.FocusNext() // his button
	a.press(fyne.KeyReturn)
	a.w.Canvas.Focus(a.control("Generals")) // now "+ Add"
	a.press(fyne.KeyReturn)
	a.tap("張良")
	divisions := a.w.State().Nations[0].Divisions
	expect(t, "generals", fmt.Sprint(divisions[0].Generals, divisions[1].Generals), "[1] [2]")
}

func TestTheMapAndTheTablesSelectTogether(t *testing.T) {
	a := openChuHan(t)
	a.run("Divisions")
	a.drag(at(17, 8))
	expect(t, "table", a.tables.Kind(), scenario.KindCastle)
	expect(t, "row", a.w.State().Name(a.tables.Selected()[0]), "彭城")
	a.run("Search")
	a.typeText("邯")
	a.press(fyne.KeyReturn)
	expect(t, "cursor", bind.Get(a.w.Cursor()), at(12, 3))
}

func TestATableIsSortedAndEditedInPlace(t *testing.T) {
	a := openChuHan(t)
	a.run("Generals")
	a.press(fyne.KeyDown, fyne.KeyRight, fyne.KeyF3, fyne.KeyHome)
	expect(t, "the least politics", a.w.State().Name(a.w.Selected()), "英布")
	a.typeText("1o0")
	a.press(fyne.KeyReturn)
	expect(t, "refusal", a.shows("Enter a whole number."), true)
	a.press(fyne.KeyBackspace, fyne.KeyBackspace)
	a.typeText("23")
	a.press(fyne.KeyReturn)
	expect(t, "politics", a.w.State().Generals[6].Politics, 123)
	expect(t, "the row that was next", a.w.State().Name(a.w.Selected()), "項羽")
	a.press(fyne.KeyEnd)
	expect(t, "the most politics", a.w.State().Name(a.w.Selected()), "英布")
}

func TestGeneralsAreFilteredCopiedAndPasted(t *testing.T) {
	a := openChuHan(t)
	a.run("Generals")
	a.tap("All nations")
	a.tap("Unassigned")
	a.run("Select All")
	a.run("Copy")
	clipboard := fyne.CurrentApp().Clipboard()
	expect(t, "copied", clipboard.Content(), "Name\tPolitics\tStrategy\tCommand\tStrength\tCharisma\tNation\tDivision\tId\n蕭何\t99\t76\t30\t15\t82\t\t\t4\n")

	clipboard.SetContent(strings.Replace(clipboard.Content(), "99", "98", 1) + "'=陳平\t70\t90\t40\t20\t60\n")
	a.run("Paste")
	s := a.w.State()
	expect(t, "changed", s.Generals[3].Politics, 98)
	expect(t, "added", s.Generals[7].Name, "=陳平")
	expect(t, "step", a.w.UndoName(), "Paste 2 rows")

	a.run("Select All")
	a.run("Delete")
	expect(t, "generals left", len(a.w.State().Generals), 6)
}

func TestDeletingWhatIsInUseOffersAReplacement(t *testing.T) {
	a := openChuHan(t)
	a.w.Select(liuBang)
	a.run("Delete Record")
	expect(t, "uses", a.shows("It is used by:\n•  Nation: 漢\n•  Division: 劉邦本隊"), true)
	a.tap("張良")
	a.tap("蕭何")
	shelltest.Answer(t, a.window, widgets.Default)
	han := a.w.State().Nations[0]
	expect(t, "king and leader", [2]scenario.GeneralID{han.King, han.Divisions[0].Generals[0]}, [2]scenario.GeneralID{4, 4})
}

func TestPropertiesSurviveASave(t *testing.T) {
	a := openChuHan(t)
	a.run("Properties…")
	for label, text := range map[string]string{"Title": "New", "Tile size in pixels": "32", "Label size": "14", "Applet width": "800", "Applet height": "600"} {
		a.enter(label, text)
	}
	a.tap("Monospaced")
	a.typeText("sans")
	a.press(fyne.KeyReturn)
	shelltest.Answer(t, a.window, widgets.Default)
	path := filepath.Join(t.TempDir(), "saved.dat")
	a.window.SaveTo(path)
	a.settle()
	saved := readScenario(t, path)
	expect(t, "title", saved.Scenario.Title, "New")
	p := saved.Properties
	expect(t, "numbers", [4]int{p.TileSize, p.FontSize, p.AppletWidth, p.AppletHeight}, [4]int{32, 14, 800, 600})
	expect(t, "font", p.Font, scenario.SansSerif)
	expect(t, "encoding", p.Encoding, scenario.ShiftJIS)

	a.run("Undo")
	a.window.SaveTo(path)
	a.settle()
	expect(t, "tile size after undo and another save", readScenario(t, path).Properties.TileSize, 40)
}

func TestTheAppletIsExportedWithItsDataAndSheet(t *testing.T) {
	a, dir := openChuHan(t), t.TempDir()
	a.show(templates.Example())
	a.window.ExportTo(exportOf(a.current(), ".html", export.Options{}), filepath.Join(dir, "game.html"))
	a.settle()
	exported := readScenario(t, filepath.Join(dir, "game.html"))
	expect(t, "map", exported.Scenario.Map.Equal(a.w.State().Map), true)
	sheets, _ := filepath.Glob(filepath.Join(dir, "*.gif"))
	expect(t, "sheets", len(sheets), 1)
}

func readScenario(t *testing.T, path string) fileio.Scenario {
	t.Helper()
	opened, err := fileio.ReadFile(path, source.Detect)
	if err != nil {
		t.Fatal(err)
	}
	return opened.Document.(fileio.Scenario)
}

// Every action is run on a window without a scenario, and on a scenario without records.
func TestNoActionNeedsWhatMayBeMissing(t *testing.T) {
	a := author{shelltest.New(t, Part()).View().(*view), t}
	shelltest.Answer(t, a.window, widgets.Cancelling)
	for _, open := range []bool{false, true} {
		c := a.Controls()
		groups := c.Edit
		for _, menu := range c.Menus {
			groups = append(groups, menu.Groups...)
		}
		for _, group := range groups {
			for _, action := range group {
				if open {
					a.show(fileio.NewScenario(scenario.Scenario{Map: scenario.NewGrid(1, 1, 5)}))
				}
				expect(t, action.Label+" is enabled without a scenario", !open && action.Enabled(), false)
				a.window.Actions().Run(action)
				a.press(fyne.KeyDown, fyne.KeyReturn, fyne.KeyEscape, fyne.KeyEscape)
			}
		}
	}
}

func TestTheNationFilterOpensAtItsPresentChoice(t *testing.T) {
	a := openChuHan(t)
	a.run("Generals")
	a.tap("All nations")
	a.press(fyne.KeyReturn)
	expect(t, "all the rows still", a.shows("劉邦") && a.shows("蕭何"), true)
}

func TestThePictureIsKeptWithinItsLimit(t *testing.T) {
	a := openChuHan(t)
	a.show(templates.Blank(scenario.MaxSide, scenario.MaxSide))
	a.run("Export Picture…")
	expect(t, "offered", a.shows("The picture will be 16384 × 16384 pixels."), true)
	a.typeText("5")
	expect(t, "refusal", a.shows("Enter a number from 1 to 4."), true)
}
