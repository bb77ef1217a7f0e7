package view

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/battleship/remote"
	"gridwork/ui/internal/battleship/text"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// lobby is the card that stands in for the seas until a game over a network is agreed on.
type lobby struct {
	*network
	card          *widgets.Panel
	message, note *widgets.Paragraph
	link          *widgets.Paragraph
	linkBox       fyne.CanvasObject
	buttons       *fyne.Container

	copyLink, cancel, refuse, accept, other, retry *widgets.Button
}

func newLobby(n *network) *lobby {
	l := &lobby{network: n, message: widgets.NewParagraph(""), note: widgets.NewParagraph(""), link: widgets.NewParagraph("")}
	button := func(label string, act func(*remote.Session)) *widgets.Button {
		return widgets.NewButton(label, nil, func() { n.do(act) })
	}
	l.cancel, l.retry = button(tr.T("Cancel"), (*remote.Session).Leave), button(tr.T("Try Again"), (*remote.Session).Connect)
	l.refuse, l.accept = button(tr.T("Refuse"), (*remote.Session).Refuse), button(tr.T("Accept"), (*remote.Session).Accept)
	l.other = widgets.NewButton(tr.T("New Game…"), nil, n.New)
	l.copyLink = widgets.NewButton(tr.T("Copy Link"), fynetheme.ContentCopyIcon(), func() {
		fyne.CurrentApp().Clipboard().SetContent(l.link.Text)
		n.window.Notify(shell.Notice{Text: tr.T("The link is copied")})
	})
	for _, stressed := range []*widgets.Button{l.copyLink, l.accept, l.retry} {
		stressed.Importance = widget.HighImportance
	}
	l.link.TextStyle.Bold, l.link.Alignment = true, fyne.TextAlignCenter
	l.note.SizeName, l.note.Importance = fynetheme.SizeNameCaptionText, widget.LowImportance
	box := widgets.NewPanel(theme.Sunken, l.link)
	box.Radius = 8
	l.linkBox, l.buttons = box, container.NewGridWithColumns(1, l.cancel)
	l.card = widgets.NewCard(widgets.Inset(16, 14, widgets.Column(12, flush(l.message), l.linkBox, flush(l.note), l.buttons)))
	bind.Watch(n.watched(), l.update)
	return l
}

// offered returns the buttons for what is being waited for. The last is the usual one.
func (l *lobby) offered() []*widgets.Button {
	switch l.status().Wait {
	case remote.ForGuest:
		return []*widgets.Button{l.cancel, l.copyLink}
	case remote.ForDecision:
		return []*widgets.Button{l.refuse, l.accept}
	case remote.ForNothing:
		return []*widgets.Button{l.other, l.retry}
	default:
		return []*widgets.Button{l.cancel}
	}
}

// keyboard is the usual button of those that are showing, which are a moment behind the status.
func (l *lobby) keyboard() fyne.Focusable {
	return l.buttons.Objects[len(l.buttons.Objects)-1].(fyne.Focusable)
}

func (l *lobby) update(status remote.Status) {
	if l.session() == nil || status.Seated {
		return
	}
	usual := l.keyboard()
	message, notes := l.words(status)
	l.message.SetText(message)
	l.note.SetText(strings.Join(append(notes, tr.T("The connection is not encrypted.")), "\n"))
	widgets.SetVisible(l.linkBox, status.Wait == remote.ForGuest)
	l.link.SetText(remote.Link(remote.Reachable(status.Address)[0]))
	l.buttons.Objects, l.buttons.Layout = nil, layout.NewGridLayoutWithColumns(len(l.offered()))
	for _, button := range l.offered() {
		l.buttons.Objects = append(l.buttons.Objects, button)
	}
	l.card.Refresh()
	l.page.arrange(l.page.content.Size())
	if l.keyboard() != usual {
		l.page.focusMainSea()
	}
}

func (l *lobby) words(status remote.Status) (message string, notes []string) {
	const mostOthers = 3
	switch status.Wait {
	case remote.ForGuest:
		addresses := remote.Reachable(status.Address)
		if others := addresses[1:min(len(addresses), 1+mostOthers)]; len(others) > 0 {
			notes = append(notes, tr.F("On other networks: %s", strings.Join(others, ", ")))
		}
		if status.Ending.Cause != "" {
			notes = append(notes, tr.F("The last caller: %s", text.Ending(status)))
		}
		return tr.F("Your address is %s. Give your guest that, or this link.", addresses[0]), notes
	case remote.ForDecision:
		if setup, asChosen := l.session().Offer(); !asChosen {
			return text.Offer(setup), nil
		}
		if status.Plain {
			return tr.T("This guest uses KNavalBattle, whose answers can't be proved."), nil
		}
		return tr.T("This guest uses Gridwork. Every answer will be checked at the end."), nil
	case remote.ForNothing:
		if status.Ending.Err != nil {
			notes = append(notes, i18n.Cause(status.Ending.Err))
		}
		return closedAdvice(status), notes
	default:
		return tr.T("The host sets the rules. You place your ships once you are let in."), nil
	}
}

func closedAdvice(status remote.Status) string {
	switch status.Ending.Cause {
	case remote.NoListening:
		return tr.T("Another program may be using the port. Close it, or choose another port.")
	case remote.Unreachable:
		return tr.T("Check the address, and that the host is waiting for a guest.")
	default:
		return tr.T("You can try again, or start another game.")
	}
}
