// Package reach works out where divisions can go, and how soon.
//
// The file format has no rules of play. All that this package assumes is in rules.go, and
// docs/campaign-rules.md says the same in words.
package reach

import (
	"math"

	"gridwork/core/scenario"
)

// steps lead to a cell's four neighbours. An attack's range is counted in the same steps.
var steps = [...]scenario.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

// closed is the cost of a cell whose terrain is unknown. No mobility pays it.
const closed = math.MaxUint32

// entryCost is what it takes to enter a cell. A castle's move replaces its terrain's, and
// less than nothing is nothing.
func entryCost(move int32) uint32 { return uint32(max(move, 0)) }

// canEnter reports whether a turn's mobility is enough for a cell. It can't be saved up.
func canEnter(cost uint32, mobility int32) bool { return mobility > 0 && cost <= uint32(mobility) }

// Passable returns a test of whether any of a scenario's troop types can enter a terrain or castle
// with a given move. While there are no troop types, nothing is ruled out.
func Passable(s scenario.Scenario) func(move int32) bool {
	var fastest int32
	for _, troops := range s.TroopTypes {
		fastest = max(fastest, troops.Move)
	}
	return func(move int32) bool { return len(s.TroopTypes) == 0 || canEnter(entryCost(move), fastest) }
}

// moment is a turn, from 0, and the mobility spent in it. Earlier moments are smaller.
type moment uint64

const spentBits = 32

func (m moment) turn() int     { return int(m >> spentBits) }
func (m moment) spent() uint32 { return uint32(m) }

// after returns when a cell has been entered. If what is left of this turn's mobility is too
// little, it is lost, and the next turn pays.
func (m moment) after(cost uint32, mobility int32) moment {
	if m.spent()+cost <= uint32(mobility) {
		return m + moment(cost)
	}
	return moment(m.turn()+1)<<spentBits + moment(cost)
}

// occupant is who stands on a cell. Only a single division's moves take this into account: over
// the many turns of the other analyses, everyone will have moved.
type occupant uint8

const (
	nobody occupant = iota
	friend
	enemy
)

func (o occupant) letsPass() bool { return o != enemy }
func (o occupant) letsStop() bool { return o == nobody }
