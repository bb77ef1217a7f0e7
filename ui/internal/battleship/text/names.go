// Package text is the words that Battleship's window and console share.
package text

import (
	"errors"

	"gridwork/core/battleship"
	"gridwork/ui/internal/i18n/tr"
)

// Class is the kind of vessel that a ship type is called and drawn as.
type Class uint8

// The classes, from the smallest.
const (
	PatrolBoat Class = iota
	Destroyer
	Submarine
	Cruiser
	Battleship
	Carrier
)

// ClassOf goes by size. S is the classic fleet's submarine, and U the course's (ubåt).
func ClassOf(t battleship.ShipType) Class {
	switch shape := t.Shape(); {
	case shape.Beam > 1 || shape.Length > 4:
		return Carrier
	case shape.Length == 4:
		return Battleship
	case shape.Length == 3 && (t.Letter == 'S' || t.Letter == 'U'):
		return Submarine
	case shape.Length == 3:
		return Cruiser
	case shape.Length == 2:
		return Destroyer
	}
	return PatrolBoat
}

// ShipName returns what a ship is called.
func ShipName(t battleship.ShipType) string {
	return [...]string{
		tr.T("Patrol boat"), tr.T("Destroyer"), tr.T("Submarine"), tr.T("Cruiser"), tr.Sense("Battleship (the ship)"), tr.T("Carrier"),
	}[ClassOf(t)]
}

// LevelName returns the title of the computer at a level.
func LevelName(level battleship.Level) string {
	return [...]string{tr.T("Cadet"), tr.T("Captain"), tr.T("Admiral")}[level]
}

// SetupProblem words an error from [battleship.Setup.Check].
func SetupProblem(err error) string {
	switch {
	case errors.Is(err, battleship.ErrSize):
		return tr.F("A new board has from %d to %d cells a side.", battleship.MinNewSize, battleship.MaxNewSize)
	case errors.Is(err, battleship.ErrNoShips):
		return tr.T("The fleet needs at least one ship.")
	case errors.Is(err, battleship.ErrNoRoom):
		return tr.T("This fleet can't fit. Choose a larger board or fewer ships.")
	case errors.Is(err, battleship.ErrTooCrowded):
		return tr.T("This fleet is too crowded to place. Choose a larger board or fewer ships.")
	}
	return tr.F("A fleet has at most %d ships, with sides from 1 to %d.", battleship.MaxFleet, battleship.MaxSide)
}
