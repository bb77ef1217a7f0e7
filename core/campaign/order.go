package campaign

import (
	"fmt"

	"gridwork/core/scenario"
)

// OrderKind is what a nation does.
type OrderKind uint8

// The orders, with the fields that each uses. Attack to Persuade are a division's one action of the turn.
const (
	End      OrderKind = iota // the turn
	Move                      // Division goes to At
	Attack                    // Division strikes the enemy on At
	Hide                      // Division lies in ambush
	Recruit                   // Division takes on soldiers at its castle
	Drill                     // Division trains at its castle
	Persuade                  // Division tries to win over General, at its castle
	Transfer                  // General leaves Division for its castle, or the other way
	Raise                     // Castle raises a division of TroopType under General
	Yield                     // the nation gives up, and Nation gets its castles
)

// Order is one thing that the active nation does.
type Order struct {
	Kind      OrderKind
	Division  DivisionID
	At        scenario.Point
	Castle    CastleID
	General   GeneralID
	TroopType TroopTypeID
	Nation    NationID
}

// Refusal is why an order can't be carried out.
type Refusal uint8

// The refusals.
const (
	GameOver Refusal = iota + 1
	BadOrder         // it names something that the scenario lacks
	NotYours         // there is no such division or castle among the nation's
	HasMoved
	HasActed
	OutOfReach
	NoTarget
	NoCover   // the ground allows no ambush
	EnemyNear // so the division would be seen hiding
	AwayFromCastle
	UnderSiege
	AlreadyLevied
	NoMoney
	AtFullStrength
	FullyTrained
	NoGeneral // none is at hand, or the division can't spare him
	NoRoom
)

func (r Refusal) Error() string { return fmt.Sprintf("the order is refused (reason %d)", r) }

// change is a game in the middle of an order, and what has happened so far.
type change struct {
	Game
	events []Event
}

func (c *change) report(e Event) { c.events = append(c.events, e) }

// Apply carries out an order of the active nation. The error is a [Refusal], and then the game is returned as it was.
func (g Game) Apply(o Order) (Game, []Event, error) {
	c := change{Game: g}
	if err := c.carryOut(o); err != nil {
		return g, nil, err
	}
	return c.Game, c.events, nil
}

func (c *change) carryOut(o Order) error {
	if c.over {
		return GameOver
	}
	var err error
	switch o.Kind {
	case End:
		c.endTurn()
		return nil
	case Yield:
		err = c.yield(o.Nation)
	case Raise:
		err = c.raise(o.Castle, o.TroopType, o.General)
	default:
		err = c.command(o)
	}
	if err == nil && c.fallen[c.active] {
		c.passTurn()
	}
	return err
}

func (c *change) command(o Order) error {
	d, ok := c.Division(o.Division)
	switch {
	case o.Kind > Yield:
		return BadOrder
	case !ok || d.Nation != c.active:
		return NotYours
	case o.Kind == Transfer:
		return c.transfer(d, o.General)
	case d.Acted:
		return HasActed
	case o.Kind == Move:
		return c.move(d, o.At)
	}
	d.Acted, d.Moved, d.Hidden = true, true, false
	switch o.Kind {
	case Attack:
		return c.attack(d, o.At)
	case Hide:
		return c.hide(d)
	case Recruit:
		return c.recruit(d)
	case Drill:
		return c.drill(d)
	default:
		return c.persuade(d, o.General)
	}
}
