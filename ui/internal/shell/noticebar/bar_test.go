package noticebar_test

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"gridwork/ui/internal/shell/noticebar"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/widgets"
)

const windowHeight = 600

// window has a toolbar whose buttons take 300 pixels.
type window struct {
	*noticebar.Bar
	clock         *shelltest.Executor
	content, foot fyne.CanvasObject
}

func newWindow(t *testing.T, width float32) window {
	t.Helper()
	test.NewTempApp(t)
	w := window{clock: &shelltest.Executor{}}
	w.Bar = noticebar.New(w.clock.After)
	w.content = container.NewBorder(container.NewBorder(nil, nil, widgets.AtLeast(300, 50, container.NewStack()), nil, w.Spare), nil, nil, nil)
	frame := w.Around(w.content).(*fyne.Container)
	frame.Resize(fyne.NewSize(width, windowHeight))
	w.foot = frame.Objects[1]
	return w
}

func (w window) wantFoot(t *testing.T, want bool) {
	t.Helper()
	top, height := w.foot.Position().Y, w.foot.Size().Height
	if height > 0 != want || w.content.Size().Height != top || top+height != windowHeight {
		t.Errorf("the content ends at %v, and the foot is %v high from %v", w.content.Size().Height, height, top)
	}
}

func TestNewsUsesTheToolbarIfItFitsAndGoesByItself(t *testing.T) {
	for width, fits := range map[float32]bool{1024: true, 360: false} {
		w := newWindow(t, width)
		w.Show(noticebar.Notice{Text: "Saved war.dat"})
		w.wantFoot(t, !fits)
		if inToolbar := len(w.Spare.Objects) == 1; inToolbar != fits {
			t.Errorf("at %v it is in the toolbar: %v", width, inToolbar)
		}
		w.clock.Wait(3 * time.Second)
		w.wantFoot(t, false)
		if len(w.Notices())+len(w.Spare.Objects) > 0 {
			t.Errorf("at %v it stays", width)
		}
	}
}

func TestFailuresStayAndShowOneAtATime(t *testing.T) {
	w := newWindow(t, 360)
	w.Show(noticebar.Notice{Tone: noticebar.Failure, Text: "First", Detail: strings.Repeat("a long cause ", 10)})
	tall := w.foot.Size().Height
	w.Show(noticebar.Notice{Tone: noticebar.Failure, Text: "Second"})
	w.clock.Wait(time.Hour)
	w.wantFoot(t, true)
	if len(w.Notices()) != 2 || w.foot.Size().Height >= tall {
		t.Errorf("%d notices take %v, and the first alone took %v", len(w.Notices()), w.foot.Size().Height, tall)
	}
	w.DismissNewest()
	if w.foot.Size().Height != tall {
		t.Errorf("the first now takes %v, not %v", w.foot.Size().Height, tall)
	}
	w.DismissNewest()
	w.wantFoot(t, false)
}

func TestProgressStaysUntilItEnds(t *testing.T) {
	w := newWindow(t, 360)
	progress := w.ShowProgress("Exporting…", func() {})
	progress.Set(0.5)
	w.Clear()
	w.wantFoot(t, true)
	progress.End()
	w.wantFoot(t, false)
}
