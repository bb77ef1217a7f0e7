// Package form is Battleship's questions: the terms of a new game, and who plays a position.
package form

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
)

func newCheck(label string, value *bool, changed func()) *kit.Check {
	return kit.NewCheck(label, *value, func(on bool) {
		*value = on
		changed()
	})
}

// stepper is a number between a minus and a plus.
func stepper(value *int, least, most int, changed func()) fyne.CanvasObject {
	number := kit.NewText(strconv.Itoa(*value), look.Ink)
	number.Align, number.Style.Bold = fyne.TextAlignCenter, true
	button := func(icon fyne.Resource, by int) *kit.Button {
		return kit.NewButton("", icon, func() {
			*value = max(least, min(*value+by, most))
			number.SetText(strconv.Itoa(*value))
			changed()
		})
	}
	return kit.Row(0, button(theme.ContentRemoveIcon(), -1), kit.AtLeast(30, 0, number), button(theme.ContentAddIcon(), 1))
}

// newHint returns small print that wraps, and a box that lines it up with the controls.
func newHint() (*kit.Paragraph, *fyne.Container) {
	hint := kit.NewParagraph("")
	hint.SizeName, hint.Importance = theme.SizeNameCaptionText, widget.LowImportance
	return hint, kit.Inset(-theme.InnerPadding(), -theme.InnerPadding(), hint)
}

func section(title string, content ...fyne.CanvasObject) *fyne.Container {
	return kit.Column(4, append([]fyne.CanvasObject{kit.NewText(title, look.Muted)}, content...)...)
}
