package action

import (
	"slices"

	"fyne.io/fyne/v2"
)

// ScreenBar is the one menu bar that macOS has for all windows. Fyne fills it with the menus
// that were set last, whichever window has the keyboard, and leaves them up when that closes.
type ScreenBar struct {
	hasKeyboard func(fyne.Window) bool
	tables      []*Table // the last owns the bar, and the one before it is next in line
}

// NewScreenBar returns a bar for [Table.Screen].
func NewScreenBar(hasKeyboard func(fyne.Window) bool) *ScreenBar {
	return &ScreenBar{hasKeyboard: hasKeyboard}
}

// FollowKeyboard gives the bar to the window that has the keyboard, if one has.
func (s *ScreenBar) FollowKeyboard() {
	i := slices.IndexFunc(s.tables, func(t *Table) bool { return s.hasKeyboard(t.window) })
	if i >= 0 && i < len(s.tables)-1 {
		t := s.tables[i]
		s.tables = append(slices.Delete(s.tables, i, i+1), t)
		t.showMenus()
	}
}

func (s *ScreenBar) remove(t *Table) {
	owned := t.ownsBar()
	s.tables = slices.DeleteFunc(s.tables, func(other *Table) bool { return other == t })
	if owned && len(s.tables) > 0 {
		s.tables[len(s.tables)-1].showMenus()
	}
}

// ownsBar reports whether the table's menus are those that the user sees over its window.
func (t *Table) ownsBar() bool {
	return t.bar != nil && (t.Screen == nil || slices.Index(t.Screen.tables, t) == len(t.Screen.tables)-1)
}

// showMenus hands the menus to Fyne again, unless that would take the bar from another window.
func (t *Table) showMenus() {
	if t.ownsBar() {
		t.bar.show(t.bar.shown)
	}
}
