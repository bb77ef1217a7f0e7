package action_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridwork/ui/internal/shell/action"
	"gridwork/ui/internal/widgets"
)

// fixture is a table with one action, Paste, which also has the bare key P.
type fixture struct {
	window  fyne.Window
	table   *action.Table
	paste   *action.Action
	enabled bool
	runs    int
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	f := &fixture{window: test.NewTempApp(t).NewWindow(""), enabled: true}
	f.paste = &action.Action{
		Label: "Paste", Keys: action.Keys(action.Ctrl(fyne.KeyV), action.Bare(fyne.KeyP)),
		Run: func() { f.runs++ }, Enabled: func() bool { return f.enabled },
	}
	f.table = action.NewTable(f.window)
	f.table.Set([]action.Menu{{Title: "Edit", Groups: []action.Group{{f.paste}}}}, nil)
	f.table.Install()
	return f
}

func (f *fixture) item() *fyne.MenuItem { return f.window.MainMenu().Items[0].Items[0] }

// useEveryWay returns how many of the four ways ran the action.
func (f *fixture) useEveryWay() int {
	f.runs = 0
	f.item().Action()
	f.table.TypedKey(&fyne.KeyEvent{Name: fyne.KeyP})
	test.Tap(f.table.Button(f.paste))
	test.Tap(f.table.ToolButton(f.paste).(fyne.Tappable))
	return f.runs
}

func TestMenuKeyAndButtonsAllRunTheAction(t *testing.T) {
	if got := newFixture(t).useEveryWay(); got != 4 {
		t.Errorf("it ran %d times, want 4", got)
	}
}

func TestADisabledActionLooksItAndNeverRuns(t *testing.T) {
	f := newFixture(t)
	button := f.table.Button(f.paste)
	f.enabled = false
	f.table.Refresh()
	if !button.Disabled() || !f.item().Disabled {
		t.Error("the button or the menu item is still enabled")
	}
	if got := f.useEveryWay(); got != 0 {
		t.Errorf("it ran %d times", got)
	}
}

func TestNothingRunsBehindADialog(t *testing.T) {
	f := newFixture(t)
	widgets.Ask(f.window.Canvas(), widgets.Question{Title: "Sure?"})
	if got := f.useEveryWay(); got != 0 {
		t.Errorf("it ran %d times", got)
	}
}

func TestAFocusedFieldGetsItsEditingKeysBack(t *testing.T) {
	f := newFixture(t)
	field := widgets.NewEntry()
	widgets.Ask(f.window.Canvas(), widgets.Question{Content: field, Focus: field})
	fyne.CurrentApp().Clipboard().SetContent("pasted")

	f.item().Action()

	if field.Text != "pasted" || f.runs != 0 {
		t.Errorf("the field holds %q, and the action ran %d times", field.Text, f.runs)
	}
}

func TestKeysAreWrittenWithModifiersFirst(t *testing.T) {
	key := action.Key{Name: fyne.KeyReturn, Modifiers: fyne.KeyModifierShift | fyne.KeyModifierControl}
	if got := key.String(); got != "Ctrl+Shift+Enter" {
		t.Errorf("got %s", got)
	}
}
