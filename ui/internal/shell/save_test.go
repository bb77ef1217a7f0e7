package shell_test

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/widgets"
)

const replaceQuestion = "Replace what is on disk?"

func TestSavingTwiceAsksNothing(t *testing.T) {
	u := newUser(t)
	_, w := u.editing()
	shelltest.Run(t, w, "Save")
	retitle(w, "edited again")
	shelltest.Run(t, w, "Save")

	u.wantQuestion(w, "")
	shelltest.Wait(w, time.Second)
	if w.Modified() || !strings.HasPrefix(read(w.Path()), "edited again\r\n") || u.autosaves() != 0 {
		t.Errorf("modified is %v, with %d autosaves, and the file starts %.20q", w.Modified(), u.autosaves(), read(w.Path()))
	}
}

func TestSavingAsksIfTheFileChangedOnDisk(t *testing.T) {
	u := newUser(t)
	_, w := u.editing()
	u.write("chuhan.dat", "someone else's")

	shelltest.Run(t, w, "Save")
	u.wantQuestion(w, replaceQuestion)
	u.wantSaved("chuhan.dat", false)
	shelltest.Answer(t, w, widgets.Destructive)
	u.wantSaved("chuhan.dat", true)
}

func TestAFailedSaveKeepsTheDocumentOpen(t *testing.T) {
	u := newUser(t)
	_, w := u.editing()
	if err := os.Chmod(w.Path(), 0o444); err != nil {
		t.Fatal(err)
	}
	w.Close()
	shelltest.Answer(t, w, widgets.Default)

	u.wantSaved("chuhan.dat", false)
	if notices := w.Notices(); viewOf(w).closed || !w.Modified() || len(notices) != 1 || !strings.Contains(notices[0].Detail, "read-only") {
		t.Errorf("closed is %v, modified is %v, and the notices are %+v", viewOf(w).closed, w.Modified(), notices)
	}
}

func TestANameThatTheEncodingLacksOffersUTF8(t *testing.T) {
	u := newUser(t)
	_, w := u.editing()
	retitle(w, "edited 樊噲")

	shelltest.Run(t, w, "Save")
	u.wantQuestion(w, "Save as UTF-8?")
	u.wantSaved("chuhan.dat", false)
	shelltest.Answer(t, w, widgets.Default)

	if !strings.HasPrefix(read(w.Path()), "edited 樊噲") || w.Modified() {
		t.Errorf("modified is %v, and the file starts %.20q", w.Modified(), read(w.Path()))
	}
}

func TestTheSaveDialogAddsTheExtensionAndLeavesNoEmptyFile(t *testing.T) {
	u := newUser(t)
	_, w := u.editing()
	shelltest.Run(t, w, "Save As…")
	test.Type(w.Canvas().Focused(), "copy")
	shelltest.Press(w, fyne.KeyReturn)

	u.wantSaved("copy.dat", true)
	u.wantSaved("chuhan.dat", false)
	if _, err := os.Stat(u.path("copy")); err == nil || w.Path() != u.path("copy.dat") {
		t.Errorf("the name as typed exists, or the document's path is wrong: %s", w.Path())
	}
}

func TestSavingAsAnotherFileAsksOnceInOurOwnWords(t *testing.T) {
	u := newUser(t)
	_, w := u.editing()
	u.write("other.dat", "precious")
	shelltest.Run(t, w, "Save As…")
	test.Type(w.Canvas().Focused(), "other.dat")
	shelltest.Press(w, fyne.KeyReturn)

	u.wantQuestion(w, replaceQuestion)
	u.wantSaved("other.dat", false)
	shelltest.Answer(t, w, widgets.Destructive)
	u.wantQuestion(w, "")
	u.wantSaved("other.dat", true)
}

func TestAnExportAsksBeforeItReplacesAnyOfItsFiles(t *testing.T) {
	u := newUser(t)
	_, w := u.editing()
	u.write("second", "precious")
	export := shell.Export{Files: func(_ context.Context, _ fileio.Folder, name string, _ func(float64)) ([]source.File, error) {
		return []source.File{{Name: name, Data: []byte("edited")}, {Name: "second", Data: []byte("edited")}}, nil
	}}

	w.ExportTo(export, u.path("first"))
	u.wantQuestion(w, replaceQuestion)
	u.wantSaved("first", false)
	u.wantSaved("second", false)

	shelltest.Answer(t, w, widgets.Destructive)
	u.wantSaved("first", true)
	u.wantSaved("second", true)
	if !w.Modified() {
		t.Error("an export counted as a save")
	}
}

func TestSavingAsksBeforeItOverwritesAFileFromANewerVersion(t *testing.T) {
	const newer = "5\n\nD21\nD00\n\nD21\nD00\n// gridwork 99\n// weather fog\n"
	u := newUser(t)
	w := u.start(u.write("game.txt", newer)).Windows()[0]

	shelltest.Run(t, w, "Save")
	u.wantQuestion(w, replaceQuestion)
	if got := read(w.Path()); got != newer {
		t.Errorf("the file now holds %q", got)
	}
}
