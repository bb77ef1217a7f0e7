//go:build linux

package e2e

import (
	"image"
	"image/color"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/fileio"
	"gridwork/fileio/source"
)

// editor is a scenario window that shows the whole of its map.
type editor struct {
	window
	canvas image.Rectangle
	cells  image.Point
}

func findMap(w window, columns, rows int) editor {
	// Only a long run of the backdrop counts: the overview has it too, and a letter's edge may by chance.
	const longRun = 320
	backdrop, e := color.RGBA{R: 0xDE, G: 0xDD, B: 0xD7, A: 0xFF}, editor{window: w, cells: image.Pt(columns, rows)}
	w.waitFor("the map", func() bool {
		picture := w.picture()
		for y := range picture.Rect.Dy() {
			for x, run := 0, 0; x < picture.Rect.Dx(); x++ {
				run++
				if picture.RGBAAt(x, y) != backdrop {
					run = 0
				} else if run >= longRun {
					e.canvas = e.canvas.Union(image.Rect(x+1-run, y, x+1, y+1))
				}
			}
		}
		return !e.canvas.Empty()
	})
	return e
}

func (e editor) cell(x, y int) image.Point {
	const margin = 11 // the camera's, less the focus ring
	room, middle := e.canvas.Inset(margin).Size(), e.canvas.Min.Add(e.canvas.Max).Div(2)
	zoom := min(float64(room.X)/float64(e.cells.X), float64(room.Y)/float64(e.cells.Y))
	return middle.Add(image.Pt(int(zoom*float64(2*x+1-e.cells.X)/2), int(zoom*float64(2*y+1-e.cells.Y)/2)))
}

func (d *desktop) scenario(name string) scenario.Scenario {
	d.t.Helper()
	opened, err := fileio.ReadFile(d.path(name), source.Detect)
	check(d.t, err)
	return opened.Document.(fileio.Scenario).Scenario
}

func (e editor) save(name string) scenario.Scenario {
	e.t.Helper()
	e.waitForTitle("*" + name)
	e.keys("ctrl+s")
	e.waitForTitle(name)
	return e.scenario(name)
}

func TestScenarioIsPaintedUndoneAndSaved(t *testing.T) {
	const sea = 10
	d := newDesktop(t)
	name := d.sample("scenario/chuhan.dat")
	before := d.scenario(name)
	d.start(name)
	e := findMap(d.window(name), 24, 16)

	e.keys("b")
	e.drag(e.cell(0, 0), e.cell(7, 0)) // two samples for eight cells
	e.drag(e.cell(0, 2), e.cell(3, 2))
	e.keys("ctrl+z", "r")
	e.drag(e.cell(12, 3), e.cell(14, 2))

	// Zoom keeps the cell under the pointer, so this paints the cell that was aimed at before it.
	e.moveTo(e.cell(2, 12))
	e.xdotool("keydown", "ctrl", "sleep", "0.2", "click", "--repeat", "6", "4", "sleep", "0.2", "keyup", "ctrl")
	e.keys("b")
	e.click(e.cell(2, 12))
	e.click(e.cell(3, 12)) // four times as large, it is the same cell still

	s := e.save(name)
	if got := s.Map.Count(sea) - before.Map.Count(sea); got != 9 || s.Map.At(scenario.Point{X: 2, Y: 12}) != sea {
		t.Errorf("%d cells became sea, want 8 and the one zoomed in on", got)
	}
	if got := s.Castles[5].At; got != (scenario.Point{X: 14, Y: 2}) {
		t.Errorf("the dragged castle is at %v", got)
	}
	if !strings.Contains(d.read(name), "\x8a\x43") {
		t.Error("the file is no longer in Shift_JIS")
	}
}

func TestTwoNationsAreBuiltFromABlankMap(t *testing.T) {
	d := newDesktop(t)
	name := d.sample("scenario/chuhan.dat")
	d.start(name)
	w := d.window(name)
	w.keys("ctrl+n")
	w.keys("Return")
	w.waitForTitle("Untitled")
	e := findMap(w, 32, 24)
	named := func(name string) {
		e.typeText(name)
		e.keys("Return")
	}

	e.keys("1", "p")
	e.drag(e.cell(0, 20), e.cell(31, 23))
	e.keys("6", "l")
	e.drag(e.cell(16, 4), e.cell(16, 19))
	for i, nation := range []string{"West", "East"} {
		e.keys("ctrl+shift+1")
		named(nation)
		e.keys("c")
		e.click(e.cell(5+20*i, 10))
		e.keys("F2")
		named(nation + "gate")
		e.keys("d", "Down", "Return", "F2")
		named(nation + " Guard")
	}
	e.keys("ctrl+4", "Home")
	named("Wen")
	e.typeText("Eos\t77") // saved with the cell still open
	e.saveAs("built.dat")

	if findings := d.run("check", "built.dat"); findings != "" {
		t.Errorf("check has findings:\n%s", findings)
	}
	s := d.scenario("built.dat")
	if len(s.Nations) != 2 || s.Map.Count(standard.Sea) != 4*32 || s.Map.Count(standard.River) != 16 {
		t.Fatalf("the file is not what was built:\n%s", d.read("built.dat"))
	}
	east, king := s.Nations[1], s.Generals[1]
	if east.Name != "East" || east.King != king.ID || king.Name != "Eos" || king.Politics != 77 ||
		s.Castles[1].Name != "Eastgate" || east.Castles[0] != s.Castles[1].ID ||
		east.Divisions[0].Name != "East Guard" || east.Divisions[0].At != (scenario.Point{X: 25, Y: 11}) {
		t.Errorf("the second nation is not what was built:\n%s", d.read("built.dat"))
	}
}

func TestScenarioEditsSurviveAKill(t *testing.T) {
	d := newDesktop(t)
	name := d.sample("scenario/chuhan.dat")
	original, program := d.read(name), d.start(name)
	w := d.window(name)
	w.keys("1", "Return")
	w.waitFor("an autosave", func() bool {
		saves, _ := filepath.Glob(d.path(".config/fyne/*/autosave/*.zip"))
		return len(saves) > 0
	})
	program.signal(syscall.SIGKILL)
	if d.read(name) != original {
		t.Error("the autosave wrote over the file")
	}

	d.start(name)
	w = d.window(name)
	w.keys("Return") // Recover
	if s := (editor{window: w}).save(name); s.Map.At(scenario.Point{}) != s.Terrains[0].ID {
		t.Error("the painted cell was lost")
	}
}
