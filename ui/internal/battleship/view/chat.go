package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"gridwork/ui/internal/battleship/remote"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// chatBox is what has been said, over a field for saying more.
type chatBox struct {
	*network
	content fyne.CanvasObject
	entry   *widgets.Entry
	send    *widgets.Button
	lines   *fyne.Container
	scroll  *container.Scroll

	shownOf *remote.Session
	shown   int
}

func newChatBox(n *network) *chatBox {
	c := &chatBox{network: n, entry: widgets.NewEntry(), lines: widgets.Column(6)}
	c.entry.PlaceHolder, c.entry.Keys = tr.T("Say something"), map[fyne.KeyName]func(){fyne.KeyReturn: c.say}
	c.send, c.scroll = widgets.NewButton("", fynetheme.MailSendIcon(), c.say), container.NewVScroll(widgets.Inset(4, 2, c.lines))
	c.content = container.NewBorder(nil, container.NewBorder(nil, nil, nil, c.send, c.entry), nil, nil, c.scroll)
	bind.Watch(n.watched(), c.update)
	return c
}

// say leaves a line that could not be sent in the field.
func (c *chatBox) say() {
	c.do(func(s *remote.Session) {
		sent := s.Say(c.entry.Text)
		if sent {
			c.entry.SetText("")
		}
	})
}

func (c *chatBox) update(status remote.Status) {
	const mostShown = 100
	if status.CanChat() {
		c.send.Enable()
	} else {
		c.send.Disable()
	}
	if c.shownOf != c.session() {
		c.shownOf, c.shown = c.session(), 0
		c.lines.RemoveAll()
	}
	if status.Lines == c.shown {
		return
	}
	for _, line := range c.session().ChatSince(c.shown) {
		c.lines.Objects = append(c.lines.Objects[max(len(c.lines.Objects)-mostShown+1, 0):], chatLine(line))
	}
	c.shown = c.session().Status().Lines
	c.lines.Refresh() // a new line knows its height only once it has a width
	c.scroll.Refresh()
	c.scroll.ScrollToBottom()
}

func chatLine(line remote.Line) fyne.CanvasObject {
	name := widgets.NewHeading(line.Name)
	name.Shrinks = true
	if line.Own {
		name.Text, name.Shade = tr.T("You"), theme.Accent
	}
	return widgets.Column(0, name, widgets.Inset(-fynetheme.InnerPadding(), -fynetheme.InnerPadding(), widgets.NewParagraph(line.Text)))
}
