package shell_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"gridwork/ui/internal/i18n"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/shell/shelltest"
)

func TestTheLanguageIsKeptForTheNextStart(t *testing.T) {
	u := newUser(t)
	_, w := u.editing()
	shelltest.Run(t, w, "Settings…")
	for range 20 {
		w.Canvas().FocusNext()
		if slices.ContainsFunc(test.LaidOutObjects(w.Canvas().Focused().(fyne.CanvasObject)), func(o fyne.CanvasObject) bool {
			text, ok := o.(*canvas.Text)
			return ok && text.Text == "Norsk bokmål"
		}) {
			shelltest.Press(w, fyne.KeySpace)
		}
	}
	if got := shell.StoredLanguage(u.stored); got != "nb" {
		t.Errorf("the stored language is %q", got)
	}
}

func TestReadingTheLanguageLeavesDamagedSettingsToBeReported(t *testing.T) {
	u := newUser(t)
	u.stored = u.folder
	path := u.write("settings.json", `{"version": 1, "data": {"language": "nb"`)
	if got := shell.StoredLanguage(u.stored); got != i18n.System || read(path) == "" {
		t.Errorf("the language is %q, and the file holds %q", got, read(path))
	}
}
