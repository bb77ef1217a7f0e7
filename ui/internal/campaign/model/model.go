// Package model puts a campaign behind bindings, which the window watches.
//
// An order takes effect at once, and is what a save holds. The [Board] that is shown follows it beat by beat.
package model

import (
	"slices"

	"fyne.io/fyne/v2/data/binding"

	"gridwork/core/campaign"
	"gridwork/core/campaign/computer"
	"gridwork/core/history"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/campaign/match"
	"gridwork/ui/internal/shell/lifecycle"
)

// Phase is what the window is waiting for.
type Phase uint8

// The phases.
const (
	NoGame      Phase = iota
	Ordering          // a person gives orders
	HandingOver       // the next of several people has yet to take the device
	Waiting           // the computer thinks, or a turn is being played out
	Over
	Replaying
)

// Board is what the window shows at one moment.
type Board struct {
	Match  match.Match
	Game   campaign.Game // as the viewer sees it
	Viewer match.Viewer
	Phase  Phase
}

// Commands reports whether the viewer can now give orders for a nation.
func (b *Board) Commands(nation campaign.NationID) bool {
	return b.Phase == Ordering && b.Viewer.Is(nation)
}

// Campaign is the model of one window.
type Campaign struct {
	history history.History[match.Match]
	started bool
	seat    seat // the turn for which a person has taken the device
	playback
	pointing

	status binding.Item[lifecycle.Status]
	board  binding.Item[*Board]
}

type seat struct {
	turn   int
	nation campaign.NationID
}

func seatOf(m match.Match) seat { return seat{m.Game.Turn(), m.Game.Active()} }

// New returns a model with no game.
func New() *Campaign {
	c := &Campaign{status: bind.NewItem(lifecycle.Status{}), board: bind.NewItem(&Board{})}
	c.beat, c.paused = bind.NewItem[*Beat](nil), bind.NewItem(false)
	c.initPointing()
	return c
}

// Status is for the shell.
func (c *Campaign) Status() bind.Value[lifecycle.Status] { return c.status }

// Board follows what is shown.
func (c *Campaign) Board() bind.Value[*Board] { return c.board }

// Phase returns that of the board.
func (c *Campaign) Phase() Phase { return bind.Get(c.board).Phase }

// Match returns the match as it stands, which the board may not have caught up with.
func (c *Campaign) Match() (m match.Match, ok bool) {
	if !c.started {
		return m, false
	}
	return c.history.Current(), true
}

// Start shows a match.
func (c *Campaign) Start(m match.Match) {
	c.history, c.started, c.seat = history.New(m), true, seat{}
	c.Deselect()
	bind.Set(c.paused, false)
	c.jumpTo(m, false)
}

// TakeOver shows the board to the person whose turn it is.
func (c *Campaign) TakeOver() {
	c.seat = seatOf(c.shown)
	c.publish()
}

// Order carries out a person's orders as one step of undo. Those after an ambush are dropped.
// The error is a [campaign.Refusal], and then none is carried out.
func (c *Campaign) Order(orders ...campaign.Order) error {
	c.Skip()
	if c.Phase() != Ordering {
		return campaign.NotYours
	}
	var steps []match.Step
	m, revealed := c.history.Current(), false
	for _, order := range orders {
		step, err := m.Apply(order)
		if err != nil {
			return err
		}
		steps, m, revealed = append(steps, step), step.After, step.Reveals()
		if revealed {
			break
		}
	}
	sameTurn := seatOf(m) == seatOf(c.history.Current()) && !m.Over()
	if sameTurn && !revealed {
		c.history = c.history.Push(m)
	} else {
		c.history = history.New(m)
	}
	if !sameTurn {
		c.Deselect()
	}
	c.play(steps, sameTurn)
	return nil
}

// Follow carries out steps that the computer has played from the match as it stands.
func (c *Campaign) Follow(turn []computer.Step) {
	steps := c.history.Current().Follow(turn)
	c.history = history.New(steps[len(steps)-1].After)
	c.play(steps, false)
}

// Undo takes back an order of this turn.
func (c *Campaign) Undo() { c.travel(c.history.Undo()) }

// Redo gives it again.
func (c *Campaign) Redo() { c.travel(c.history.Redo()) }

func (c *Campaign) travel(to history.History[match.Match]) {
	c.history = to
	c.jumpTo(to.Current(), false)
}

func (c *Campaign) publish() {
	board := &Board{Match: c.shown, Viewer: c.shown.Onlooker(), Phase: c.phase()}
	switch board.Phase {
	case Replaying:
		board.Viewer = match.Everybody
	case Ordering:
		board.Viewer = match.Viewer(c.shown.Game.Active())
	default:
	}
	board.Game = board.Viewer.Sees(c.shown.Game)
	bind.Set(c.board, board)

	stage := lifecycle.InProgress
	switch m := c.history.Current(); {
	case m.Over():
		stage = lifecycle.Finished
	case m.Untouched() || len(m.People()) == 0: // a game that is only watched is nobody's work
		stage = lifecycle.Untouched
	}
	bind.Set(c.status, lifecycle.StatusOf(c.history, stage))
}

func (c *Campaign) phase() Phase {
	switch m := c.shown; {
	case c.replaying:
		return Replaying
	case c.playing && c.ownTurn:
		return Ordering
	case c.playing:
		return Waiting
	case m.Over():
		return Over
	case m.Player() != campaign.Person:
		return Waiting
	case c.seat != seatOf(m) && len(slices.DeleteFunc(m.People(), m.Game.Fallen)) > 1:
		return HandingOver
	default:
		return Ordering
	}
}
