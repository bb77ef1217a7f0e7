package workspace

import (
	"context"
	"time"

	"gridwork/ui/internal/shell"
)

// On a map of more cells than this, work waits for a pause in what keeps asking for it.
const (
	mostCellsAtOnce = 256 * 256
	pause           = 150 * time.Millisecond
)

// Job is unseen background work of which only the latest request matters.
type Job[T any] struct {
	Window *shell.Window
	cancel func()
}

// Start cancels what is running, and calls done on the UI thread if the new work succeeds.
// Cells is how many the work may have to visit.
func (j *Job[T]) Start(cells int, work func(context.Context) (T, error), done func(T)) {
	j.Cancel()
	j.cancel = shell.Run(j.Window, shell.Task[T]{
		Work: func(ctx context.Context, _ func(float64)) (result T, err error) {
			if cells > mostCellsAtOnce {
				select {
				case <-ctx.Done():
					return result, ctx.Err()
				case <-time.After(pause):
				}
			}
			return work(ctx)
		},
		Done: func(result T, err error) {
			if err == nil {
				done(result)
			}
		},
	})
}

// Cancel drops the work that is running, if any.
func (j *Job[T]) Cancel() {
	if j.cancel != nil {
		j.cancel()
	}
}
