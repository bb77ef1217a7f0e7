package view

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/data/binding"

	"gridwork/ui/internal/battleship/model"
	"gridwork/ui/internal/battleship/remote"
	"gridwork/ui/internal/battleship/seat"
	"gridwork/ui/internal/battleship/text"
	"gridwork/ui/internal/battleship/view/form"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/shell/action"
	"gridwork/ui/internal/widgets"
)

// network is the window's part in a game with another device.
type network struct {
	*view
	chat, resign, reconnect, leave *action.Action

	chatDialog *widgets.Dialog
	dialogChat *chatBox // for a window too small to have it beside the seas
	closed     bool

	// A notice would move the seas under the player's finger whenever the other side liked, so news is told in the banner.
	aside     binding.Item[string]
	stopAside func()
	unread    binding.Item[int] // lines of chat
}

func newNetwork(v *view) *network {
	n := &network{view: v, aside: bind.NewItem(""), stopAside: func() {}, unread: bind.NewItem(0)}
	n.chat = &action.Action{
		Label: tr.T("Chat"), Keys: action.Keys(action.Ctrl(fyne.KeyT)), Run: n.showChat, Enabled: func() bool { return n.status().Seated },
	}
	n.resign = &action.Action{Label: tr.T("Resign…"), Run: n.askToResign, Enabled: func() bool { return n.status().CanResign() }}
	n.reconnect = &action.Action{Label: tr.T("Reconnect…"), Run: n.askToReconnect, Enabled: n.canReconnect}
	n.leave = &action.Action{
		Label: tr.T("Leave"), Run: func() { n.confirmLeaving(func() { n.do((*remote.Session).Leave) }) },
		Enabled: func() bool { return v.summary().Networked && n.status().Wait != remote.ForNothing },
	}
	n.dialogChat = newChatBox(n)
	return n
}

func (n *network) session() *remote.Session { return n.game.Table().Session() }

func (n *network) status() remote.Status { return n.summary().Remote }

func (n *network) watched() bind.Value[remote.Status] {
	return bind.Select(n.game.Summary(), func(s model.Summary) remote.Status { return s.Remote })
}

func (n *network) config(name string) remote.Config {
	return remote.Config{Name: name, Rand: n.rng, Do: n.window.App().Executor().Do, Changed: n.sync}
}

func (n *network) start(options form.GameOptions) {
	address, _ := options.Network.Address() // the form takes no other
	session := remote.Join(n.config(options.Network.Name), address)
	if !options.Joins() {
		session = remote.Host(n.config(options.Network.Name), address, options.Setup())
	}
	n.show(seat.Networked(session, nil))
	n.do((*remote.Session).Connect)
}

// do acts on the session, if the window still has one, and shows the result.
func (n *network) do(act func(*remote.Session)) {
	if session := n.session(); session != nil {
		act(session)
		n.sync()
	}
}

func (n *network) sync() {
	if n.closed {
		return
	}
	was := n.status()
	n.game.Sync()
	now := n.status()
	if now.Outcome != was.Outcome || now.Verdict != was.Verdict {
		n.mention("")
	}
	if now.Games > was.Games {
		n.mention(rulesText(n.game.Match().Game().Rules()))
	}
	if now.Ignored > was.Ignored {
		n.mention(text.Ignored(now))
	}
	if now.Verdict != was.Verdict && !now.Verdict.IsClean() && now.Verdict.Finding != remote.NeverShown {
		n.window.Notify(shell.Notice{Tone: shell.Warning, Text: tr.F("%s did not play fair", now.Peer), Detail: text.Verdict(now)})
	}
	if now.Lines > was.Lines && !n.page.chatCard.Visible() && !n.isChatting() {
		for _, line := range n.session().ChatSince(now.Lines - 1) {
			n.mention(line.Name + ": " + line.Text)
			bind.Set(n.unread, bind.Get(n.unread)+1)
		}
	}
}

// mention puts a line in the banner for a while.
func (n *network) mention(line string) {
	const readingTime = 6 * time.Second
	n.stopAside()
	bind.Set(n.aside, line)
	n.stopAside = n.window.After(readingTime, func() { bind.Set(n.aside, "") })
}

func (n *network) reset() {
	bind.Set(n.aside, "")
	bind.Set(n.unread, 0)
}

// close says no goodbye, so that another Gridwork waits for the game that the shell has put away.
func (n *network) close() {
	n.do((*remote.Session).Suspend)
	n.closed = true
}

func (n *network) canReconnect() bool { return n.status().Seated && n.session().CanConnect() }

func (n *network) askToReconnect() {
	form.AskAddress(n.window.Canvas(), n.status(), func(address string) {
		n.do(func(s *remote.Session) { s.ConnectAt(address) })
		n.page.focusMainSea()
	})
}

func (n *network) askToResign() {
	n.window.Ask(widgets.Question{
		Title: tr.T("Resign this game?"), Message: tr.F("%s wins, and sees your fleet.", n.status().Peer),
		Choices: []widgets.Choice{{Label: tr.T("Resign"), Role: widgets.Destructive, Run: func() { n.do((*remote.Session).Resign) }}, widgets.Cancel()},
	})
}

// confirmLeaving asks about a battle with KNavalBattle, which the shell can't put aside.
func (n *network) confirmLeaving(leave func()) {
	if status := n.status(); !status.Plain || !status.CanResign() {
		leave()
		return
	}
	n.window.Ask(widgets.Question{
		Title: tr.T("Leave this game?"), Message: tr.T("A game with KNavalBattle can't be continued later."),
		Choices: []widgets.Choice{{Label: tr.T("Leave"), Role: widgets.Destructive, Run: leave}, widgets.Cancel()},
	})
}

func (n *network) isChatting() bool {
	return n.chatDialog != nil && n.window.Canvas().Overlays().Top() == n.chatDialog
}

func (n *network) showChat() {
	n.reset()
	if n.page.chatCard.Visible() {
		widgets.Focus(n.window.Canvas(), n.page.chat.entry)
		return
	}
	n.chatDialog = n.window.Ask(widgets.Question{
		Title: tr.T("Chat"), Content: widgets.AtLeast(0, min(380, n.window.Canvas().Size().Height/2), n.dialogChat.content),
		Focus: n.dialogChat.entry, Choices: []widgets.Choice{widgets.Done()},
	})
	n.dialogChat.scroll.ScrollToBottom()
}

func lobbyTitle(status remote.Status) string {
	switch {
	case status.Wait == remote.ForNothing:
		return tr.T("Not connected")
	case status.Wait == remote.ForDecision:
		return tr.F("Play against %s?", status.Peer)
	case status.Hosting:
		return tr.T("Hosting a game")
	}
	return tr.T("Joining a game")
}

func awaitingTitle(status remote.Status) string {
	switch status.Wait {
	case remote.ForNothing:
		return tr.T("Not connected")
	case remote.ForReturn:
		return tr.T("The connection is down")
	case remote.ForTheirFleet:
		return tr.T("Your fleet is ready")
	case remote.ForAnswer:
		return tr.T("Your turn")
	case remote.ForOwnRematch:
		return tr.F("%s has started over", status.Peer)
	default:
		return tr.F("%s's turn", status.Peer)
	}
}

func outcomeTitle(status remote.Status) string {
	switch status.Outcome {
	case remote.Won:
		return tr.T("Victory!")
	case remote.Resigned:
		return tr.T("You resigned")
	case remote.TheyResigned:
		return tr.F("%s resigned", status.Peer)
	case remote.Stopped:
		return tr.T("The answers can't all be true")
	default:
		return tr.F("%s wins", status.Peer)
	}
}
