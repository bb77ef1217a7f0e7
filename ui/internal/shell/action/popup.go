package action

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// PopUp shows a context menu of those actions that are enabled, at a position in the window.
func (t *Table) PopUp(at fyne.Position, groups ...Group) {
	menu := fyne.NewMenu("")
	for _, group := range groups {
		separated := len(menu.Items) == 0
		for _, a := range group {
			if !a.enabled() {
				continue
			}
			if !separated {
				menu.Items, separated = append(menu.Items, fyne.NewMenuItemSeparator()), true
			}
			item := &fyne.MenuItem{Label: a.label(), Checked: a.checked(), Action: func() { t.Run(a) }}
			if len(a.Keys) > 0 && !fyne.CurrentDevice().IsMobile() {
				item.Shortcut = a.Keys[0].shortcut()
			}
			menu.Items = append(menu.Items, item)
		}
	}
	widget.ShowPopUpMenuAtPosition(menu, t.window.Canvas(), at)
}
