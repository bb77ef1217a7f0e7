package action

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridwork/ui/internal/i18n/tr"
)

// menuBar is a desktop window's menus. Those that a narrow window has no room for go under More.
type menuBar struct {
	window fyne.Window
	menus  []*fyne.Menu
	shown  int // how many have a title of their own
}

func (b *menuBar) show(count int) {
	b.shown = count
	menus := slices.Clone(b.menus[:count])
	if count < len(b.menus) {
		more := fyne.NewMenu(tr.T("More"))
		for _, menu := range b.menus[count:] {
			more.Items = append(more.Items, &fyne.MenuItem{Label: menu.Label, ChildMenu: menu})
		}
		menus = append(menus, more)
	}
	b.window.SetMainMenu(fyne.NewMainMenu(menus...))
}

// fitting returns how many menus can have their own titles in a window of this width.
func (b *menuBar) fitting(width float32) int {
	room := func(title string) float32 {
		return fyne.MeasureText(title, theme.TextSize(), fyne.TextStyle{}).Width + 2*theme.InnerPadding() + theme.Padding()
	}
	widths := make([]float32, len(b.menus))
	for i, menu := range b.menus {
		widths[i] = room(menu.Label)
	}
	count := howManyFit(widths, width-theme.InnerPadding(), room(tr.T("More")))
	return max(count, 1)
}

// howManyFit counts the widths that fit in a room, leaving space for a More button unless they all do.
func howManyFit(widths []float32, room, more float32) (count int) {
	var used float32
	for i, width := range widths {
		used += width
		if used > room {
			return count
		}
		if used+more <= room {
			count = i + 1
		}
	}
	return len(widths)
}

// fitMenuBar is called during layout, which changing the bar would start anew, so that is left for later.
func (t *Table) fitMenuBar(width float32) {
	if bar := t.bar; bar != nil && t.Screen == nil && bar.fitting(width) != bar.shown {
		fyne.Do(func() {
			if count := bar.fitting(t.window.Canvas().Size().Width); t.bar == bar && count != bar.shown {
				bar.show(count)
			}
		})
	}
}

func (t *Table) makeMenu(menu Menu) *fyne.Menu {
	made := fyne.NewMenu(menu.Title)
	groups := menu.Groups
	if menu.Quit != nil {
		groups = append(slices.Clip(groups), Group{menu.Quit})
	}
	for _, group := range groups {
		if len(made.Items) > 0 && len(group) > 0 {
			made.Items = append(made.Items, fyne.NewMenuItemSeparator())
		}
		for _, a := range group {
			item := &fyne.MenuItem{IsQuit: a == menu.Quit, Action: func() { t.runFromMenu(a) }}
			if len(a.Keys) > 0 {
				item.Shortcut = a.Keys[0].menuShortcut()
			}
			t.items[a] = item
			made.Items = append(made.Items, item)
		}
	}
	return made
}

func (t *Table) makeSubmenu(a *Action, item *fyne.MenuItem) {
	t.submenus[a], item.ChildMenu = a.Submenu(), fyne.NewMenu(a.Label)
	for i, group := range t.submenus[a] {
		if i > 0 {
			item.ChildMenu.Items = append(item.ChildMenu.Items, fyne.NewMenuItemSeparator())
		}
		for _, entry := range group {
			item.ChildMenu.Items = append(item.ChildMenu.Items, fyne.NewMenuItem(entry.Label, func() { t.runFromMenu(entry) }))
		}
	}
	if len(item.ChildMenu.Items) == 0 {
		item.ChildMenu = nil
	}
}

type textField interface {
	fyne.Shortcutable
	SelectedText() string
}

// runFromMenu gives undo, paste and their kin back to a focused text field, from which the menu took them.
func (t *Table) runFromMenu(a *Action) {
	if t.Screen != nil {
		t.Screen.FollowKeyboard()
	}
	if !t.ownsBar() { // the item is left over from a window that is closed, or behind another
		return
	}
	if field, ok := t.window.Canvas().Focused().(textField); ok && len(a.Keys) > 0 {
		if shortcut := a.Keys[0].editing(); shortcut != nil {
			field.TypedShortcut(shortcut)
			return
		}
	}
	t.Run(a)
}
