package battleship

import (
	"fmt"
	"slices"
	"strings"
)

// Level is how well the computer plays.
type Level uint8

// The levels, from the weakest.
const (
	Cadet Level = iota
	Captain
	Admiral
)

var levelNames = []string{"cadet", "captain", "admiral"}

// Levels returns every level, from the weakest.
func Levels() []Level { return []Level{Cadet, Captain, Admiral} }

// String returns the level's name in files and on the command line.
func (l Level) String() string { return levelNames[l] }

// MarshalText is [Level.String].
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads a level's name in either case.
func (l *Level) UnmarshalText(text []byte) error {
	index := slices.Index(levelNames, strings.ToLower(string(text)))
	if index < 0 {
		return fmt.Errorf("not one of %s", strings.Join(levelNames, ", "))
	}
	*l = Level(index)
	return nil
}

// Mode says who plays.
type Mode uint8

// The modes.
const (
	Undecided Mode = iota // a position, for whoever opens it to choose a side of
	VersusComputer
	TwoPlayers
)

// Lineup is who sits on each side.
type Lineup struct {
	Mode  Mode
	Side  Player    // the person's, against the computer
	Level Level     // the computer's
	Names [2]string // of two players; may be empty
}

// IsComputer reports whether the computer plays a side.
func (l Lineup) IsComputer(p Player) bool { return l.Mode == VersusComputer && p != l.Side }
