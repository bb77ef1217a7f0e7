package shell

import (
	"time"

	"fyne.io/fyne/v2"
)

// Executor decides when things run. All of the shell's goroutines and timers go through
// one, so that a test can step them in the order that a real window has.
type Executor interface {
	// Go runs work off the UI thread. Wait blocks until it has ended.
	Go(work func()) (wait func())

	// Do queues f for the UI thread. It may be called from any goroutine.
	Do(f func())

	// After runs f on the UI thread after a delay, unless stop has been called there first.
	After(delay time.Duration, f func()) (stop func())
}

type fyneExecutor struct{}

func (fyneExecutor) Go(work func()) (wait func()) {
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		work()
	}()
	return func() { <-ended }
}

func (fyneExecutor) Do(f func()) { fyne.Do(f) }

func (fyneExecutor) After(delay time.Duration, f func()) (stop func()) {
	stopped := false // the timer may have fired, with f still in the queue
	timer := time.AfterFunc(delay, func() {
		fyne.Do(func() {
			if !stopped {
				f()
			}
		})
	})
	return func() {
		stopped = true
		timer.Stop()
	}
}
