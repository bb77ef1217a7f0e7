// Package form is Battleship's questions: the terms of a new game, and who plays a position.
package form

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
)

// option is one of a row of buttons of which one is lit. Space chooses it, and Enter goes to the dialog.
type option struct {
	kit.Button
	ring canvas.Rectangle // Fyne's own sign of focus can't be seen on a lit button
}

func (o *option) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace {
		o.Tapped(nil)
	} else {
		kit.PassKey(o, event)
	}
}

func (o *option) FocusGained() {
	o.ring.StrokeColor, o.ring.StrokeWidth, o.ring.CornerRadius = look.Ink.Color(), 2, theme.InputRadiusSize()
	o.ring.Show()
	o.ring.Refresh()
}

func (o *option) FocusLost() { o.ring.Hide() }

// options returns a row of choices. They are of one width if there is room, and otherwise wrap.
func options(labels []string, chosen int, choose func(int)) *fyne.Container {
	var all []*option
	light := func(lit int) {
		for i, o := range all {
			if o.Importance = widget.MediumImportance; i == lit {
				o.Importance = widget.HighImportance
			}
			o.Refresh()
		}
	}
	row := container.New(&shareOrWrap{})
	for i, label := range labels {
		o := &option{}
		o.Text, o.ring.Hidden, o.OnTapped = label, true, func() {
			light(i)
			choose(i)
		}
		o.ExtendBaseWidget(o)
		all = append(all, o)
		row.Add(container.NewStack(o, &o.ring))
	}
	light(chosen)
	return row
}

// shareOrWrap is a layout that fills each row, and starts another only when it must.
type shareOrWrap struct{ rows int }

func (l *shareOrWrap) MinSize(objects []fyne.CanvasObject) fyne.Size {
	largest := layout.NewStackLayout().MinSize(objects)
	return fyne.NewSize(largest.Width, float32(max(l.rows, 1))*(largest.Height+theme.Padding())-theme.Padding())
}

func (l *shareOrWrap) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	gap, largest := theme.Padding(), layout.NewStackLayout().MinSize(objects)
	width := func(o fyne.CanvasObject) float32 { return o.MinSize().Width + gap }
	if size.Width == 0 || float32(len(objects))*(largest.Width+gap) <= size.Width+gap {
		width = func(fyne.CanvasObject) float32 { return (size.Width + gap) / float32(len(objects)+1) }
	}
	for l.rows = 0; len(objects) > 0; l.rows++ {
		n, used := 1, width(objects[0])
		for ; n < len(objects) && used+width(objects[n]) <= size.Width+gap; n++ {
			used += width(objects[n])
		}
		var x float32
		for _, o := range objects[:n] {
			share := width(o) + (size.Width+gap-used)/float32(n)
			kit.Place(o, x, float32(l.rows)*(largest.Height+gap), share-gap, largest.Height)
			x += share
		}
		objects = objects[n:]
	}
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
