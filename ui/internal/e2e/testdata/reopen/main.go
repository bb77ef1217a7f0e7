// Reopen opens and closes a view many times in a real window, and prints what that left behind:
// goroutines, views that are still reachable, as they would be through a listener, and bytes of heap.
//
// Usage: reopen STORE-FOLDER FILE TIMES
package main

import (
	"fmt"
	"os"
	"runtime"
	"strconv"
	"time"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"gridwork/fileio/source"
	battleshipview "gridwork/ui/internal/battleship/view"
	_ "gridwork/ui/internal/i18n/locale"
	"gridwork/ui/internal/scenario/editor"
	"gridwork/ui/internal/shell"
	sudokuview "gridwork/ui/internal/sudoku/view"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "app.gridwork.reopen", Name: "Reopen", Migrations: map[string]bool{"fyneDo": true}})
	fyneApp := app.New()
	gridwork := shell.New(fyneApp, shell.Config{
		Parts: []shell.Part{sudokuview.Part(), battleshipview.Part(), editor.Part()}, StoreDir: os.Args[1],
	})
	times, _ := strconv.Atoi(os.Args[3])
	go func() {
		const warmUp = 3
		reopen(gridwork, warmUp)
		goroutines, heap := atRest(fyneApp)
		windows := reopen(gridwork, times)
		goroutinesAfter, heapAfter := atRest(fyneApp)
		reachable := 0
		for _, w := range windows {
			if w.Value() != nil {
				reachable++
			}
		}
		fmt.Println(goroutinesAfter-goroutines, reachable, heapAfter-heap)
		os.Exit(0)
	}()
	gridwork.Run(nil, source.Detect)
}

func reopen(gridwork *shell.App, times int) (windows []weak.Pointer[shell.Window]) {
	for range times {
		fyne.DoAndWait(func() { gridwork.Start(os.Args[2:3], source.Detect) })
		time.Sleep(100 * time.Millisecond) // for it to paint and start its background work
		fyne.DoAndWait(func() {
			w := gridwork.Windows()[0]
			windows = append(windows, weak.Make(w))
			w.Close()
			// As a window manager would. Fyne holds on to the last window that had the focus.
			fyne.CurrentApp().Driver().AllWindows()[0].RequestFocus()
		})
	}
	return windows
}

// atRest gives Fyne time to empty its caches, which it does every ten seconds while a window repaints.
func atRest(fyneApp fyne.App) (goroutines, heap int) {
	for range 22 {
		time.Sleep(time.Second)
		fyne.DoAndWait(func() { fyneApp.Driver().AllWindows()[0].Content().Refresh() })
		runtime.GC()
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return runtime.NumGoroutine(), int(stats.HeapAlloc)
}
