package view

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridwork/core/battleship"
	"gridwork/fileio"
	"gridwork/ui/internal/battleship/model"
	"gridwork/ui/internal/battleship/remote"
	"gridwork/ui/internal/battleship/view/form"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/widgets"
)

// pair is a host's window and a guest's, in one app.
type pair struct {
	*testing.T
	host, guest *view
}

func (p pair) until(v *view, wait remote.Wait) {
	p.Helper()
	p.settle(v, func(status remote.Status) bool { return status.Wait == wait })
}

func (p pair) settle(v *view, done func(remote.Status) bool) {
	p.Helper()
	for deadline := time.Now().Add(time.Minute); !done(v.network.status()); time.Sleep(time.Millisecond) {
		shelltest.Settle(v.window)
		if time.Now().After(deadline) {
			p.Fatalf("gave up waiting at %+v", v.network.status())
		}
	}
}

// newPair returns them at the host's first shot, with a ship of one cell each.
func newPair(t *testing.T) pair {
	t.Helper()
	app := shelltest.NewApp(t, t.TempDir(), Part())
	start := func(network form.NetworkOptions) *view {
		w := app.NewDocument(fileio.KindBattleship)
		t.Cleanup(w.View().Close)
		shelltest.Answer(t, w, widgets.Cancelling)
		_, err := optionsRecord.Update(w.Store(), func(o *form.GameOptions) {
			*o = form.GameOptions{Lineup: battleship.Lineup{Mode: battleship.Network}, Size: 5, Fleet: 2, Own: []battleship.Shape{{Length: 1, Beam: 1}}, Network: network}
		})
		want(t, "storing the options", err, nil)
		shelltest.Run(t, w, "New…")
		shelltest.Answer(t, w, widgets.Default)
		return w.View().(*view)
	}
	p := pair{T: t, host: start(form.NetworkOptions{Name: "Ada", Listen: "127.0.0.1:0"})}
	test.Tap(p.host.page.lobby.copyLink)
	p.guest = start(form.NetworkOptions{Name: "Kay", Joins: true, Host: fyne.CurrentApp().Clipboard().Content()})
	p.until(p.host, remote.ForDecision)
	want(t, "the question", p.host.page.title.Text, "Play against Kay?")
	shelltest.Press(p.host.window, fyne.KeyReturn)
	for _, v := range []*view{p.host, p.guest} {
		p.until(v, remote.ForOwnFleet)
		shelltest.Press(v.window, fyne.KeyReturn)
	}
	p.until(p.host, remote.ForOwnShot)
	p.until(p.guest, remote.ForTheirShot)
	return p
}

func (v *view) shipCell() string {
	first, _ := v.game.Match().Game().Home(v.summary().Viewer).Ships()[0].Ends()
	return first.String()
}

func TestTwoWindowsLeaveReconnectFinishAndPlayAgain(t *testing.T) {
	p := newPair(t)
	want(t, "the guest's line", p.guest.page.waiting.Text, "Waiting for Ada to fire.")
	p.guest.tap(p.guest.page.enemy, "A1")
	want(t, "a shot out of turn", len(p.guest.game.Match().Aimed()), 0)
	shelltest.Run(t, p.host.window, "Heat Map")
	want(t, "the heat map", p.host.summary().Heat, false)

	shelltest.Run(t, p.guest.window, "Leave")
	p.until(p.host, remote.ForNothing)
	want(t, "the host's line", p.host.page.waiting.Text, "Kay has left.")
	p.host.network.do(func(s *remote.Session) { s.ConnectAt("127.0.0.1:0") })
	p.guest.network.do(func(s *remote.Session) { s.ConnectAt(p.host.network.status().Address) })
	p.until(p.host, remote.ForOwnShot)

	p.host.tap(p.host.page.enemy, p.guest.shipCell())
	p.until(p.host, remote.ForRematch)
	p.until(p.guest, remote.ForRematch)
	want(t, "the result", p.guest.page.title.Text+" "+p.guest.page.detail.Text, "Ada wins Every answer was true: verified.")
	want(t, "the winner's ship", p.guest.page.enemy.HullsShown(), 1)
	shelltest.Run(t, p.host.window, "Review Shots")
	want(t, "the phase", p.host.phase(), model.Reviewing)

	shelltest.Run(t, p.host.window, "Rematch")
	p.until(p.guest, remote.ForOwnRematch)
	shelltest.Run(t, p.guest.window, "Rematch")
	p.until(p.host, remote.ForOwnFleet)
	want(t, "the phase", p.host.phase(), model.FleetPlacing)
}

func TestChatKeepsTheKeyboardAndMovesNoSea(t *testing.T) {
	p := newPair(t)
	p.host.page.content.Resize(fyne.NewSize(360, 560))
	size := p.host.page.enemy.Size()
	shelltest.Run(t, p.guest.window, "Chat")
	test.Type(p.guest.page.chat.entry, "hei")
	shelltest.Press(p.guest.window, fyne.KeyReturn)
	p.settle(p.host, func(status remote.Status) bool { return status.Lines == 1 })
	want(t, "the banner", p.host.page.detail.Text, "Kay: hei")
	want(t, "the button", p.host.page.buttons.buttons[p.host.network.chat].Text, "Chat (1)")
	want(t, "the sea", p.host.page.enemy.Size(), size)

	shelltest.Run(t, p.host.window, "Resign…")
	shelltest.Answer(t, p.host.window, widgets.Destructive)
	p.until(p.guest, remote.ForRematch)
	want(t, "the title", p.guest.page.title.Text, "Ada resigned")
	want[fyne.Focusable](t, "the focus", p.guest.window.Canvas().Focused(), p.guest.page.chat.entry)
}

func TestASavedNetworkGameOpensWithoutListening(t *testing.T) {
	v := shelltest.Open(t, Part(), "../../../../fileio/battleshipfile/testdata/network-1.txt").View().(*view)
	want(t, "the wait", v.network.status().Wait, remote.ForNothing)
	want(t, "the button", v.page.buttons.shown[0], v.network.reconnect)
	want(t, "the summary", summarize(v.Document()), "Kay · 2 shots, 1 of 2 sunk")
}
