package filepick

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver"

	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/widgets"
)

// SystemDialog shows a system's own dialog over a window, and blocks until it closes. The owner is the window's
// handle, or 0. The path is empty if the user cancels. An error means that the system could show no dialog.
type SystemDialog func(ctx context.Context, owner uintptr, request Request) (path string, err error)

// Executor is the shell's.
type Executor interface {
	Go(work func()) (wait func())
	Do(f func())
	After(delay time.Duration, f func()) (stop func())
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
	unblock := p.block(request.Title, cancel)
	owner := handleOf(p.Window)
	p.Executor.Go(func() {
		path, err := p.System(ctx, owner, request)
		_, absent := os.Lstat(path)
		p.Executor.Do(func() {
			defer cancel()
			unblock()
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

// block keeps input from the window. In case the system's dialog is slow to come, or gets lost
// behind other windows, it says why after a while and offers a way out.
func (p Picker) block(title string, cancel func()) (unblock func()) {
	c := p.Window.Canvas()
	var top fyne.CanvasObject = container.NewStack()
	c.Overlays().Add(top)
	stop := p.Executor.After(2*time.Second, func() {
		c.Overlays().Remove(top)
		top = widgets.Ask(c, widgets.Question{
			Title: title, Message: tr.T("Choose the file in the system's dialog."),
			Choices: []widgets.Choice{{Label: tr.T("Cancel"), Role: widgets.Cancelling, Run: cancel}},
		})
	})
	return func() {
		stop()
		c.Overlays().Remove(top)
	}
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
