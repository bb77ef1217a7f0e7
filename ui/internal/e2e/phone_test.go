//go:build linux

package e2e

import (
	"image"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// phone is Fyne's touch driver on a screen of 360 × 640 units, each of which it draws as two pixels.
type phone struct {
	window
	program *program
}

func startPhone(t *testing.T, build, sample string) phone {
	t.Helper()
	d := newDesktop(t)
	d.env = []string{"TMPDIR=" + d.path(".config")} // where this driver has its app storage
	p := phone{program: d.startProgram(build, d.sample(sample)), window: window{desktop: d}}
	d.waitFor("the phone's window", func() bool { // which has no title
		found, _ := d.command("xdotool", "search", "--onlyvisible", "--name", "").Output()
		if ids := strings.Fields(string(found)); len(ids) > 1 {
			p.id = ids[len(ids)-1]
		}
		return p.id != ""
	})
	p.xdotool("windowfocus", "--sync", p.id)
	p.resize(720, 1280)
	return p
}

func (p phone) tap(x, y int) { p.click(image.Pt(x, y).Mul(2)) }

func (p phone) chooseFromMenu(y int) {
	p.tap(335, 25)
	p.tap(80, y)
}

const menuSave, menuExport = 204, 336

func TestPhone(t *testing.T) {
	build := filepath.Join(t.TempDir(), "gridwork")
	check(t, goBuild(build, "-tags", "mobile", "gridwork"))

	t.Run("Sudoku is left by Back, continued and exported", func(t *testing.T) {
		p := startPhone(t, build, "sudoku/first.txt")
		p.tap(75, 140) // 1b
		p.tap(36, 485) // 1
		p.tap(25, 25)  // Back
		p.tap(75, 186) // Continue
		p.chooseFromMenu(menuExport)
		p.tap(320, 580) // Save, in the picker
		p.tap(210, 372) // Yes, overwrite
		p.waitForFile("first.txt", "\n1,0,1\n")
	})

	t.Run("a shot is aimed and then confirmed", func(t *testing.T) {
		p := startPhone(t, build, "battleship/fresh.txt")
		p.tap(280, 490) // Play
		p.tap(200, 300) // F6
		p.tap(110, 140) // C1
		p.tap(260, 613) // Fire
		p.chooseFromMenu(menuSave)
		p.waitForFile("fresh.txt", "// shots 1:C1 2:")
	})

	t.Run("a stroke outlives the app", func(t *testing.T) {
		p := startPhone(t, build, "scenario/chuhan.dat")
		p.tap(35, 617) // Palette
		p.tap(30, 345) // the sea, which takes up the brush
		p.tap(35, 617)
		// The first stroke ends in a flick, after which the driver lets it coast.
		p.drag(image.Pt(40, 440), image.Pt(50, 440), image.Pt(140, 440))
		p.drag(image.Pt(175, 440), image.Pt(185, 440), image.Pt(225, 440), image.Pt(226, 440))
		p.program.signal(syscall.SIGTERM)
		if saved := p.autosaved(); !strings.Contains(saved, "24 16\n8 10 ") {
			t.Errorf("the first eight cells are not sea:\n%.900s", saved)
		}
	})
}
