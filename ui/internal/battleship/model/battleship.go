// Package model puts a game of Battleship behind bindings, which the window watches.
package model

import (
	"math/rand/v2"

	"fyne.io/fyne/v2/data/binding"

	"gridwork/core/battleship"
	"gridwork/core/battleship/coach"
	"gridwork/core/history"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/shell/lifecycle"
)

// Phase is what a Battleship window is showing.
type Phase uint8

// The phases.
const (
	NoBattle      Phase = iota
	FleetPlacing        // the viewer arranges their ships
	PositionReady       // both fleets are placed, and nobody has taken a side
	HandingOver         // the device goes to the other player, so no ship afloat is shown
	Aiming
	AwaitingComputer
	BattleOver
	Reviewing
)

// Summary is all that a window shows besides the two seas.
type Summary struct {
	Phase    Phase
	Viewer   battleship.Player // whose side the seas are seen from
	Revision history.Revision
	Heat     bool
	Step     int // of the review
}

// Battleship is a match as one player at a time may see it. What is hidden from them reaches no binding.
type Battleship struct {
	Own, Enemy *Sea

	match  battleship.Match
	now    Summary
	heat   coach.Heat
	review []coach.Step

	summary binding.Item[Summary]
	status  binding.Item[lifecycle.Status]
}

// New returns a model with no match.
func New() *Battleship {
	return &Battleship{Own: newSea(), Enemy: newSea(), summary: bind.NewItem(Summary{}), status: bind.NewItem(lifecycle.Status{})}
}

// Summary changes whenever anything does.
func (b *Battleship) Summary() bind.Value[Summary] { return b.summary }

// Status is for the document life cycle.
func (b *Battleship) Status() bind.Value[lifecycle.Status] { return b.status }

// Match returns the match, which is the zero one in the phase [NoBattle].
func (b *Battleship) Match() battleship.Match { return b.match }

// Start shows a match. One for two players starts with both fleets hidden.
func (b *Battleship) Start(m battleship.Match) {
	b.now, b.heat, b.review = Summary{Viewer: m.Lineup.Side}, coach.Heat{}, nil
	placer, placing := m.Placer()
	switch {
	case m.Lineup.Mode == battleship.TwoPlayers && !m.Game().IsOver():
		b.now.Viewer = actor(m).Other()
		if placing && placer == battleship.First {
			b.now.Viewer = placer
		}
	case placing:
		b.now.Viewer = placer
	}
	b.change(m)
}

// actor returns who must act next.
func actor(m battleship.Match) battleship.Player {
	if placer, placing := m.Placer(); placing {
		return placer
	}
	return m.Game().Turn()
}

// NextViewer returns who the device is being handed to.
func (b *Battleship) NextViewer() battleship.Player { return b.now.Viewer.Other() }

// TakeOver ends the phase [HandingOver], and shows the next player's side.
func (b *Battleship) TakeOver() {
	if b.now.Phase == HandingOver {
		b.now.Viewer = b.NextViewer()
		b.publish()
	}
}

// Place moves one of the viewer's ships, as [battleship.Match.Place] does.
func (b *Battleship) Place(index int, ship battleship.Ship) error {
	m, err := b.match.Place(index, ship)
	if err == nil && ship == b.match.Game().Home(b.now.Viewer).Ships()[index] {
		return nil
	}
	return b.changeIn(FleetPlacing, m, err)
}

// Shuffle lays out the viewer's fleet anew.
func (b *Battleship) Shuffle(rng *rand.Rand) error {
	m, err := b.match.Shuffle(rng)
	return b.changeIn(FleetPlacing, m, err)
}

// Ready ends the viewer's placing.
func (b *Battleship) Ready() { _ = b.changeIn(FleetPlacing, b.match.Ready(), nil) }

// Aim is the viewer's [battleship.Match.Aim].
func (b *Battleship) Aim(c battleship.Cell) error {
	m, err := b.match.Aim(c)
	return b.changeIn(Aiming, m, err)
}

// ComputerFires plays the computer's turn.
func (b *Battleship) ComputerFires(cells []battleship.Cell) error {
	m, err := b.match.Fire(cells...)
	return b.changeIn(AwaitingComputer, m, err)
}

// Undo takes back the viewer's last move.
func (b *Battleship) Undo() {
	if bind.Get(b.Status()).CanUndo {
		b.change(b.match.Undo())
	}
}

// Redo makes it again.
func (b *Battleship) Redo() {
	if bind.Get(b.Status()).CanRedo {
		b.change(b.match.Redo())
	}
}

// WantHeat turns the heat map on or off. Once it has been on, the match is assisted.
func (b *Battleship) WantHeat(on bool) {
	b.now.Heat, b.heat = on, coach.Heat{}
	if m := b.match; on && !m.Assisted {
		m.Assisted = true
		b.change(m)
	} else {
		b.publish()
	}
}

