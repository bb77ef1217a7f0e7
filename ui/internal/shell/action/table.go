package action

import (
	"iter"
	"runtime"
	"slices"

	"fyne.io/fyne/v2"

	"gridwork/ui/internal/widgets"
)

// Table connects a window's actions to its menu bar, its keys and any buttons made from it.
type Table struct {
	// AfterRun is called when an action has run.
	AfterRun func()

	// Screen is set, before Install, if the system has one menu bar for all windows.
	Screen *ScreenBar

	window   fyne.Window
	menus    []Menu
	unlisted Group
	bar      *menuBar // while it is installed
	items    map[*Action]*fyne.MenuItem
	submenus map[*Action][]Group // as they were last built
	buttons  []func()            // each brings a button up to date
	tooltip  *tooltip
}

// NewTable returns a window's table, with no actions yet.
func NewTable(window fyne.Window) *Table {
	return &Table{window: window, items: map[*Action]*fyne.MenuItem{}, submenus: map[*Action][]Group{}, tooltip: newTooltip()}
}

// Set says what the actions are. Unlisted ones have keys, but are in no menu.
func (t *Table) Set(menus []Menu, unlisted Group) { t.menus, t.unlisted = menus, unlisted }

// Install makes a desktop window's menu bar and shortcuts. A phone has [Table.ShowSheet] instead.
func (t *Table) Install() {
	t.bar = &menuBar{window: t.window}
	for _, menu := range t.menus {
		t.bar.menus = append(t.bar.menus, t.makeMenu(menu))
	}
	t.updateItems()
	if t.Screen != nil {
		t.Screen.tables = append(t.Screen.tables, t) // a new window opens in front
	}
	t.bar.show(len(t.bar.menus))

	for a := range t.All() {
		for _, key := range a.Keys {
			if !key.typed() {
				t.window.Canvas().AddShortcut(key.shortcut(), func(fyne.Shortcut) { t.Run(a) })
			}
		}
	}
}

// Uninstall takes the menu bar and the shortcuts from the window again.
func (t *Table) Uninstall() {
	for a := range t.All() {
		for _, key := range a.Keys {
			t.window.Canvas().RemoveShortcut(key.shortcut())
		}
	}
	clear(t.items)
	clear(t.submenus)
	if t.Screen != nil {
		t.Screen.remove(t)
	}
	t.bar = nil
	t.window.SetMainMenu(nil)
}

// All yields every action that is in a menu, then the unlisted ones.
func (t *Table) All() iter.Seq[*Action] {
	var all Group
	for _, menu := range t.menus {
		all = append(all, menu.actions()...)
	}
	return slices.Values(append(all, t.unlisted...))
}

func (m Menu) actions() Group {
	actions := slices.Concat(m.Groups...)
	if m.Quit != nil {
		actions = append(actions, m.Quit)
	}
	return actions
}

// Run runs an action, unless it is disabled or a dialog is open; Fyne's menus check neither.
func (t *Table) Run(a *Action) {
	if t.window.Canvas().Overlays().Top() != nil || !a.enabled() || a.Run == nil {
		return
	}
	t.tooltip.hide()
	a.Run()
	t.Refresh()
	if t.AfterRun != nil {
		t.AfterRun()
	}
}

// TypedKey runs the action that has a bare or shifted key, and reports whether there is one.
func (t *Table) TypedKey(event *fyne.KeyEvent) bool {
	key := Key{latinName(event, runtime.GOOS), widgets.Modifiers() & fyne.KeyModifierShift}
	for a := range t.All() {
		if slices.Contains(a.Keys, key) && a.enabled() {
			t.Run(a)
			return true
		}
	}
	return false
}

// Refresh asks every action again for its label and whether it is enabled and checked.
func (t *Table) Refresh() {
	changed := t.updateItems()
	if changed {
		t.showMenus()
	}
	for _, update := range t.buttons {
		update()
	}
}

func (t *Table) updateItems() (changed bool) {
	for a, item := range t.items {
		label, disabled, checked := a.label(), !a.enabled(), a.checked()
		if item.Label != label || item.Disabled != disabled || item.Checked != checked {
			item.Label, item.Disabled, item.Checked, changed = label, disabled, checked, true
		}
		if a.Submenu != nil && !slices.EqualFunc(a.Submenu(), t.submenus[a], slices.Equal) {
			t.makeSubmenu(a, item)
			changed = true
		}
	}
	return changed
}
