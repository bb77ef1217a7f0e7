package campaign

import (
	"fmt"
	"slices"
)

// Player is who gives a nation's orders: a person, or the computer at one of its levels.
type Player uint8

// The players. Each level of the computer is stronger than the one before.
const (
	Person Player = iota
	Novice
	Veteran
	Strategist
)

var playerNames = []string{"person", "novice", "veteran", "strategist"}

// String returns the player's name in commands and saves.
func (p Player) String() string { return playerNames[p] }

// MarshalText returns the player's name.
func (p Player) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText accepts a player's name.
func (p *Player) UnmarshalText(name []byte) error {
	i := slices.Index(playerNames, string(name))
	if i < 0 {
		return fmt.Errorf("%q is not a player", name)
	}
	*p = Player(i)
	return nil
}
