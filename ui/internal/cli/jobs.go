package cli

import (
	"fmt"
	"io"
	"iter"
	"runtime"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"gridwork/ui/internal/console"
)

// jobsFlag adds --jobs, for a command that works on puzzles or on games.
func jobsFlag(cmd *cobra.Command, things string) func() (int, error) {
	jobs := numberFlag(cmd, new(int), "jobs", "work on `N` "+things+" at once (default: one for each core)")
	return func() (int, error) {
		if !cmd.Flags().Changed("jobs") {
			return runtime.GOMAXPROCS(0), nil
		}
		if *jobs < 1 {
			return 0, usageError{fmt.Errorf("--jobs must be at least 1, not %d", *jobs)}
		}
		return min(*jobs, 4*runtime.NumCPU()), nil
	}
}

// inOrder runs up to so many tasks at once, and yields their results in the order of the tasks.
// With each it says whether the next may be a while in coming.
func inOrder[R any](jobs int, tasks iter.Seq[func() R]) iter.Seq2[R, bool] {
	return func(yield func(R, bool) bool) {
		// The queue is longer than the work in hand, so that one slow task doesn't idle the others.
		queue, running, stop := make(chan chan R, 8*jobs), make(chan struct{}, jobs), make(chan struct{})
		defer close(stop)
		go func() {
			defer close(queue)
			for task := range tasks {
				result := make(chan R, 1)
				select {
				case queue <- result:
				case <-stop:
					return
				}
				running <- struct{}{}
				go func() {
					result <- task()
					<-running
				}()
			}
		}()
		for result := range queue {
			if !yield(<-result, len(queue) == 0) {
				return
			}
		}
	}
}

// progressBar returns a function to call after each of so many jobs. The bar shows only on a terminal.
func progressBar(w io.Writer, jobs int) (advance func()) {
	bar := progressbar.NewOptions(jobs, progressbar.OptionSetWriter(w), progressbar.OptionSetVisibility(console.IsTerminal(w)),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	return func() { _ = bar.Add(1) } // a bar that can't be drawn is no reason to stop
}
