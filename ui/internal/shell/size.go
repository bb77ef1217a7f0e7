package shell

import (
	"fyne.io/fyne/v2"

	"gridwork/ui/internal/shell/store"
)

type windowSize struct {
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
}

// sizesRecord is by the name of a part's kind, so that a later version's parts do no harm.
var sizesRecord = store.Record[map[string]windowSize]{Name: "window-sizes", Version: 1}

func (a *App) windowSize(part Part) fyne.Size {
	const shortest, longest = 200, 8192 // past these the record is not to be believed
	size := sizesRecord.Load(a.store)[part.Kind.String()]
	if min(size.Width, size.Height) < shortest || max(size.Width, size.Height) > longest {
		return part.Size
	}
	return fyne.NewSize(size.Width, size.Height)
}

func (w *Window) rememberSize() {
	size := w.Canvas().Size()
	if w.app.config.Phone || w.window.FullScreen() || size == w.openedSize {
		return
	}
	// It is a convenience, and the window is going.
	_, _ = sizesRecord.Update(w.app.store, func(sizes *map[string]windowSize) {
		if *sizes == nil {
			*sizes = map[string]windowSize{}
		}
		(*sizes)[w.part.Kind.String()] = windowSize{size.Width, size.Height}
	})
}
