package remote

import (
	"fmt"
	"slices"
	"testing"

	"gridwork/core/battleship"
	"gridwork/ui/internal/battleship/wire"
)

var everyRule = battleship.Setup{
	Size: 7, Fleet: append(battleship.CourseFleet(), battleship.ShipType{Letter: 'A', Width: 1, Height: 1}),
	Rules: battleship.Rules{Apart: true, ShotAgain: true, Salvo: true},
}

func (l *loop) wantVerified(host, guest *Session) {
	l.Helper()
	want(l, "the host's verdict", host.Status().Verdict, Verdict{Finding: Verified})
	want(l, "the guest's verdict", guest.Status().Verdict, Verdict{Finding: Verified})
	want(l, "the guest's log", fmt.Sprint(guest.game.match.Game().Log()), fmt.Sprint(host.game.match.Game().Log()))
	want(l, "ignored", host.ignored+guest.ignored, 0)
}

func TestTwoGridworksPlayEveryRuleAndARematch(t *testing.T) {
	for name, setup := range map[string]battleship.Setup{"classic": battleship.ClassicSetup(), "every rule": everyRule} {
		t.Run(name, func(t *testing.T) {
			l := newLoop(t)
			host, guest, _ := l.pair(setup)
			want(l, "the guest's rules", guest.game.setup().Rules, setup.Rules)
			want(l, "enemy ships that the guest knows", len(guest.game.target().Ships()), 0)
			l.playOut(host, guest)
			l.wantVerified(host, guest)
			want(l, "outcomes", host.game.outcome+guest.game.outcome, Won+Defeated)

			guest.Rematch()
			l.await(host, ForOwnRematch)
			host.Rematch()
			l.await(guest, ForOwnFleet)
			want(l, "the guest's side", guest.game.side(), battleship.First)
			l.playOut(host, guest)
			l.wantVerified(host, guest)
		})
	}
}

func TestResigningShowsBothFleets(t *testing.T) {
	l := newLoop(t)
	host, guest, _ := l.pair(battleship.ClassicSetup())
	l.play(func() bool { return host.game.turns() == 6 }, host, guest)
	host.Resign()
	l.playOut(host, guest)
	l.wantVerified(host, guest)
	want(l, "the guest's outcome", guest.Status().Outcome, TheyResigned)
	want(l, "ships shown", len(guest.game.target().Ships()), 5)
}

func TestAGameOutlivesDroppedConnections(t *testing.T) {
	l := newLoop(t)
	host, guest, relay := l.pair(battleship.ClassicSetup())
	for _, lost := range []wire.Kind{wire.Begin, wire.Move, wire.Notification} {
		swallowed := make(chan struct{}, 1)
		relay.tamper(func(m wire.Message) []wire.Message {
			if m.Kind == lost || len(swallowed) > 0 {
				select {
				case swallowed <- struct{}{}:
				default:
				}
				return nil
			}
			return []wire.Message{m}
		})
		l.play(func() bool { return len(swallowed) > 0 }, host, guest)
		relay.cut(host.address)
		relay.tamper(nil)
		l.await(guest, ForReturn)
		turns := host.game.turns()
		l.play(func() bool { return guest.game.turns() > turns+2 }, host, guest)
	}
	l.playOut(host, guest)
	l.wantVerified(host, guest)
}

// restartHost plays on from a save, and then has the host start again from it.
func (l *loop) restartHost(setup battleship.Setup) (host, guest *Session, r *relay) {
	host, guest, r = l.pair(setup)
	l.play(func() bool { return host.game.turns() == 1 }, host, guest)
	saved := l.save(host)
	l.play(func() bool { return guest.game.turns() >= 5 }, host, guest)
	r.cut("")
	host.Suspend()
	l.await(guest, ForReturn)
	saved.Link.Address = loopback
	return l.connect(Resume(l.config(""), saved)), guest, r
}

func TestASideThatRestartsFromAnOlderSaveIsToldTheRest(t *testing.T) {
	l := newLoop(t)
	host, guest, relay := l.restartHost(everyRule)
	relay.cut(host.address)
	l.playOut(host, guest)
	l.wantVerified(host, guest)
}

func TestForgottenShotsCannotBeMadeUp(t *testing.T) {
	l := newLoop(t)
	host, guest, relay := l.restartHost(battleship.ClassicSetup())
	for i := range guest.game.link.Seals {
		guest.game.link.Seals[i] = "0"
	}
	relay.cut(host.address)
	l.await(host, ForNothing)
	want(l, "the ending", host.ending, Ending{Cause: OtherGame})
	want(l, "the host's own turns", host.game.turns(), 2)
}

