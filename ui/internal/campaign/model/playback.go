package model

import (
	"fyne.io/fyne/v2/data/binding"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/campaign/match"
)

// Beat is an event that is worth a moment on the map.
type Beat struct {
	campaign.Event
	Actor campaign.Division // as it stands when the beat begins; the zero Division if the event has none

	board match.Match // to show meanwhile
}

type playback struct {
	shown     match.Match
	beats     []Beat      // yet to be shown
	goal      match.Match // what is shown after them
	playing   bool
	ownTurn   bool // they are of a person's own order, so the next order may cut them short
	replaying bool

	beat   binding.Item[*Beat]
	paused binding.Item[bool]
}

// Beat follows the event that is being shown, which is nil between them.
func (c *Campaign) Beat() bind.Value[*Beat] { return c.beat }

// Paused is whether a replay, or a game between computers, stands still.
func (c *Campaign) Paused() binding.Item[bool] { return c.paused }

func (c *Campaign) jumpTo(m match.Match, replaying bool) {
	c.shown, c.goal, c.beats, c.playing, c.replaying = m, m, nil, false, replaying
	bind.Set(c.beat, nil)
	c.publish()
}

// play queues the beats of some steps. [Campaign.NextBeat] shows them.
func (c *Campaign) play(steps []match.Step, ownTurn bool) {
	viewer := bind.Get(c.board).Viewer
	c.goal, c.playing, c.ownTurn = steps[len(steps)-1].After, true, ownTurn
	for i, step := range steps {
		next := campaign.Order{}
		if i+1 < len(steps) {
			next = steps[i+1].Order
		}
		// To show a division on its way into hiding would give the ambush away.
		if next.Kind != campaign.Hide || next.Division != step.Order.Division || viewer.Knows(step.Before.Game.Active()) {
			c.beats = append(c.beats, beatsOf(step, viewer)...)
		}
	}
	c.publish()
}

func beatsOf(step match.Step, viewer match.Viewer) (beats []Beat) {
	for _, e := range step.Events {
		if match.IsSecret(step.Before.Game, e) && !viewer.Knows(e.Nation) || e.Kind == campaign.Breached && e.Points == 0 {
			continue
		}
		beat := Beat{Event: e, board: step.After}
		switch e.Kind {
		case campaign.Moved, campaign.Struck, campaign.StruckBack, campaign.Breached:
			beat.board = step.Before
		case campaign.Ambushed, campaign.Spotted, campaign.Recruited, campaign.Drilled, campaign.Raised, campaign.Swayed,
			campaign.WonOver, campaign.Captured, campaign.Took, campaign.Deserted:
		case campaign.Fell: // which stands for all the castles and captives that follow
			beat.At = heartland(step.Before.Game, e.Nation)
			if len(beats) > 0 {
				beat.At = beats[len(beats)-1].At
			}
			return append(beats, beat)
		default:
			continue
		}
		beat.Actor, _ = beat.board.Game.Division(e.Division)
		beats = append(beats, beat)
	}
	return beats
}

// heartland returns where a nation's first castle is, or else its first division.
func heartland(game campaign.Game, nation campaign.NationID) scenario.Point {
	for c := range game.Castles() {
		if c.Owner == nation {
			return game.Scenario().Castles[c.ID].At
		}
	}
	for d := range game.Divisions() {
		if d.Nation == nation {
			return d.At
		}
	}
	return scenario.Point{}
}

// NextBeat goes on to the next beat that is wanted, and returns it. When none is left, it shows where they led, and returns nil.
func (c *Campaign) NextBeat(wanted func(*Beat) bool) *Beat {
	for len(c.beats) > 0 {
		beat := &c.beats[0]
		c.beats = c.beats[1:]
		if wanted(beat) {
			c.shown = beat.board
			bind.Set(c.beat, beat)
			c.publish()
			return beat
		}
	}
	c.Skip()
	return nil
}

// Skip shows where the queued beats lead.
func (c *Campaign) Skip() {
	if c.playing {
		c.jumpTo(c.goal, c.replaying)
	}
}

// Replay shows the start of one of [match.Match.TurnStarts], with nothing hidden.
func (c *Campaign) Replay(index int) {
	starts := c.history.Current().TurnStarts()
	c.jumpTo(starts[min(max(index, 0), len(starts)-1)], true)
}

// ReplayOn queues the next nation's turn of a replay, and reports whether there is one.
func (c *Campaign) ReplayOn() bool {
	var steps []match.Step
	m := c.shown
	for _, order := range c.history.Current().OrdersAfter(m) {
		step, err := m.Apply(order)
		if err != nil || seatOf(m) != seatOf(c.shown) {
			break
		}
		steps, m = append(steps, step), step.After
	}
	if steps != nil {
		c.play(steps, false)
	}
	return steps != nil
}

// EndReplay shows the match as it stands again.
func (c *Campaign) EndReplay() { c.jumpTo(c.history.Current(), false) }
