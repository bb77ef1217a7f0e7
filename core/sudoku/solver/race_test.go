//go:build unix

package solver_test

import (
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"gridwork/core/sudoku/internal/lists"
	"gridwork/core/sudoku/solver"
)

// BenchmarkAgainstQqwing compares processor time, which other load on the machine disturbs least.
func BenchmarkAgainstQqwing(b *testing.B) {
	for _, name := range []string{"17-clue.txt", "top1465.txt", "hardest.txt"} {
		b.Run(name, func(b *testing.B) {
			entries := lists.Read(b, name)
			start := processorTime(b)
			for b.Loop() {
				for _, entry := range entries {
					solver.Solve(entry.Puzzle)
				}
			}
			ours := (processorTime(b) - start).Seconds() / float64(b.N)
			b.ReportMetric(ours*1e6/float64(len(entries)), "µs/puzzle")
			if _, err := exec.LookPath("qqwing"); err == nil {
				theirs := timeQqwing(b, entries).Seconds()
				b.ReportMetric(theirs*1e6/float64(len(entries)), "qqwing-µs/puzzle")
				b.ReportMetric(theirs/ours, "×qqwing")
			}
		})
	}
}

func timeQqwing(b *testing.B, entries []lists.Entry) time.Duration {
	b.Helper()
	var input strings.Builder
	for _, entry := range entries {
		input.WriteString(entry.Puzzle.String() + "\n")
	}
	qqwing := exec.Command("qqwing", "--solve", "--count-solutions", "--one-line")
	qqwing.Stdin = strings.NewReader(input.String())
	output, err := qqwing.Output()
	if unique := strings.Count(string(output), "is unique"); err != nil || unique != len(entries) {
		b.Fatalf("qqwing solved %d of %d: %v", unique, len(entries), err)
	}
	return qqwing.ProcessState.UserTime() + qqwing.ProcessState.SystemTime()
}

func processorTime(b *testing.B) time.Duration {
	b.Helper()
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
