package battleship

import (
	"cmp"
	"slices"
)

// Knowledge is all that a player knows of the other's board. The computer and the coach get nothing else.
type Knowledge struct {
	Size    int
	Apart   bool
	Fleet   []Shape
	Answers []Answer // in the order of the shots
}

// Answer is a shot and what the player was told.
type Answer struct {
	Cell   Cell
	Result Result

	// For a shot that sank a ship: its index in the fleet, and where it lay if that is shown, as
	// it is on Gridwork's boards. A referee who only names the ship leaves Wreck zero.
	Ship  int
	Wreck Ship
}

// Knowledge returns what can be seen on a board by the one who fires at it. Since wrecks
// are shown, the order of the shots adds nothing, and the answers come row by row.
func (b Board) Knowledge(rules Rules) Knowledge {
	k := Knowledge{Size: b.size, Apart: rules.Apart}
	for _, t := range b.Fleet() {
		k.Fleet = append(k.Fleet, t.Shape())
	}
	named := make(map[Shape]int)
	for cell := range b.Cells() {
		answer := Answer{Cell: cell, Result: b.At(cell)}
		if answer.Result == Sunk {
			index, _ := b.ShipAt(cell)
			wreck := b.ships[index]
			if _, last := wreck.Ends(); cell == last {
				shape := wreck.Type.Shape()
				answer.Ship, answer.Wreck = slices.Index(k.Fleet, shape)+named[shape], wreck
				named[shape]++
			} else {
				answer.Result = Hit
			}
		}
		if answer.Result != Unshot {
			k.Answers = append(k.Answers, answer)
		}
	}
	return k
}

func largestFirst(a, b Shape) int { return cmp.Or(b.Area()-a.Area(), b.Length-a.Length) }
