package battleship

import (
	"cmp"
	"errors"
	"slices"
)

// Why an answer is refused.
var (
	ErrImpossibleAnswer = errors.New("no ship of the fleet can sink like that")
	ErrContradiction    = errors.New("the answer contradicts earlier ones")
)

// Concealed returns the board as the one who fires at it knows it: the answers and the wrecks, and
// of the ships afloat only their types. Nothing in it tells where those lie, or which way.
func (b Board) Concealed() Board {
	known := Board{size: b.size, types: b.Fleet(), shots: b.shots, unseen: slices.Clone(b.unseen), wounds: b.wounds}
	for _, ship := range b.ships {
		if b.IsSunk(ship) {
			known.ships = append(known.ships, ship)
			continue
		}
		known.unseen = append(known.unseen, ship.Type.across())
		for c := range ship.Cells() {
			known.wounds[c.Y] |= b.shots[c.Y] & (1 << c.X)
		}
	}
	slices.SortFunc(known.unseen, fleetOrder)
	return known
}

func (b Board) isConcealed() bool { return len(b.unseen) > 0 }

// Fleet returns a type for each ship, seen or not, lying across and largest first. So it tells nothing of where they lie.
func (b Board) Fleet() []ShipType {
	fleet := slices.Clone(b.unseen)
	for _, ship := range b.ships {
		fleet = append(fleet, ship.Type.across())
	}
	slices.SortFunc(fleet, fleetOrder)
	return fleet
}

func fleetOrder(a, b ShipType) int {
	return cmp.Or(largestFirst(a.Shape(), b.Shape()), cmp.Compare(a.Letter, b.Letter))
}

func (t ShipType) across() ShipType {
	if t.Height > t.Width {
		return t.Turned()
	}
	return t
}

// Hear plays a turn at a concealed board, with the answers that its owner gave. A wreck keeps its letter
// if a ship afloat has that letter and shape, and otherwise gets that of any such ship. Beside the errors
// of [Game.Fire] there are [ErrImpossibleAnswer] and [ErrContradiction].
func (g Game) Hear(shots ...Shot) (Game, error) {
	if !g.Target(g.turn).isConcealed() {
		return g, ErrNotNow
	}
	return g.play(len(shots), func(board Board, i int) (Board, Shot, error) {
		shot := Shot{Cell: shots[i].Cell, Result: shots[i].Result}
		board, err := board.Shoot(shot.Cell)
		switch {
		case err != nil || shot.Result == Miss:
			return board, shot, err
		case shot.Result != Hit && shot.Result != Sunk:
			return board, shot, ErrImpossibleAnswer
		}
		board.wounds[shot.Cell.Y] |= 1 << shot.Cell.X
		if shot.Result == Sunk {
			board, shot.Ship, err = board.sink(shots[i].Ship, shot.Cell, g.rules)
		}
		return board, shot, err
	})
}

// sink turns an unseen ship into a wreck, by a hit on a cell.
func (b Board) sink(wreck Ship, hit Cell, rules Rules) (Board, Ship, error) {
	index := slices.Index(b.unseen, wreck.Type.across())
	if index < 0 {
		index = slices.IndexFunc(b.unseen, func(t ShipType) bool { return t.Shape() == wreck.Type.Shape() })
	}
	if index < 0 || !b.Contains(Cell{wreck.X, wreck.Y}) || !wreck.isOn(b.size) || !wreck.Covers(hit) || !b.IsSunk(wreck) {
		return b, wreck, ErrImpossibleAnswer
	}
	for c := range wreck.Cells() {
		if b.At(c) != Hit {
			return b, wreck, ErrContradiction
		}
		b.wounds[c.Y] &^= 1 << c.X
	}
	if checkPlace(b.size, b.ships, len(b.ships), wreck, rules) != nil {
		return b, wreck, ErrContradiction
	}
	wreck.Type.Letter = b.unseen[index].Letter
	b.ships, b.unseen = append(b.Ships(), wreck), slices.Delete(slices.Clone(b.unseen), index, index+1)
	return b, wreck, nil
}
