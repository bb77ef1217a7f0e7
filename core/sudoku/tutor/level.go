package tutor

import (
	"fmt"
	"slices"
	"strings"
)

// Level is a range of scores.
type Level uint8

// The levels, from the easiest.
const (
	Easy Level = iota
	Medium
	Hard
	Expert
	Master
)

// LevelCount is the number of levels, so ranging over it visits each.
const LevelCount = Master + 1

var (
	levelNames    = [LevelCount]string{"easy", "medium", "hard", "expert", "master"}
	levelCeilings = [LevelCount]Score{15, 28, 40, 60, TopScore}
)

// Level returns the level that a score falls in.
func (s Score) Level() Level {
	level := Easy
	for level < Master && s > levelCeilings[level] {
		level++
	}
	return level
}

// String returns the level's name in commands and files.
func (l Level) String() string { return levelNames[l] }

// MarshalText returns the level's name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads a level's name, in any case.
func (l *Level) UnmarshalText(name []byte) error {
	i := slices.Index(levelNames[:], strings.ToLower(string(name)))
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", name, strings.Join(levelNames[:], ", "))
	}
	*l = Level(i)
	return nil
}
