//go:build linux

package e2e

import (
	"fmt"
	"testing"
)

// BenchmarkReopening reports what is left after a view has been opened and closed 100 times.
func BenchmarkReopening(b *testing.B) {
	reopen := buildFromTestdata(b, "reopen")
	for _, view := range []struct{ name, sample string }{
		{"Sudoku", "sudoku/saved.txt"}, {"Battleship", "battleship/course.txt"}, {"Scenario", "scenario/chuhan.dat"},
	} {
		b.Run(view.name, func(b *testing.B) {
			d := newDesktop(b)
			d.env = []string{"FYNE_CACHE=5s"} // it keeps unused widgets for a minute otherwise
			output, err := d.command(reopen, b.TempDir(), d.sample(view.sample), "100").CombinedOutput()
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
