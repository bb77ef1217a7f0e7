package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/shell/action"
	"gridwork/ui/internal/widgets"
)

// card shows a message beside the board.
type card struct {
	message      message
	title, aside *widgets.Text
	text         *widgets.Paragraph
	scroll       *container.Scroll
	other, main  *widgets.Button
	content      *widgets.Panel
}

func newCard(value bind.Value[message], tap func(*action.Action)) *card {
	c := &card{title: widgets.NewTitle(""), aside: widgets.NewCaption(""), text: widgets.NewParagraph("")}
	c.title.Shrinks = true
	c.other = widgets.NewButton("", nil, func() { tap(c.message.other.action) })
	c.main = widgets.NewButton("", nil, func() { tap(c.message.main.action) })
	c.main.Importance = widget.HighImportance
	c.scroll = container.NewVScroll(widgets.Inset(0, -6, c.text))
	c.content = widgets.NewCard(widgets.Arrange(func() fyne.Size { return fyne.Size{} }, c.place, c.title, c.aside, c.scroll, c.other, c.main))
	bind.Watch(value, c.show)
	return c
}

func (c *card) place(size fyne.Size) {
	const margin, lowest = 14, 180
	var buttons []fyne.CanvasObject
	button := fyne.NewSize(0, 38)
	for _, b := range []*widgets.Button{c.other, c.main} {
		if b.Visible() {
			buttons, button = append(buttons, b), button.Max(b.MinSize())
		}
	}
	inner, low := widgets.AreaOf(size).Inset(margin, margin-1), size.Height < lowest
	if low {
		inner = widgets.AreaOf(size).Inset(margin, 8)
	}
	heading := inner.CutTop(c.title.MinSize().Height, 2)
	titleWidth := fyne.MeasureText(c.title.Text, theme.Size(c.title.SizeName), c.title.Style).Width
	asideWidth := c.aside.MinSize().Width
	heading.Put(c.title)
	widgets.SetVisible(c.aside, !low && titleWidth+gap+asideWidth <= heading.Width)
	heading.CutRight(asideWidth, 0).Put(c.aside)

	switch {
	case len(buttons) == 0:
	case low && button.Width < inner.Width/3: // beside the text, where they take no height from it
		column := inner.CutRight(button.Width, gap)
		for _, b := range slices.Backward(buttons) {
			column.CutBottom(widgets.TouchSize, gap).Put(b)
		}
	default:
		inner.CutBottom(button.Height, gap).Share(gap, buttons...)
	}
	inner.Inset(-theme.InnerPadding(), 0).Put(c.scroll)
}

// overflows reports whether the text, as the card is placed now, has to be scrolled.
func (c *card) overflows() bool { return c.scroll.Content.MinSize().Height > c.scroll.Size().Height }

// turnPage scrolls the text down, or up for a negative number.
func (c *card) turnPage(pages float32) {
	const kept = 0.25 // of a page, so that the eye finds its place
	page := c.scroll.Size().Height
	last := max(c.scroll.Content.MinSize().Height-page, 0)
	c.scroll.ScrollToOffset(fyne.NewPos(0, min(max(c.scroll.Offset.Y+pages*page*(1-kept), 0), last)))
}

func (c *card) show(m message) {
	c.message = m
	c.title.Text, c.title.Shade, c.aside.Text, c.text.Text = m.title, m.shade, m.aside, m.text
	c.other.Text, c.other.Hidden = m.other.label, m.other.label == ""
	c.main.Text, c.main.Hidden = m.main.label, m.main.label == ""
	c.scroll.Offset = fyne.Position{}
	c.content.Refresh()
}
