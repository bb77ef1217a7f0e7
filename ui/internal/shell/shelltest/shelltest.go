// Package shelltest runs the shell under Fyne's test driver, for the tests of views.
package shelltest

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridwork/fileio/source"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/widgets"
)

// NewApp returns an app with its storage in dir, in which tasks have ended by the time that they return.
func NewApp(tb testing.TB, dir string, parts ...shell.Part) *shell.App {
	tb.Helper()
	app := shell.New(test.NewTempApp(tb), shell.Config{Parts: parts, StoreDir: dir, Synchronous: true})
	tb.Cleanup(app.Shutdown)
	return app
}

// New returns a part's window after New has been called on its view.
func New(tb testing.TB, part shell.Part) *shell.Window {
	tb.Helper()
	return NewApp(tb, tb.TempDir(), part).NewDocument(part.Kind)
}

// Open returns a part's window after a file has been loaded into its view.
func Open(tb testing.TB, part shell.Part, path string) *shell.Window {
	tb.Helper()
	app := NewApp(tb, tb.TempDir(), part)
	app.Start([]string{path}, source.Detect)
	if len(app.Windows()) != 1 {
		tb.Fatalf("%s did not open", path)
	}
	return app.Windows()[0]
}

// Run runs the action with a label, as its menu item or key would.
func Run(tb testing.TB, w *shell.Window, label string) {
	tb.Helper()
	for a := range w.Actions().All() {
		if a.Label == label {
			w.Actions().Run(a)
			return
		}
	}
	tb.Fatalf("there is no action %q", label)
}

// Question returns the title of the dialog that is open, or "".
func Question(w *shell.Window) string {
	if dialog, ok := w.Canvas().Overlays().Top().(*widgets.Dialog); ok {
		return dialog.Title()
	}
	return ""
}

// Answer presses the button with a role in the dialog that is open.
func Answer(tb testing.TB, w *shell.Window, role widgets.Role) {
	tb.Helper()
	if dialog, ok := w.Canvas().Overlays().Top().(*widgets.Dialog); !ok || !dialog.Choose(role) {
		tb.Fatalf("no dialog with a choice of role %d is open", role)
	}
}

// Press sends keys to the focused widget, or to the window if there is none.
func Press(w *shell.Window, keys ...fyne.KeyName) {
	for _, key := range keys {
		if focused := w.Canvas().Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: key})
		} else {
			w.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
	}
}
