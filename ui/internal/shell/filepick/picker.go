package filepick

import (
	"context"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// SystemDialog shows a system's own dialog over a window, and blocks until it closes. The owner is the window's
// handle, or 0. The path is empty if the user cancels. An error means that the system could show no dialog.
type SystemDialog func(ctx context.Context, owner uintptr, request Request) (path string, err error)

// Executor is the shell's.
type Executor interface {
	Go(work func()) (wait func())
	Do(f func())
}

// Picker asks for files over one window.
type Picker struct {
	Window   fyne.Window
	Executor Executor
	System   SystemDialog // nil to show ours
}

// Pick calls picked on the UI thread, unless the user cancels. Until then the window takes no other
// input. Call abandon if it closes.
func (p Picker) Pick(request Request, picked func(Choice)) (abandon func()) {
	if p.System == nil {
		newBrowser(p, request, picked)
		return func() {}
	}
	ctx, cancel := context.WithCancel(context.Background())
	blocker := block(p.Window.Canvas(), request.Title, cancel)
	owner := handleOf(p.Window)
	p.Executor.Go(func() {
		path, err := p.System(ctx, owner, request)
		_, absent := os.Lstat(path)
		p.Executor.Do(func() {
			defer cancel()
			blocker.remove()
			switch {
			case ctx.Err() != nil:
			case err != nil:
				newBrowser(p, request, picked)
			case path != "":
				// The system has asked about the name as it was typed, and not as we complete it.
				whole := request.complete(filepath.Clean(path))
				picked(Choice{Path: whole, MayReplace: request.saves() && whole == path && absent == nil})
			}
		})
	})
	return cancel
}

func handleOf(window fyne.Window) (handle uintptr) {
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			switch context := context.(type) {
			case driver.X11WindowContext:
				handle = context.WindowHandle
			case driver.WindowsWindowContext:
				handle = context.HWND
			}
		})
	}
	return handle
}
