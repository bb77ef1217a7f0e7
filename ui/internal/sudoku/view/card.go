package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/widgets"
)

// card shows a message beside the board.
type card struct {
	message      message
	title, aside *widgets.Text
	text         *widgets.Paragraph
	scroll       *container.Scroll
	other, main  *widgets.Button
	back, forth  *widgets.Button // along a chain
	content      *widgets.Panel
}

func newCard(v *view, value bind.Value[message]) *card {
	c := &card{title: widgets.NewTitle(""), aside: widgets.NewCaption(""), text: widgets.NewParagraph("")}
	c.title.Shrinks = true
	c.other = widgets.NewButton("", nil, func() { v.tap(c.message.other.action) })
	c.main = widgets.NewButton("", nil, func() { v.tap(c.message.main.action) })
	c.back = widgets.NewButton("", theme.NavigateBackIcon(), func() { v.tap(v.actions.lastLink) })
	c.forth = widgets.NewButton("", theme.NavigateNextIcon(), func() { v.tap(v.actions.nextLink) })
	c.main.Importance = widget.HighImportance
	c.scroll = container.NewVScroll(widgets.Inset(0, -6, c.text))
	c.content = widgets.NewCard(widgets.Arrange(func() fyne.Size { return fyne.Size{} }, c.place, c.title, c.aside, c.scroll, c.other, c.back, c.forth, c.main))
	bind.Watch(value, c.show)
	return c
}

func (c *card) place(size fyne.Size) {
	const margin, lowest = 14, 180
	inner, low := widgets.AreaOf(size).Inset(margin, margin-1), size.Height < lowest
	if low {
		inner = widgets.AreaOf(size).Inset(margin, 8)
	}
	var buttons []fyne.CanvasObject
	button := fyne.NewSize(0, 38)
	for _, b := range []*widgets.Button{c.other, c.main} {
		if b.Visible() && b.Text != "" {
			buttons, button = append(buttons, b), button.Max(b.MinSize())
		}
	}
	heading := inner.CutTop(c.title.MinSize().Height, 2)
	if c.other.Visible() && c.other.Text == "" {
		heading.Width += margin - 2
		heading.CutRight(widgets.TouchSize, 0).Inset(0, -6).Put(c.other)
	}
	titleWidth := fyne.MeasureText(c.title.Text, theme.Size(c.title.SizeName), c.title.Style).Width
	asideWidth := c.aside.MinSize().Width
	// Which link this is matters more than the end of a title that has been read.
	widgets.SetVisible(c.aside, c.message.link || !low && titleWidth+gap+asideWidth <= heading.Width)
	if c.aside.Visible() {
		heading.CutRight(asideWidth, gap).Put(c.aside)
	}
	heading.Put(c.title)
	c.placeButtons(&inner, buttons, button, low)
	inner.Inset(-theme.InnerPadding(), 0).Put(c.scroll)
}

func (c *card) placeButtons(inner *widgets.Area, buttons []fyne.CanvasObject, button fyne.Size, low bool) {
	const arrows = 2*widgets.TouchSize + gap
	switch {
	case len(buttons) == 0:
	case low && button.Width < inner.Width*0.4: // beside the text, where they take no height from it
		if c.message.walks {
			button.Width = max(button.Width, arrows)
		}
		column := inner.CutRight(button.Width, gap)
		for _, b := range slices.Backward(buttons) {
			column.CutBottom(widgets.TouchSize, gap).Put(b)
		}
		column.CutBottom(widgets.TouchSize, gap).Share(gap, c.back, c.forth)
	default:
		row := inner.CutBottom(button.Height, gap)
		if c.message.walks {
			row.CutLeft(min(max(row.Width-gap-button.Width, arrows), (row.Width-gap)/2), gap).Share(gap, c.back, c.forth)
		}
		row.Share(gap, buttons...)
	}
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
	c.other.Hidden, c.back.Hidden, c.forth.Hidden = m.other.label == "", !m.walks, !m.walks
	c.other.Text, c.other.Icon, c.other.Importance = m.other.label, nil, widget.MediumImportance
	if m.walks { // Close becomes a cross in the corner, which leaves room for the arrows
		c.other.Text, c.other.Icon, c.other.Importance = "", theme.CancelIcon(), widget.LowImportance
	}
	c.main.Text, c.main.Hidden = m.main.label, m.main.label == ""
	c.scroll.Offset = fyne.Position{}
	c.content.Refresh()
}
