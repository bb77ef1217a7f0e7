// Package form is Battleship's questions: the terms of a new game, and who plays a position.
package form

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
)

// option is one of a row of buttons of which one is lit. Space chooses it, and Enter goes to the dialog.
type option struct{ kit.Button }

func (o *option) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace {
		o.Tapped(nil)
	} else {
		kit.PassKey(o, event)
	}
}

// options returns a row of choices. The chosen one has a tick, so that colour is not its only sign.
func options(labels []string, chosen int, choose func(int)) *fyne.Container {
	row := container.NewGridWithColumns(len(labels))
	light := func(lit int) {
		for i, object := range row.Objects {
			o := object.(*option)
			if o.Importance, o.Icon = widget.MediumImportance, nil; i == lit {
				o.Importance, o.Icon = widget.HighImportance, theme.ConfirmIcon()
			}
			o.Refresh()
		}
	}
	for i, label := range labels {
		o := &option{}
		o.Text, o.OnTapped = label, func() {
			light(i)
			choose(i)
		}
		o.ExtendBaseWidget(o)
		row.Add(o)
	}
	light(chosen)
	return row
}

// check passes on the keys that it has no use for, and is large enough for a finger on a phone.
type check struct{ widget.Check }

func newCheck(label string, value *bool, changed func()) *check {
	c := &check{widget.Check{Text: label, Checked: *value, OnChanged: func(on bool) {
		*value = on
		changed()
	}}}
	c.ExtendBaseWidget(c)
	return c
}

func (c *check) TypedKey(event *fyne.KeyEvent) { kit.PassKey(c, event) }

func (c *check) MinSize() fyne.Size {
	if fyne.CurrentDevice().IsMobile() {
		return c.Check.MinSize().Max(fyne.NewSquareSize(kit.TouchSize))
	}
	return c.Check.MinSize()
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

func section(title string, content ...fyne.CanvasObject) *fyne.Container {
	return kit.Column(4, append([]fyne.CanvasObject{kit.NewText(title, look.Muted)}, content...)...)
}

func showIf(object fyne.CanvasObject, wanted bool) {
	if wanted {
		object.Show()
	} else {
		object.Hide()
	}
}
