// Package action describes what a user can do, once. Menus, toolbars, shortcuts, their enabled
// states and the help sheet are all made from the same [Table].
package action

import "fyne.io/fyne/v2"

// Action is one thing that a user can do. Only Label and Run are needed.
type Action struct {
	Label   string        // in menus and in the help sheet
	Caption string        // one short word for a toolbar, if Label is too long
	Icon    fyne.Resource // for a toolbar; a themed resource follows the palette
	Keys    []Key         // the first is shown in the menu
	Run     func()

	Enabled   func() bool
	Checked   func() bool   // makes it a toggle, or one of a set of tools
	LiveLabel func() string // replaces Label in the menu, as in "Undo Paint"

	// Submenu stands in for Run, in a desktop's menu bar alone. It is rebuilt when it returns other actions.
	Submenu func() []Group
}

func (a *Action) enabled() bool { return a.Enabled == nil || a.Enabled() }

func (a *Action) checked() bool { return a.Checked != nil && a.Checked() }

func (a *Action) label() string {
	if a.LiveLabel != nil {
		return a.LiveLabel()
	}
	return a.Label
}

// Group is actions that stand together, between separators.
type Group []*Action

// Menu is a menu of the bar.
type Menu struct {
	Title  string
	Groups []Group
	Quit   *Action // goes last, where each system expects it
}

// KeyHelp describes keys or gestures that a widget handles itself, for the help sheet.
type KeyHelp struct{ Keys, Does string }
