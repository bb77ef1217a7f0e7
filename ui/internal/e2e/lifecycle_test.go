//go:build linux

package e2e

import (
	"flag"
	"math/rand/v2"
	"strings"
	"syscall"
	"testing"
)

var windowKills = flag.Int("kills", 3, "how many times to kill a window while it saves")

// paintFirstCell opens a scenario, and paints its top left cell with its first terrain.
func paintFirstCell(d *desktop, name string) (*program, window) {
	p := d.start(name)
	w := d.window(name)
	w.keys("1", "Return")
	w.waitForTitle("*")
	return p, w
}

func TestQuitAsksAndSavesFirst(t *testing.T) {
	d := newDesktop(t)
	name := d.sample("scenario/chuhan.dat")
	original := d.read(name)
	p, w := paintFirstCell(d, name)

	w.keys("ctrl+q", "Escape")
	if !strings.HasPrefix(w.title(), "*") || d.read(name) != original {
		t.Fatal("cancelling changed something")
	}
	w.keys("ctrl+q", "Return")
	p.waitForExit()
	if d.read(name) == original {
		t.Error("the program quit without saving")
	}
}

func TestSIGTERMPutsTheLastMoveAway(t *testing.T) {
	d := newDesktop(t)
	p := d.start(d.sample("sudoku/first.txt"))
	d.window("Sudoku").keys("6")
	p.signal(syscall.SIGTERM) // without waiting for an autosave

	d.start()
	d.window("^Gridwork$").keys("1")
	d.window("Sudoku").keys("ctrl+s")
	d.waitForFile("first.txt", "\n0,0,6\n")
}

func TestASaveAsThatFailsLeavesTheChosenFileWhole(t *testing.T) {
	d := newDesktop(t)
	d.write("precious.dat", "precious")
	d.write("big.dat", largeMap("big"))
	// The file size limit, in blocks, lets small files through and stands in for a full disk.
	d.startProgram("sh", "-c", `trap '' XFSZ; ulimit -f 512; exec "$0" big.dat`, binary)
	w := d.window("big.dat")

	failureShows := func() bool { return !w.find(dangerColor, w.picture().Rect).Empty() }
	if failureShows() {
		t.Fatal("the colour of a failure shows already")
	}
	w.keys("ctrl+shift+s")
	w.typeText("precious.dat")
	w.keys("Return")
	d.waitFor("the question's Replace button", failureShows)
	replace := w.find(dangerColor, w.picture().Rect)
	w.click(replace.Min.Add(replace.Size().Div(2)))
	d.waitFor("a notice of the failure, at the foot", func() bool { return w.find(dangerColor, w.picture().Rect).Min.Y > replace.Max.Y })

	if got := d.read("precious.dat"); got != "precious" || !strings.HasPrefix(w.title(), "big.dat") {
		t.Errorf("the file holds %.20q, and the title is %s", got, w.title())
	}
}

func TestClosingRightAfterSavingWaitsForTheSave(t *testing.T) {
	d := newDesktop(t)
	d.write("big.dat", largeMap("big"))
	before := d.read("big.dat")
	p := d.start("big.dat")
	w := d.window("big.dat")
	w.keys("2", "Return")
	w.waitForTitle("*")

	w.xdotool("key", "--delay", "0", "ctrl+s", "ctrl+w")
	p.waitForExit()
	if d.read("big.dat") == before {
		t.Error("the file was not saved")
	}
}

func TestKillingAWindowWhileItSavesLeavesTheOldFileOrTheNew(t *testing.T) {
	d, random := newDesktop(t), rand.New(rand.NewPCG(3, 4))
	oldFile := largeMap("map")
	edit := func() (*program, window) {
		d.forgetAutosaves()
		p := d.start("map.dat")
		w := d.window("map.dat")
		w.keys("2", "Return")
		w.waitForTitle("*")
		return p, w
	}
	d.write("map.dat", oldFile)
	p, w := edit()
	w.keys("ctrl+s")
	w.waitForTitle("map.dat")
	p.signal(syscall.SIGKILL)
	newFile := d.read("map.dat")

	for kill := range *windowKills {
		d.write("map.dat", oldFile)
		p, w := edit()
		d.killOnceWriting(random, func() *program {
			w.xdotool("key", "ctrl+s")
			return p
		})
		if got := d.read("map.dat"); got != oldFile && got != newFile {
			t.Fatalf("kill %d left %d bytes, which are neither file", kill, len(got))
		}
	}
}

func TestWithoutADisplayItPointsToTheConsole(t *testing.T) {
	d := &desktop{t: t, home: t.TempDir()}
	output, err := d.command(binary).CombinedOutput()
	if err == nil || !strings.HasPrefix(string(output), "gridwork: there is no display") || !strings.Contains(string(output), "sudoku play") {
		t.Errorf("got %v: %s", err, output)
	}
}
