package filepick_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"gridwork/ui/internal/shell/filepick"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// user has a home folder, and a window to pick files in.
type user struct {
	t        *testing.T
	home     string
	window   fyne.Window
	executor *shelltest.Executor
	system   filepick.SystemDialog
	picked   []filepick.Choice
}

func newUser(t *testing.T) *user {
	t.Helper()
	app := test.NewTempApp(t)
	app.Settings().SetTheme(theme.Theme{})
	fyne.MeasureText("字", 14, fyne.TextStyle{}) // or Fyne makes its cache of fonts in the home folder below
	u := &user{t: t, home: t.TempDir(), window: app.NewWindow(""), executor: &shelltest.Executor{}}
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME"} {
		t.Setenv(name, u.home)
	}
	for _, name := range []string{"war 10.dat", "war 2.dat", "War.DAT", "notes.txt", ".secret.dat", "old/first.dat", "zoo/inner/deep.dat"} {
		if err := os.MkdirAll(filepath.Dir(u.path(name)), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(u.path(name), []byte("precious"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	u.window.Resize(fyne.NewSize(1024, 700))
	u.window.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		if dialog := u.dialog(); dialog != nil {
			dialog.HandleKey(event)
		}
	})
	return u
}

func (u *user) path(name string) string { return filepath.Join(u.home, filepath.FromSlash(name)) }

// begin asks for a file to save, or to open if there is no name to suggest.
func (u *user) begin(name string) (abandon func()) {
	request := filepick.Request{
		Title: "Pick", Folder: u.home, Name: name,
		Filters: []filepick.Filter{{Name: "Maps", Extensions: []string{".dat"}}, {Name: "All"}},
	}
	picker := filepick.Picker{Window: u.window, Executor: u.executor, System: u.system}
	return picker.Pick(request, func(choice filepick.Choice) { u.picked = append(u.picked, choice) })
}

func (u *user) pick(name string) {
	u.begin(name)
	u.executor.Settle()
}

func (u *user) dialog() *widgets.Dialog {
	dialog, _ := u.window.Canvas().Overlays().Top().(*widgets.Dialog)
	return dialog
}

func (u *user) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		if focused := u.window.Canvas().Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: key})
		} else {
			u.window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
		u.executor.Settle()
	}
}

// enter types a text, and presses Enter.
func (u *user) enter(text string) {
	for _, r := range text {
		u.window.Canvas().Focused().TypedRune(r)
	}
	u.press(fyne.KeyReturn)
}

// shown is a text of the dialog, and where it is on the canvas.
type shown struct {
	text string
	at   fyne.Position
}

// texts returns what can be seen in the dialog, from the top.
func (u *user) texts() (texts []shown) {
	var walk func(fyne.CanvasObject, fyne.Position)
	walk = func(object fyne.CanvasObject, at fyne.Position) {
		if !object.Visible() {
			return
		}
		var children []fyne.CanvasObject
		at = at.Add(object.Position())
		switch object := object.(type) {
		case *canvas.Text:
			texts = append(texts, shown{object.Text, at.AddXY(2, object.Size().Height/2)})
		case *fyne.Container:
			children = object.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(object).Objects()
		}
		for _, child := range children {
			walk(child, at)
		}
	}
	walk(u.dialog(), fyne.Position{})
	slices.SortStableFunc(texts, func(a, b shown) int { return int(a.at.Y - b.at.Y) })
	return texts
}

func (u *user) find(start string) fyne.Position {
	u.t.Helper()
	texts := u.texts()
	i := slices.IndexFunc(texts, func(s shown) bool { return strings.HasPrefix(s.text, start) })
	if i < 0 {
		u.t.Fatalf("%q is not among %v", start, texts)
	}
	return texts[i].at
}

func (u *user) click(text string, times int) {
	u.t.Helper()
	at := u.find(text)
	for range times {
		test.TapCanvas(u.window.Canvas(), at)
		u.executor.Settle()
	}
}

func (u *user) wantPicked(name string, mayReplace bool) {
	u.t.Helper()
	if want := (filepick.Choice{Path: u.path(name), MayReplace: mayReplace}); !slices.Equal(u.picked, []filepick.Choice{want}) {
		u.t.Errorf("picked %v, want %v", u.picked, want)
	}
	if u.window.Canvas().Overlays().Top() != nil {
		u.t.Error("the window is still covered")
	}
	u.picked = nil
}

func (u *user) wantNothingPicked() {
	u.t.Helper()
	if len(u.picked) > 0 {
		u.t.Fatalf("picked %v", u.picked)
	}
}
