package cli

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"
	"unicode"

	"github.com/schollz/progressbar/v3"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/generator"
	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/console"
	sudokutext "gridwork/ui/internal/sudoku/text"
)

// techniqueNamed takes a name as explain prints it, in any case and with any punctuation.
func techniqueNamed(name string) (tutor.Technique, error) {
	letters := func(s string) string {
		return strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				return r
			}
			return -1
		}, strings.ReplaceAll(strings.ToLower(s), "color", "colour"))
	}
	var names []string
	for _, t := range tutor.Techniques() {
		if letters(sudokutext.Technique(t)) == letters(name) {
			return t, nil
		}
		names = append(names, strings.ToLower(strings.ReplaceAll(sudokutext.Technique(t), " ", "-")))
	}
	return 0, usageError{fmt.Errorf("--technique %q is not one of %s", name, strings.Join(names, ", "))}
}

// hunt is a search for puzzles that need a technique.
type hunt struct {
	technique tutor.Technique
	tries     int // in a row, after which it gives up
}

// run prints the puzzles. Each try has its own source of randomness, so that the number of jobs changes nothing.
func (h hunt) run(order *puzzleOrder, out, progress io.Writer) error {
	jobs, err := order.check()
	if err != nil {
		return err
	}
	if h.tries < 1 {
		return usageError{fmt.Errorf("--tries must be at least 1, not %d", h.tries)}
	}
	seed, name := order.seed(), sudokutext.Technique(h.technique)
	bar := progressbar.NewOptions(h.tries, progressbar.OptionSetWriter(progress), progressbar.OptionSetVisibility(console.IsTerminal(progress)),
		progressbar.OptionSetDescription("Trying puzzles for "+name), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(200*time.Millisecond), progressbar.OptionClearOnFinish())
	found, tried := 0, 0
	for puzzle := range inOrder(jobs, func(yield func(func() *sudoku.Grid) bool) {
		for i := uint64(0); yield(h.attempt(rand.NewPCG(seed, i))); {
			i++
		}
	}) {
		tried++
		_ = bar.Add(1) // a bar that can't be drawn is no reason to stop
		if puzzle != nil {
			_ = bar.Clear()
			bar.Reset()
			if _, err := fmt.Fprintln(out, puzzle); err != nil {
				return err
			}
			found, tried = found+1, 0
		}
		if found == order.count || tried == h.tries {
			break
		}
	}
	if found < order.count {
		return fmt.Errorf("gave up with %d of %d puzzles: %s is rare, and none of the last %d needed it; raise --tries to go on longer", found, order.count, name, tried)
	}
	return nil
}

// attempt returns a task that gives a puzzle, or nil.
func (h hunt) attempt(randomness rand.Source) func() *sudoku.Grid {
	return func() *sudoku.Grid {
		if puzzle, ok := generator.Attempt(context.Background(), h.technique, rand.New(randomness)); ok {
			return &puzzle
		}
		return nil
	}
}
