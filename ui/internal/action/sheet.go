package action

import (
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/tr"
)

// ShowSheet shows every menu in one scrolling list of buttons, which is a phone's menu bar.
func (t *Table) ShowSheet() {
	var sheet *kit.Dialog
	list := kit.Column(0)
	for _, menu := range t.menus {
		heading := kit.NewText(menu.Title, look.Accent)
		heading.Style.Bold = true
		list.Add(kit.Inset(0, 6, heading))
		for _, a := range menu.actions() {
			button := kit.NewButton(a.label(), nil, func() {
				sheet.Close()
				t.Run(a)
			})
			button.Importance, button.Alignment = widget.LowImportance, widget.ButtonAlignLeading
			if a.checked() {
				button.Icon, button.IconPlacement = theme.ConfirmIcon(), widget.ButtonIconTrailingText
			}
			if !a.enabled() {
				button.Disable()
			}
			list.Add(button)
		}
	}
	sheet = kit.Ask(t.window.Canvas(), kit.Question{Title: tr.T("Menu"), Content: list, Choices: []kit.Choice{kit.Done()}})
}
