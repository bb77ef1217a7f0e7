// Package form is Battleship's questions: the options of a new game, and who plays a position.
package form

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

func newCheck(label string, value *bool, changed func()) *widgets.Check {
	return widgets.NewCheck(label, *value, func(on bool) {
		*value = on
		changed()
	})
}

func newEntry(value *string, placeholder string) *widgets.Entry {
	entry := widgets.NewEntry()
	entry.PlaceHolder, entry.Text = placeholder, *value
	entry.OnChanged = func(text string) { *value = strings.TrimSpace(text) }
	return entry
}

// stepper is a number between a minus and a plus.
func stepper(value *int, least, most int, changed func()) fyne.CanvasObject {
	number := widgets.NewText(strconv.Itoa(*value), theme.Ink)
	number.Align, number.Style.Bold = fyne.TextAlignCenter, true
	button := func(icon fyne.Resource, by int) *widgets.Button {
		return widgets.NewButton("", icon, func() {
			*value = max(least, min(*value+by, most))
			number.SetText(strconv.Itoa(*value))
			changed()
		})
	}
	return widgets.Row(0, button(fynetheme.ContentRemoveIcon(), -1), widgets.AtLeast(30, 0, number), button(fynetheme.ContentAddIcon(), 1))
}

// newHint returns small print that wraps, and a box that lines it up with the controls.
func newHint() (*widgets.Paragraph, *fyne.Container) {
	hint := widgets.NewParagraph("")
	hint.SizeName, hint.Importance = fynetheme.SizeNameCaptionText, widget.LowImportance
	return hint, widgets.Inset(-fynetheme.InnerPadding(), -fynetheme.InnerPadding(), hint)
}

func section(title string, content ...fyne.CanvasObject) *fyne.Container {
	return widgets.Column(4, append([]fyne.CanvasObject{widgets.NewText(title, theme.Muted)}, content...)...)
}
