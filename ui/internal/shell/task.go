package shell

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"gridwork/ui/internal/shell/noticebar"
)

const progressDelay = 200 * time.Millisecond

// Task is slow work. It is cancelled, and its result dropped, when the window closes or gets another document.
type Task[T any] struct {
	// Label shows with a progress bar and a Cancel button if the work takes over 200 ms.
	// A task without one works unseen.
	Label string

	// Work runs off the UI thread, so it may use only immutable values. It may report how much is done, from 0 to 1.
	Work func(ctx context.Context, report func(done float64)) (T, error)

	// Done runs on the UI thread, unless the task was cancelled.
	Done func(T, error)

	// ForThisRevision also drops the result if the document was edited meanwhile.
	ForThisRevision bool

	unstoppable bool // it has effects that Done must hear of
}

// Run starts a task, and returns a function that cancels it.
func Run[T any](w *Window, task Task[T]) (cancel func()) {
	if done, revision := task.Done, w.status().Revision; task.ForThisRevision {
		task.Done = func(result T, err error) {
			if w.status().Revision == revision {
				done(result, err)
			}
		}
	}
	return run(w.frame, task)
}

// After calls f on the UI thread after a delay, as for a clock or a pause between a computer's moves.
// It doesn't if stop is called, or the window closes or gets another document.
func (w *Window) After(delay time.Duration, f func()) (stop func()) {
	timer := &runningTask{stop: func() {}}
	timer.stopDelay = w.app.executor.After(delay, func() {
		w.endTask(timer)
		f()
		w.refreshActions()
	})
	w.tasks = append(w.tasks, timer)
	return func() { w.endTask(timer) }
}

type runningTask struct {
	stop        context.CancelFunc
	wait        func() // until the work has ended
	unstoppable bool
	percent     atomic.Int32 // -1 until the work reports
	barIsStale  atomic.Bool

	stopDelay func()
	progress  *noticebar.Progress // once it shows
}

func run[T any](f *frame, task Task[T]) (cancel func()) {
	executor := f.app.executor
	ctx, stop := context.WithCancel(context.Background())
	running := &runningTask{stop: stop, stopDelay: func() {}, unstoppable: task.unstoppable}
	running.percent.Store(-1)
	f.tasks = append(f.tasks, running)
	if task.Label != "" {
		running.stopDelay = executor.After(progressDelay, func() { f.showProgress(running, task.Label) })
	}
	report := func(done float64) {
		percent := int32(done * 100)
		before := running.percent.Swap(percent)
		if before == percent {
			return
		}
		// Where frames are slow, a queue of updates would hold up Done.
		queued := running.barIsStale.Swap(true)
		if !queued {
			executor.Do(running.updateBar)
		}
	}
	running.wait = executor.Go(func() {
		result, err := task.Work(ctx, report)
		executor.Do(func() {
			if slices.Contains(f.tasks, running) {
				f.endTask(running)
				task.Done(result, err)
				f.refreshActions()
			}
		})
	})
	return func() { f.endTask(running) }
}

func (t *runningTask) updateBar() {
	t.barIsStale.Store(false)
	if percent := t.percent.Load(); t.progress != nil && percent >= 0 {
		t.progress.Set(float64(percent) / 100)
	}
}

func (f *frame) showProgress(t *runningTask, label string) {
	cancel := func() { f.endTask(t) }
	if t.unstoppable {
		cancel = nil
	}
	t.progress = f.notices.ShowProgress(label, cancel)
	t.updateBar()
}

func (f *frame) endTask(t *runningTask) {
	i := slices.Index(f.tasks, t)
	if i < 0 {
		return
	}
	f.tasks = slices.Delete(f.tasks, i, i+1)
	t.stop()
	t.stopDelay()
	if t.progress != nil {
		t.progress.End()
		t.progress = nil
	}
}

func (f *frame) cancelTasks() {
	for _, t := range slices.Clone(f.tasks) {
		if !t.unstoppable {
			f.endTask(t)
		}
	}
}

func (f *frame) refreshActions() {
	if !f.closed {
		f.actions.Refresh()
	}
}