func TestAFleetCannotChangeWhileTheConnectionIsDown(t *testing.T) {
	l := newLoop(t)
	host, guest, relay := l.restartHost(battleship.ClassicSetup())
	guest.game.link.Salt = "another"
	relay.cut(host.address)
	l.await(host, ForNothing)
	want(l, "the ending", host.ending, Ending{Cause: OtherGame})
}

func TestAStrangerCannotTakeTheSeat(t *testing.T) {
	l := newLoop(t)
	host, _, _ := l.pair(battleship.ClassicSetup())
	third := l.connect(Join(l.config("Kay"), host.address))
	l.await(third, ForNothing)
	want(l, "the stranger's ending", third.ending, Ending{Cause: Busy, Theirs: true})
	want(l, "the host", host.wait(), ForOwnFleet)
}

// lieOnce turns the first answer of one kind into another.
func lieOnce(truth, lie battleship.Result, told *battleship.Cell) func(wire.Message) []wire.Message {
	lied := false
	return func(m wire.Message) []wire.Message {
		if shots := m.Shots(); m.Kind == wire.Notification && shots[0].Result == truth && !lied {
			lied, *told = true, shots[0].Cell
			m = wire.WithShots(wire.Notification, []battleship.Shot{{Cell: shots[0].Cell, Result: lie}})
		}
		return []wire.Message{m}
	}
}

func TestALyingPeerIsCaught(t *testing.T) {
	for _, c := range [][2]battleship.Result{{battleship.Hit, battleship.Miss}, {battleship.Miss, battleship.Hit}, {battleship.Sunk, battleship.Hit}} {
		l := newLoop(t)
		host, guest, relay := l.pair(battleship.ClassicSetup())
		var cell battleship.Cell
		relay.tamper(lieOnce(c[0], c[1], &cell))
		l.playOut(host, guest)
		relay.tamper(nil)
		v := guest.Status().Verdict
		want(l, "the finding", v.Finding, FalseAnswer)
		want(l, "what was said", v.Said, battleship.Shot{Cell: cell, Result: c[1]})
		want(l, "the truth", v.Truth.Result, c[0])
	}
}

func TestAnotherFleetThanThePromisedOneIsCaught(t *testing.T) {
	l := newLoop(t)
	host, guest, relay := l.pair(battleship.ClassicSetup())
	relay.tamper(func(m wire.Message) []wire.Message {
		if m.Kind == wire.GameOver {
			m.Extension.Layout = "C:A1-E1 B:A2-D2 R:A3-C3 S:A4-C4 D:A5-B5"
		}
		return []wire.Message{m}
	})
	l.playOut(host, guest)
	want(l, "the verdict", guest.Status().Verdict, Verdict{Finding: OtherFleet})
}

func TestAPromisedFleetMustKeepTheRules(t *testing.T) {
	l := newLoop(t)
	m, err := battleship.NewMatch(everyRule, battleship.Lineup{Mode: battleship.Network}, l.config("").Rand)
	l.check(err)
	for layout, finding := range map[string]Finding{
		"H:A1-C2 U:A4-C4 A:G7-G7": Verified,
		"H:A1-C2 U:A4-C4":         OtherFleet,
		"H:A1-C2 U:A4-B4 A:G7-G7": OtherFleet,
		"H:A1-C2 U:A3-C3 A:G7-G7": OtherFleet,
		"H:A1-C2 U:A4-C4 A:H8-H8": OtherFleet,
		"H:A1-C2 U:A4-C4 A:A1-A1": OtherFleet,
	} {
		ships, _ := wire.ParseLayout(layout)
		_, verdict := verify(m.Game(), battleship.First, ships, nil)
		want(l, layout, verdict.Finding, finding)
	}
}

func TestAFleetThatIsKeptBackWasNeverShown(t *testing.T) {
	l := newLoop(t)
	host, guest, relay := l.pair(everyRule)
	relay.tamper(func(m wire.Message) []wire.Message {
		return slices.DeleteFunc([]wire.Message{m}, func(m wire.Message) bool { return m.Kind == wire.GameOver })
	})
	l.play(func() bool { return guest.wait() == ForReveal && host.wait() == ForRematch }, host, guest)
	host.Leave()
	l.await(guest, ForNothing)
	want(l, "the verdict", guest.Status().Verdict, Verdict{Finding: NeverShown})
}

// The value is the one in docs/formats/battleship-network.md.
func TestTheCommitmentIsAsDocumented(t *testing.T) {
	want(newLoop(t), "the commitment", commitment("KEY", battleship.First, "SALT", "D:A1-B1 A:C3-C3"),
		"90c9aef86e0d22530bd4a73b779311317c19db75984fc9ed1992d0f89646063b")
}
