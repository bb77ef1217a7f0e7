package form

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"gridwork/core/battleship"
	"gridwork/ui/internal/widgets"
)

// first finds a widget. Unlike [test.LaidOutObjects] it lays nothing out, which would hide a stale size.
func first[T fyne.Widget](in fyne.CanvasObject, is func(T) bool) (found T) {
	for queue := []fyne.CanvasObject{in}; len(queue) > 0; queue = queue[1:] {
		if found, ok := queue[0].(T); ok && is(found) {
			return found
		}
		switch object := queue[0].(type) {
		case *fyne.Container:
			queue = append(queue, object.Objects...)
		case fyne.Widget:
			queue = append(queue, test.WidgetRenderer(object).Objects()...)
		}
	}
	return found
}

func TestAFleetThatCannotFitIsRefusedInFullView(t *testing.T) {
	w := test.NewTempApp(t).NewWindow("")
	w.Resize(fyne.NewSize(360, 1200))
	last := GameOptions{}.orDefault()
	last.Size = battleship.MinNewSize
	AskOptions(w.Canvas(), last, func(GameOptions) { t.Error("the options were taken") })

	dialog := w.Canvas().Overlays().Top().(*widgets.Dialog)
	scroll := first(dialog, func(*container.Scroll) bool { return true })
	apart := first(dialog, func(c *widgets.Check) bool { return c.Text == "Ships may not touch" })
	apart.SetChecked(true)
	scroll.Content.Refresh()
	if need, has := scroll.Content.MinSize().Height, scroll.Size().Height; need > has {
		t.Errorf("the form needs a height of %v, and has %v", need, has)
	}
	dialog.Choose(widgets.Default)
}

func TestTheOptionsFitAWindowThatNarrows(t *testing.T) {
	w := test.NewTempApp(t).NewWindow("")
	w.SetContent(container.NewStack())
	w.Resize(fyne.NewSize(1024, 700))
	AskOptions(w.Canvas(), GameOptions{}, func(GameOptions) {})
	w.Resize(fyne.NewSize(360, 640))

	apart := first(w.Canvas().Overlays().Top(), func(c *widgets.Check) bool { return c.Text == "Ships may not touch" })
	if right := fyne.CurrentApp().Driver().AbsolutePositionForObject(apart).X + apart.MinSize().Width; right > 360 {
		t.Errorf("a rule reaches to %v", right)
	}
}
