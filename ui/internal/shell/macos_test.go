package shell_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/shell/apple"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/widgets"
)

// mac treats menus as Fyne does on macOS: the bar has those that any window set last, and nil changes nothing.
type mac struct {
	fyne.App
	shell    *shell.App
	bar      *fyne.MainMenu
	key      fyne.Canvas // of the window that has the keyboard
	openFile func(path string)
}

type macWindow struct {
	fyne.Window
	mac *mac
}

func (m *mac) NewWindow(title string) fyne.Window { return macWindow{m.App.NewWindow(title), m} }

func (w macWindow) SetMainMenu(menu *fyne.MainMenu) {
	if menu != nil {
		w.mac.bar = menu
	}
}

func (w macWindow) Show() { w.mac.key = w.Canvas() }

func (u user) startMac(paths ...string) *mac {
	m := &mac{App: test.NewTempApp(u.t)}
	m.shell = shell.New(m, shell.Config{Parts: plainParts, StoreDir: u.stored, Executor: &shelltest.Executor{}, Apple: apple.Services{
		IsKeyWindow: func(w fyne.Window) bool { return w.Canvas() == m.key },
		OnOpenFile:  func(open func(string)) { m.openFile = open },
	}})
	u.t.Cleanup(m.shell.Shutdown)
	m.shell.Start(paths, source.Detect)
	return m
}

func (m *mac) click(w *shell.Window) {
	m.key = w.Canvas()
	m.Lifecycle().(interface{ OnEnteredForeground() func() }).OnEnteredForeground()()
}

func (m *mac) saveItem() *fyne.MenuItem {
	items := m.bar.Items[0].Items
	return items[slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return item.Label == "Save" })]
}

func (m *mac) choose(item *fyne.MenuItem) {
	item.Action()
	shelltest.ExecutorOf(m.shell).Settle()
}

func (u user) editingTwoOnAMac() (m *mac, first, second *shell.Window) {
	data := read(u.sample("scenario/chuhan.dat"))
	m = u.startMac(u.write("first.dat", data), u.write("second.dat", data))
	first, second = m.shell.Windows()[0], m.shell.Windows()[1]
	retitle(first, "edited")
	retitle(second, "edited")
	return m, first, second
}

func TestOnAMacSaveReachesTheWindowInFront(t *testing.T) {
	u := newUser(t)
	m, first, second := u.editingTwoOnAMac()
	m.click(first)
	shelltest.Run(t, second, "Undo") // a window behind changes its menus, as when the computer moves
	shelltest.Run(t, second, "Redo")
	m.choose(m.saveItem())
	u.wantSaved("first.dat", true)
	u.wantSaved("second.dat", false)
}

func TestOnAMacABarThatMissedAChangeOfWindowSavesNoOther(t *testing.T) {
	u := newUser(t)
	m, first, _ := u.editingTwoOnAMac()
	m.key = first.Canvas()
	m.choose(m.saveItem())
	m.choose(m.saveItem())
	u.wantSaved("first.dat", true)
	u.wantSaved("second.dat", false)
}

func TestOnAMacAClosedWindowLeavesTheBarAndSavesNothing(t *testing.T) {
	u := newUser(t)
	m, _, second := u.editingTwoOnAMac()
	stale := m.saveItem()
	second.Close()
	shelltest.Answer(t, second, widgets.Destructive)
	m.choose(stale)
	u.wantSaved("first.dat", false)

	m.choose(m.saveItem())
	u.wantSaved("first.dat", true)
	u.wantSaved("second.dat", false)
}

func TestOnAMacAFileFromTheFinderOpensInAWindowOfItsOwn(t *testing.T) {
	u := newUser(t)
	m := u.startMac()
	untitled := m.shell.NewDocument(fileio.KindScenario)
	path := u.sample("scenario/chuhan.dat")
	m.openFile(path)
	shelltest.Settle(untitled)
	if windows := m.shell.Windows(); len(windows) != 2 || windows[1].Path() != path {
		t.Errorf("there are %d windows, and the first has %q", len(windows), untitled.Path())
	}
}
