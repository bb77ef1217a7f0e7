package remote

import (
	"time"

	"gridwork/core/battleship"
	"gridwork/core/battleship/opponent"
	"gridwork/ui/internal/battleship/wire"
)

// revealTime is how long the other side has to show its fleet. One that comes later is still checked.
const revealTime = 10 * time.Second

// result is the outcome that the boards show.
func (g *game) result() Outcome {
	switch winner, over := g.match.Game().Winner(); {
	case !over:
		return Undecided
	case winner == g.side():
		return Won
	}
	return Defeated
}

func (g *game) finishIfOver() {
	if outcome := g.result(); outcome != Undecided {
		g.finish(outcome)
	}
}

func (g *game) finish(outcome Outcome) {
	g.outcome = outcome
	g.session.changes++
	if g.plain {
		g.finishPlain()
		return
	}
	g.reveal()
	time.AfterFunc(revealTime, func() {
		g.session.post(func() {
			if g.verdict.Finding == Unchecked {
				g.verdict.Finding = NeverShown
			}
		})
	})
}

// reveal shows our fleet. To the other side, doing so before the end is to resign.
func (g *game) reveal() {
	g.send(wire.Message{Kind: wire.GameOver, Extension: wire.Extension{Salt: g.link.Salt, Layout: wire.Layout(g.home().Ships())}})
}

// Resign gives up the battle. KNavalBattle has no message for that, so it is told in the chat and left.
func (s *Session) Resign() {
	if !s.Status().CanResign() {
		return
	}
	s.game.finish(Resigned)
	if s.game.plain {
		s.Leave()
	}
}

func (g *game) hearGameOver(m wire.Message) (asked bool) {
	if g.plain {
		g.showPlainFleet(m.ShipsAfloat())
		return false
	}
	if !g.canResume() || !g.theyAreReady || g.isPlacing() {
		return false
	}
	if g.outcome == Undecided {
		g.finish(TheyResigned)
	}
	layout, ok := wire.ParseLayout(m.Extension.Layout)
	if !ok || !isToken(m.Extension.Salt) || g.link.Commitment != commitment(g.link.Key, g.side().Other(), m.Extension.Salt, m.Extension.Layout) {
		g.verdict = Verdict{Finding: OtherFleet}
		return true
	}
	whole, verdict := verify(g.match.Game(), g.side(), layout, g.disputed)
	g.verdict = verdict
	if verdict.Finding == Verified {
		g.show(whole)
	}
	return true
}

// show replaces the game with one in which both fleets are known.
func (g *game) show(whole battleship.Game) {
	m := battleship.MatchOf(whole)
	m.Lineup, m.Seed = g.match.Lineup, g.match.Seed
	g.set(m)
}

// fitsNoFleet makes a longer search than that after each answer.
func (g *game) fitsNoFleet() bool {
	const steps = 5_000_000
	return g.outcome == Stopped || opponent.IsImpossible(g.target().Knowledge(g.match.Game().Rules()), steps)
}

// Rematch asks for a new game, or agrees to one.
func (s *Session) Rematch() {
	if !s.Status().CanRematch() {
		return
	}
	g := s.game
	if !g.plain || !g.theyAsk {
		g.send(wire.Message{Kind: wire.Restart})
	}
	g.weAsk = true
	g.restartIfAgreed()
}

func (g *game) hearRestart() {
	if !g.plain && g.outcome != Undecided {
		g.theyAsk = true
		g.restartIfAgreed()
	}
}

func (g *game) restartIfAgreed() {
	if !g.weAsk || !g.theyAsk {
		return
	}
	s, side := g.session, g.side().Other()
	if g.plain {
		side = g.sideAfterPlainRestart()
	}
	s.begin(s.peer, g.setup(), side, digest(g.link.Key))
	// KNavalBattle's yes is its Begin. Ours has waited for that, as a restart forgets any that came before.
	s.game.hasBeenRestarted, s.game.theyAreReady = true, g.plain
}
