// Reopen opens and closes views in real windows, and prints what that left behind.
//
//	reopen STORE-FOLDER check FILE...
//
// tries every part's New and each file, and prints the title of each window that is never collected.
//
//	reopen STORE-FOLDER TIMES FILE
//
// prints the goroutines, reachable windows and bytes of heap that so many openings added.
// A view refers to its window, so one that outlives it, as through a listener, keeps that reachable.
package main

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"time"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"gridwork/fileio/source"
	_ "gridwork/ui/internal/i18n/locale"
	"gridwork/ui/internal/parts"
	"gridwork/ui/internal/shell"
)

type closedWindow struct {
	title  string
	window weak.Pointer[shell.Window]
}

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "app.gridwork.reopen", Name: "Reopen", Migrations: map[string]bool{"fyneDo": true}})
	gridwork := shell.New(app.New(), shell.Config{Parts: parts.All(), StoreDir: os.Args[1]})
	go func() {
		if times, err := strconv.Atoi(os.Args[2]); err == nil {
			measure(gridwork, os.Args[3], times)
		} else {
			check(gridwork, os.Args[3:])
		}
		os.Exit(0)
	}()
	gridwork.Run(nil, source.Detect)
}

func check(gridwork *shell.App, files []string) {
	var closed []closedWindow
	for _, part := range parts.All() {
		closed = append(closed, visit(gridwork, func() { gridwork.NewDocument(part.Kind) }))
	}
	for _, file := range files {
		closed = append(closed, reopen(gridwork, file, 1)...)
	}
	fmt.Println(len(closed), "closed")
	for second := 0; second < 90 && len(closed) > 0; second++ {
		rest()
		closed = reachable(closed)
	}
	for _, w := range closed {
		fmt.Println(w.title)
	}
}

func measure(gridwork *shell.App, file string, times int) {
	const warmUp = 3
	reopen(gridwork, file, warmUp)
	goroutines, heap := atRest()
	closed := reopen(gridwork, file, times)
	goroutinesAfter, heapAfter := atRest()
	fmt.Println(goroutinesAfter-goroutines, len(reachable(closed)), heapAfter-heap)
}

func reopen(gridwork *shell.App, file string, times int) (closed []closedWindow) {
	for range times {
		closed = append(closed, visit(gridwork, func() { gridwork.Start([]string{file}, source.Detect) }))
	}
	return closed
}

func visit(gridwork *shell.App, open func()) (closed closedWindow) {
	fyne.DoAndWait(open)
	time.Sleep(100 * time.Millisecond) // for it to paint and start its background work
	fyne.DoAndWait(func() {
		w := gridwork.Windows()[0]
		closed = closedWindow{w.Title(), weak.Make(w)}
		w.Close()
		// As a window manager would. Fyne holds on to the last window that had the focus.
		home().RequestFocus()
	})
	return closed
}

func home() fyne.Window { return fyne.CurrentApp().Driver().AllWindows()[0] }

func reachable(closed []closedWindow) []closedWindow {
	return slices.DeleteFunc(closed, func(w closedWindow) bool { return w.window.Value() == nil })
}

// rest gives Fyne a second towards emptying its caches, which it does every ten while a window repaints.
func rest() {
	time.Sleep(time.Second)
	fyne.DoAndWait(func() { home().Content().Refresh() })
	runtime.GC()
}

func atRest() (goroutines, heap int) {
	for range 22 {
		rest()
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return runtime.NumGoroutine(), int(stats.HeapAlloc)
}
