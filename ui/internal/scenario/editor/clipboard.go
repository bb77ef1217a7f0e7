package editor

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"gridwork/core/scenario"
	"gridwork/fileio/source"
	"gridwork/fileio/wcp"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell"
)

// Past these sizes, turning a map into text or back takes long enough to be felt.
const mostCellsCopiedAtOnce, mostBytesPastedAtOnce = 512 * 512, 1 << 19

// mapClipboard puts an area on the system's clipboard as a data file, which any window can paste,
// in another run of the program too.
type mapClipboard struct {
	window *shell.Window

	last     *scenario.Scenario // the last copy made here
	lastText string             // what the clipboard holds for as long as that copy is the latest
	cancel   func()
}

func (c *mapClipboard) copy(clip scenario.Scenario) {
	if c.cancel != nil {
		c.cancel()
	}
	system := fyne.CurrentApp().Clipboard()
	c.last, c.lastText = &clip, system.Content() // so a paste need not wait for the text
	c.cancel = runIfSlow(c.window, clip.Map.Width()*clip.Map.Height() > mostCellsCopiedAtOnce, shell.Task[[]byte]{
		Label: tr.T("Copying…"),
		Work:  func(context.Context, func(float64)) ([]byte, error) { return wcp.Encode(clip, source.Style{}) },
		Done: func(text []byte, _ error) { // UTF-8 holds any name
			system.SetContent(string(text))
			c.lastText = system.Content()
		},
	})
}

// paste hands over the map that is on the clipboard, or says why there is none.
func (c *mapClipboard) paste(take func(*scenario.Scenario)) {
	content := fyne.CurrentApp().Clipboard().Content()
	if c.last != nil && content == c.lastText {
		take(c.last)
		return
	}
	runIfSlow(c.window, len(content) > mostBytesPastedAtOnce, shell.Task[*scenario.Scenario]{
		Label: tr.T("Pasting…"),
		Work:  func(context.Context, func(float64)) (*scenario.Scenario, error) { return readClip(content) },
		Done: func(clip *scenario.Scenario, err error) {
			switch {
			case errors.Is(err, errNoMap):
				c.window.Notify(shell.Notice{Text: tr.T("The clipboard holds no map. Rows of a spreadsheet are pasted in a table.")})
			case err != nil:
				c.window.Fail(tr.T("The map on the clipboard could not be read"), err)
			default:
				take(clip)
			}
		},
	})
}

var errNoMap = errors.New("not a map")

func readClip(content string) (*scenario.Scenario, error) {
	text, err := source.Decode([]byte(content), source.UTF8)
	if err != nil || !wcp.Recognize(text) {
		return nil, errNoMap
	}
	clip, _, err := wcp.Decode(text)
	return &clip, err
}

// runIfSlow does quick work at once, so that the next key finds it done.
func runIfSlow[T any](window *shell.Window, slow bool, task shell.Task[T]) (cancel func()) {
	if slow {
		return shell.Run(window, task)
	}
	task.Done(task.Work(context.Background(), nil))
	return func() {}
}
