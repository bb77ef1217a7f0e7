package shell

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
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

	stopDelay func()
	card      fyne.CanvasObject
	bar       *widget.ProgressBar
	spinner   *widget.Activity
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
		if before != percent {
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
	if percent := t.percent.Load(); t.bar != nil && percent >= 0 {
		t.bar.SetValue(float64(percent) / 100)
		t.bar.Show()
	}
}

func (f *frame) showProgress(t *runningTask, label string) {
	t.spinner, t.bar = widget.NewActivity(), widget.NewProgressBar()
	t.spinner.Start()
	t.bar.Hide()
	t.updateBar()
	line := widgets.Row(10, t.spinner, widgets.NewText(label, theme.Ink))
	if !t.unstoppable {
		line.Add(widgets.NewButton(tr.T("Cancel"), nil, func() { f.endTask(t) }))
	}
	t.card = widgets.NewCard(widgets.Inset(14, 10, container.NewVBox(line, t.bar)))
	f.notices.put(t.card)
}

func (f *frame) endTask(t *runningTask) {
	i := slices.Index(f.tasks, t)
	if i < 0 {
		return
	}
	f.tasks = slices.Delete(f.tasks, i, i+1)
	t.stop()
	t.stopDelay()
	if t.card != nil {
		t.spinner.Stop()
		f.notices.take(t.card)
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
