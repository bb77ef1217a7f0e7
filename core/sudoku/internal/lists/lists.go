// Package lists gives tests and benchmarks other people's puzzle lists, which lie beside the checkout.
package lists

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"gridwork/core/sudoku"
)

// Entry is a line of a list.
type Entry struct {
	Puzzle sudoku.Grid
	Remark string // what stands after the puzzle, such as its rating
}

// Read returns a list from ../shared/public/sudoku-lists, and skips the test if it isn't there.
func Read(tb testing.TB, name string) (entries []Entry) {
	tb.Helper()
	_, here, _, _ := runtime.Caller(0)
	data, err := os.ReadFile(filepath.Join(filepath.Dir(here), "../../../../../shared/public/sudoku-lists", name))
	if err != nil {
		tb.Skip(err)
	}
	for line := range strings.Lines(string(data)) {
		text, remark, _ := strings.Cut(strings.TrimSpace(line), " ")
		puzzle, err := sudoku.ParseGrid(strings.ReplaceAll(text, "0", "."))
		if err != nil {
			tb.Fatal(err)
		}
		entries = append(entries, Entry{puzzle, remark})
	}
	return entries
}
