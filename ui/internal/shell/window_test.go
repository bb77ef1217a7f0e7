package shell_test

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/shell/lifecycle"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/widgets"
)

func TestTheTitleShowsUnsavedChangesUntilTheyAreUndone(t *testing.T) {
	_, w := newUser(t).editing()
	if got := w.Title(); got != "*chuhan.dat – scenario – Gridwork" {
		t.Errorf("after an edit the title is %q", got)
	}
	shelltest.Run(t, w, "Undo")
	if got := w.Title(); got != "chuhan.dat – scenario – Gridwork" {
		t.Errorf("after undo the title is %q", got)
	}
}

func TestEveryWayOfLeavingAsksAboutUnsavedChanges(t *testing.T) {
	for way, leave := range map[string]func(user, *shell.Window){
		"close": func(u user, w *shell.Window) { shelltest.Run(u.t, w, "Close Window") },
		"quit":  func(u user, w *shell.Window) { shelltest.Run(u.t, w, "Quit") },
		"new":   func(u user, w *shell.Window) { shelltest.Run(u.t, w, "New…") },
		"open":  func(u user, w *shell.Window) { w.Open(u.sample("scenario/chuhan-euc.dat")) },
		"drop":  func(u user, w *shell.Window) { w.Drop(u.sample("scenario/chuhan-euc.dat")) },
	} {
		for answer, want := range map[widgets.Role]struct{ left, saved bool }{
			widgets.Cancelling: {}, widgets.Destructive: {left: true}, widgets.Default: {left: true, saved: true},
		} {
			t.Run(way, func(t *testing.T) {
				u := newUser(t)
				_, w := u.editing()
				leave(u, w)
				u.wantQuestion(w, "Save your changes?")
				shelltest.Answer(t, w, answer)

				if left := viewOf(w).closed || titleOf(w) != "edited"; left != want.left {
					t.Errorf("answer %d: left is %v", answer, left)
				}
				u.wantSaved("chuhan.dat", want.saved)
				shelltest.Wait(w, time.Second)
				if kept := u.autosaves() == 1; kept == want.left {
					t.Errorf("answer %d: the autosave is kept: %v", answer, kept)
				}
			})
		}
	}
}

func TestAGameClosesUnaskedButAsksBeforeItIsReplaced(t *testing.T) {
	u := newUser(t)
	w := u.start(u.sample("battleship/course.txt")).Windows()[0]
	viewOf(w).set(viewOf(w).history.Push(w.View().Document()), lifecycle.InProgress)

	w.Open(u.sample("battleship/fresh.txt"))
	u.wantQuestion(w, "Put this game aside?")
	shelltest.Press(w, fyne.KeyEscape)
	u.wantQuestion(w, "")

	w.Close()
	if !viewOf(w).closed || u.autosaves() != 1 {
		t.Errorf("closed is %v, with %d autosaves", viewOf(w).closed, u.autosaves())
	}
}

func TestABadFileLeavesTheDocumentAndShowsItsLine(t *testing.T) {
	u := newUser(t)
	_, w := u.editing()
	w.Open(u.write("bad.dat", "title\nfield\n1\nsea 1 many 0 0 2 0 0 0\n"))

	u.wantQuestion(w, "")
	notices := w.Notices()
	if len(notices) != 1 || !strings.HasPrefix(notices[0].Detail, "bad.dat, line 4, column 7: ") || notices[0].Excerpt != "sea 1 many 0 0 2 0 0 0" {
		t.Errorf("the notices are %+v", notices)
	}
	if titleOf(w) != "edited" || w.Path() != u.path("chuhan.dat") {
		t.Errorf("the window now has %q from %s", titleOf(w), w.Path())
	}
}

func TestAnotherKindOfFileGetsItsOwnWindowOnce(t *testing.T) {
	u := newUser(t)
	app, w := u.editing()
	w.Open(u.sample("battleship/course.txt"))
	w.Open(u.path("course.txt"))
	shelltest.Settle(w)
	if got := len(app.Windows()); got != 2 || titleOf(w) != "edited" {
		t.Errorf("there are %d windows, and the first has %q", got, titleOf(w))
	}
}

func TestADocumentFromMemoryGetsItsOwnWindowAndIsUnsaved(t *testing.T) {
	u := newUser(t)
	app, editor := u.editing()
	game := editor.OpenDocument(u.game())
	if len(app.Windows()) != 2 || game.Path() != "" || game.View().Document().Kind() != u.game().Kind() || !editor.Modified() {
		t.Errorf("there are %d windows, the game's path is %q, and the editor is modified: %v", len(app.Windows()), game.Path(), editor.Modified())
	}

	duplicate := editor.OpenDocument(editor.View().Document())
	duplicate.Close()
	u.wantQuestion(duplicate, "Save your changes?")
}

func TestEachPartRemembersItsWindowsSize(t *testing.T) {
	u := newUser(t)
	w := u.start(u.sample("scenario/chuhan.dat")).Windows()[0]
	w.Resize(fyne.NewSize(640, 480))
	w.Close()

	windows := u.start(u.path("chuhan.dat"), u.sample("battleship/course.txt")).Windows()
	if editor, game := windows[0].Canvas().Size(), windows[1].Canvas().Size(); editor != fyne.NewSize(640, 480) || game != fyne.NewSize(800, 600) {
		t.Errorf("the editor has %v, and the game %v", editor, game)
	}
}
