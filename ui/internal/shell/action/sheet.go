package action

import (
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// ShowSheet shows every menu in one scrolling list of buttons, which is a phone's menu bar.
func (t *Table) ShowSheet() {
	var sheet *widgets.Dialog
	list := widgets.Column(0)
	for _, menu := range t.menus {
		heading := widgets.NewText(menu.Title, theme.Accent)
		heading.Style.Bold = true
		list.Add(widgets.Inset(0, 6, heading))
		for _, a := range menu.actions() {
			button := widgets.NewButton(a.label(), nil, func() {
				sheet.Close()
				t.Run(a)
			})
			button.Importance, button.Alignment = widget.LowImportance, widget.ButtonAlignLeading
			if a.checked() {
				button.Icon, button.IconPlacement = fynetheme.ConfirmIcon(), widget.ButtonIconTrailingText
			}
			if !a.enabled() {
				button.Disable()
			}
			list.Add(button)
		}
	}
	sheet = widgets.Ask(t.window.Canvas(), widgets.Question{Title: tr.T("Menu"), Content: list, Choices: []widgets.Choice{widgets.Done()}})
}
