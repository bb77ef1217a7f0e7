//go:build linux

package e2e

import (
	"fmt"
	"regexp"
	"testing"
)

const shortCache = "FYNE_CACHE=5s" // it keeps unused widgets for a minute otherwise

var reopenedViews = []struct{ name, sample string }{
	{"Sudoku", "sudoku/saved.txt"}, {"Battleship", "battleship/course.txt"}, {"Scenario", "scenario/chuhan.dat"},
	{"Campaign", "campaign/version-1.campaign"},
}

// This needs real windows, since it is the caches of Fyne's real driver that hold on to closed ones.
func TestAClosedViewIsCollected(t *testing.T) {
	d := newDesktop(t)
	d.env = []string{shortCache}
	args := []string{t.TempDir(), "check"}
	for _, view := range reopenedViews {
		args = append(args, d.sample(view.sample))
	}
	output, err := d.command(buildFromTestdata(t, "reopen"), args...).CombinedOutput()
	if err != nil || !regexp.MustCompile(`^[1-9]\d* closed\n$`).Match(output) {
		t.Errorf("some are still reachable (%v):\n%s", err, output)
	}
}

// BenchmarkReopening reports what is left after a view has been opened and closed 100 times.
func BenchmarkReopening(b *testing.B) {
	reopen := buildFromTestdata(b, "reopen")
	for _, view := range reopenedViews {
		b.Run(view.name, func(b *testing.B) {
			d := newDesktop(b)
			d.env = []string{shortCache}
			output, err := d.command(reopen, b.TempDir(), "100", d.sample(view.sample)).CombinedOutput()
			var goroutines, views, heap float64
			if _, scanErr := fmt.Sscan(string(output), &goroutines, &views, &heap); err != nil || scanErr != nil {
				b.Fatalf("%v\n%s", err, output)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(goroutines, "goroutines-left")
			b.ReportMetric(views, "views-left")
			b.ReportMetric(heap/1024, "KiB-left")
		})
	}
}
