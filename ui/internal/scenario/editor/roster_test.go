package editor

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridwork/core/scenario"
	"gridwork/ui/internal/scenario/editor/dialogs"
	"gridwork/ui/internal/scenario/editor/field"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/widgets"
)

func TestTheAuthorAndBriefingAreSaved(t *testing.T) {
	a := openChuHan(t)
	a.run("Properties…")
	a.enter("Author", " Ann ")
	a.enter("Briefing for the players", "Hold.")
	a.press(fyne.KeyReturn)
	a.typeText("Then march.")
	shelltest.Answer(t, a.window, widgets.Default)
	path := filepath.Join(t.TempDir(), "saved.dat")
	a.window.SaveTo(path)
	a.settle()
	p := readScenario(t, path).Properties
	expect(t, "saved", p.Author+"|"+p.Briefing, "Ann|Hold.\nThen march.")
}

func TestAnAppletIsOfferedShiftJISWhereThatMatters(t *testing.T) {
	for title, want := range map[string]struct {
		asks     bool
		encoding scenario.Encoding
	}{"War": {false, scenario.UTF8}, "関ヶ原": {true, scenario.ShiftJIS}, "Tromsø": {true, scenario.UTF8}} {
		a := author{shelltest.Open(t, Part(), samples+"skirmish.dat").View().(*view), t}
		s := a.w.State().Scenario
		s.Title = title
		a.w.Apply("Title", s)
		path := filepath.Join(t.TempDir(), "war.html")
		dialogs.AppletEncoding(a.w, func(encoding scenario.Encoding) { a.window.ExportTo(a.exportApplet(encoding), path) })
		expect(t, title+" asks", shelltest.Question(a.window) != "", want.asks)
		if want.asks {
			shelltest.Answer(t, a.window, widgets.Default)
		}
		a.settle()
		expect(t, title, readScenario(t, path).Properties.Encoding, want.encoding)
		expect(t, "the scenario's own encoding", a.w.State().Properties.Encoding, scenario.UTF8)
	}
}

func TestAVeryLongNameIsShownInPartAndKeptWhole(t *testing.T) {
	a := openChuHan(t)
	castle := a.w.State().Castles[0]
	castle.Name = strings.Repeat("x", 1_000_000)
	a.w.Apply("Name", a.w.State().WithCastle(0, castle))
	a.w.Select(xianyang)
	a.run("Edit in Inspector")
	a.press(fyne.KeyEnd)
	a.typeText("y")
	expect(t, "refusal", a.shows("Enter at most 1000 characters."), true)
	expect(t, "length", len(a.w.State().Castles[0].Name), len(castle.Name))
	expect(t, "mention", field.Mention(a.w.State().Scenario, xianyang), castle.Name[:40]+"…")
}

func TestDeletingSeveralKeepsThoseInUse(t *testing.T) {
	a := openChuHan(t)
	for _, kind := range []scenario.Kind{scenario.KindTerrain, scenario.KindTroopType, scenario.KindNation} {
		a.w.Add(kind)
		s, want := a.w.State(), 0
		for ref := range s.All(kind) {
			if !s.Uses(ref).None() {
				want++
			}
		}
		a.run(field.WordsFor(kind).Many)
		a.run("Select All")
		a.run("Delete")
		expect(t, field.WordsFor(kind).Many, a.w.State().Count(kind), want)
	}
}

func TestTypingOnAPickedCellStartsItsSearch(t *testing.T) {
	a := openChuHan(t)
	a.run("Castles")
	a.press(fyne.KeyHome, fyne.KeyRight)
	a.typeText("楚")
	a.press(fyne.KeyReturn)
	expect(t, "owner", a.w.State().Name(a.w.Index().NationOf(xianyang)), "楚")
}

func TestAPasteIsOneStepAndSaysWhatItSkipped(t *testing.T) {
	a := openChuHan(t)
	a.run("Nations")
	fyne.CurrentApp().Clipboard().SetContent("Name\tKing\tMotto\n斉\t田栄\tx\n趙\t蕭何\ty\n")
	a.run("Paste")
	expect(t, "nations", len(a.w.State().Nations), 4)
	expect(t, "report", a.shows("Columns skipped: Motto.\nAdded to the generals, as kings: 田栄."), true)
	a.run("Undo")
	expect(t, "modified", a.window.Modified(), false)
}

func TestSelectedRowsAreChangedFromTheTablesMenu(t *testing.T) {
	a := openChuHan(t)
	a.run("Generals")
	a.run("Select All")
	a.w.Canvas.Focused().TypedKey(&fyne.KeyEvent{Name: desktop.KeyMenu})
	a.press(fyne.KeyDown, fyne.KeyReturn)
	a.typeText("7")
	a.press(fyne.KeyReturn)
	for _, general := range a.w.State().Generals {
		expect(t, general.Name, general.Politics, 7)
	}
	expect(t, "step", a.w.UndoName(), "Change 7 rows")
}
