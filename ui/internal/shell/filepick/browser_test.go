package filepick_test

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridwork/ui/internal/widgets"
)

func TestTheListIsSortedAndFiltered(t *testing.T) {
	u := newUser(t)
	u.pick("")
	listed := func() string {
		var names []string
		for _, s := range u.texts() {
			if _, err := os.Stat(u.path(s.text)); err == nil && s.text != "" {
				names = append(names, s.text)
			}
		}
		return strings.Join(names, ", ")
	}
	if got := listed(); got != "old, zoo, War.DAT, war 2.dat, war 10.dat" {
		t.Errorf("the list has %s", got)
	}
	u.click("Hidden files", 1)
	u.window.Canvas().FocusNext()
	u.press(fyne.KeyRight)
	if got := listed(); got != "old, zoo, .secret.dat, notes.txt, War.DAT, war 2.dat, war 10.dat" {
		t.Errorf("with all files, the list has %s", got)
	}
}

func TestADoubleClickEntersAFolderAndPicksNothingInIt(t *testing.T) {
	u := newUser(t)
	u.pick("")
	u.click("old", 3) // the third lands on first.dat
	u.wantNothingPicked()
	u.press(fyne.KeyHome)
	u.click("first.dat", 2)
	u.wantPicked("old/first.dat", false)
}

func TestArrowsAndTypeAhead(t *testing.T) {
	u := newUser(t)
	u.pick("")
	u.press(fyne.KeyReturn) // with nothing selected
	u.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn, fyne.KeyBackspace, fyne.KeyUp, fyne.KeyRight, fyne.KeyEnd, fyne.KeyReturn)
	u.wantPicked("old/first.dat", false)

	u.pick("")
	u.enter("WAR 1")
	u.wantPicked("war 10.dat", false)

	u.pick("")
	u.press(fyne.KeyEscape)
	u.wantNothingPicked()
	if u.dialog() != nil {
		t.Error("Escape left the dialog open")
	}
}

func TestAPathMayBeTypedOrPasted(t *testing.T) {
	u := newUser(t)
	uri := url.URL{Scheme: "file", Path: filepath.ToSlash(u.path("war 2.dat"))}
	for text, want := range map[string]string{
		"zoo/inner/deep.dat": "zoo/inner/deep.dat", "~/old/first.dat": "old/first.dat", "notes.txt": "notes.txt",
		u.path("old/first.dat"): "old/first.dat", `'` + u.path("war 2.dat") + `' `: "war 2.dat", uri.String(): "war 2.dat",
	} {
		u.pick("")
		u.enter(text)
		u.wantPicked(want, false)

		u.pick("")
		clipboard := test.NewClipboard()
		clipboard.SetContent(text + "\n")
		u.window.Canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
		u.press(fyne.KeyReturn)
		u.wantPicked(want, false)
	}
}

func TestAWrongPathIsExplainedAndCanBeMended(t *testing.T) {
	for _, c := range []struct{ name, typed, says string }{
		{"", "war 3.dat", `There is no file "war 3.dat"`},
		{"", "lost/war.dat", "There is no folder"},
		{"new.dat", "lost/war.dat", "There is no folder"},
		{"new.dat", "lost/", "There is no folder"},
		{"new.dat", "notes.txt/war.dat", "There is no folder"},
	} {
		u := newUser(t)
		u.pick(c.name)
		u.enter(c.typed)
		u.wantNothingPicked()
		u.find(c.says)
		u.window.Canvas().Focused().(*widgets.Entry).SelectAll()
		u.enter("old")
		u.find("first.dat")
	}
}

func TestSaveKeepsItsNameFromFolderToFolder(t *testing.T) {
	u := newUser(t)
	u.pick("suggested.dat")
	u.enter("zoo")
	u.enter("..")
	u.enter("old/")
	u.press(fyne.KeyReturn)
	u.wantPicked("old/suggested.dat", false)

	u.pick("suggested.dat")
	test.Type(u.window.Canvas().Focused(), "mine")
	u.click("zoo", 2)
	u.click("inner", 2)
	u.click("zoo", 1) // among the breadcrumbs
	u.click("Save", 1)
	u.wantPicked("zoo/mine.dat", false)
}

func TestSaveAsksAboutTheCompletedNameAndLetsTheUserThinkAgain(t *testing.T) {
	u := newUser(t)
	u.pick("suggested.dat")
	u.enter("war 2")
	u.find(`Replace "war 2.dat"?`)
	u.press(fyne.KeyReturn, fyne.KeyEscape)
	u.wantNothingPicked()
	u.press(fyne.KeyReturn)
	u.dialog().Choose(widgets.Destructive)
	u.wantPicked("war 2.dat", true)
	if data, _ := os.ReadFile(u.path("war 2.dat")); string(data) != "precious" {
		t.Errorf("picking left %q in the file", data)
	}
}

func TestNewFolder(t *testing.T) {
	u := newUser(t)
	u.pick("suggested.dat")
	u.click("New Folder", 1)
	for name, says := range map[string]string{"old": "That name is taken", "a/b": "A name can't have a slash"} {
		u.enter(name)
		u.find(says)
		u.window.Canvas().Focused().(*widgets.Entry).SelectAll()
	}
	u.enter("fresh")
	u.find("This folder is empty")
	u.press(fyne.KeyReturn)
	u.wantPicked("fresh/suggested.dat", false)
}

func TestASlowFolderDoesNotReplaceALaterOne(t *testing.T) {
	u := newUser(t)
	u.begin("suggested.dat")
	test.Type(u.window.Canvas().Focused(), "old")
	u.dialog().Choose(widgets.Default)
	u.executor.StepNewest()
	u.executor.Settle()
	u.find("first.dat")
}

func TestAFolderThatHasGoneSaysSo(t *testing.T) {
	u := newUser(t)
	u.pick("")
	if err := os.RemoveAll(u.path("old")); err != nil {
		t.Fatal(err)
	}
	u.click("old", 2)
	u.find("This folder can't be read")
}

func TestTheDialogFitsTheWindow(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 360, Height: 640}, {Width: 640, Height: 360}, {Width: 1024, Height: 700}} {
		u := newUser(t)
		u.window.Resize(size)
		u.pick("suggested.dat")
		list, field, kind, save := u.find("old"), u.find("suggested.dat"), u.find("Maps"), u.find("Save")
		if list.Y >= field.Y || field.Y >= kind.Y || kind.Y+24 >= save.Y || save.Y > size.Height-24 || save.X > size.Width-48 {
			t.Errorf("in %v, the list is at %v, the field at %v, the filter at %v and Save at %v", size, list, field, kind, save)
		}
	}
}