// SetHeat gives the enemy's sea its chances, which are slow enough to be worked out elsewhere.
func (b *Battleship) SetHeat(heat coach.Heat) {
	b.heat = heat
	b.publish()
}

// StartReview shows the first of a player's shots in a match that is over.
func (b *Battleship) StartReview(p battleship.Player, steps []coach.Step) {
	if len(steps) > 0 && b.match.Game().IsOver() {
		b.review, b.now.Viewer, b.now.Step = steps, p, 0
		b.publish()
	}
}

// Review returns the steps of the review that is showing.
func (b *Battleship) Review() []coach.Step { return b.review }

// GoToStep shows another shot of the review, or the nearest that there is.
func (b *Battleship) GoToStep(step int) {
	b.now.Step = max(0, min(step, len(b.review)-1))
	b.publish()
}

// EndReview goes back to the end of the match.
func (b *Battleship) EndReview() {
	b.review, b.now.Step = nil, 0
	b.publish()
}

func (b *Battleship) changeIn(phase Phase, m battleship.Match, err error) error {
	if b.now.Phase != phase {
		return battleship.ErrNotNow
	}
	if err == nil {
		b.change(m)
	}
	return err
}

// change gives every new match a revision of its own. Even undo leads to one, since it marks the match as assisted.
func (b *Battleship) change(m battleship.Match) {
	b.match, b.now.Revision = m, history.New(m).Revision()
	b.publish()
}

func (b *Battleship) publish() {
	m := b.match
	switch _, placing := m.Placer(); {
	case b.review != nil:
	case m.Lineup.Mode == battleship.VersusComputer:
		b.now.Viewer = m.Lineup.Side
	case m.Lineup.Mode == battleship.Undecided && placing:
		b.now.Viewer = actor(m)
	case m.Lineup.Mode == battleship.Undecided:
		b.now.Viewer = battleship.First
	}
	b.now.Phase = b.phase()
	if b.now.Phase != Aiming && b.now.Phase != AwaitingComputer {
		b.now.Heat = false
	}
	b.Own.show(b.ownContent())
	b.Enemy.show(b.enemyContent())

	status := lifecycle.Status{Revision: b.now.Revision, Stage: b.stage()}
	if b.now.Phase != HandingOver && b.now.Phase != Reviewing {
		status.CanUndo, status.CanRedo = m.CanUndo(), m.CanRedo() && (b.now.Phase == FleetPlacing || m.Lineup.Mode == battleship.VersusComputer)
	}
	bind.Set(b.status, status)
	bind.Set(b.summary, b.now)
}

// stage takes a fleet that is being moved about for work, but not one that lies as it was dealt.
func (b *Battleship) stage() lifecycle.Stage {
	m := b.match
	first, _ := m.Game().Target(battleship.First).Tally()
	second, _ := m.Game().Target(battleship.Second).Tally()
	switch placer, placing := m.Placer(); {
	case m.Game().IsOver():
		return lifecycle.Finished
	case first+second > 0, m.CanUndo(), b.now.Phase == PositionReady,
		placing && placer == battleship.Second && m.Lineup.Mode != battleship.VersusComputer:
		return lifecycle.InProgress
	}
	return lifecycle.Untouched
}

func (b *Battleship) phase() Phase {
	m := b.match
	switch _, placing := m.Placer(); {
	case b.review != nil:
		return Reviewing
	case m.Game().IsOver():
		return BattleOver
	case m.Lineup.Mode == battleship.TwoPlayers && actor(m) != b.now.Viewer:
		return HandingOver
	case placing:
		return FleetPlacing
	case m.Lineup.Mode == battleship.Undecided:
		return PositionReady
	case m.ComputerToMove():
		return AwaitingComputer
	}
	return Aiming
}

func (b *Battleship) ownContent() seaContent {
	game := b.match.Game()
	return seaContent{
		board: game.Home(b.now.Viewer), revealed: b.now.Phase != HandingOver,
		last: game.LastVolley(b.now.Viewer.Other()).Cells(),
	}
}

func (b *Battleship) enemyContent() seaContent {
	if b.now.Phase == Reviewing {
		step := b.review[b.now.Step]
		return seaContent{board: step.Before, last: []battleship.Cell{step.Shot.Cell}, heat: step.Heat, best: []battleship.Cell{step.Best}}
	}
	game := b.match.Game()
	s := seaContent{
		board: game.Target(b.now.Viewer), revealed: b.now.Phase == BattleOver || b.now.Phase == PositionReady,
		last: game.LastVolley(b.now.Viewer).Cells(),
	}
	if b.now.Phase == Aiming {
		s.aimed = b.match.Aimed()
	}
	if b.now.Heat {
		s.heat = b.heat
	}
	return s
}
