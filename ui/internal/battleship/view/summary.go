package view

import (
	"gridwork/core/battleship"
	"gridwork/fileio"
	"gridwork/ui/internal/battleship/text"
	"gridwork/ui/internal/i18n/tr"
)

// summarize gives an unfinished game's opponent and progress, for the home window.
func summarize(document fileio.Document) string {
	m := document.(fileio.Battleship).Match
	against, side := tr.T("Two players"), m.Game().Turn()
	if m.Lineup.Mode == battleship.VersusComputer {
		against, side = text.LevelName(m.Lineup.Level), m.Lineup.Side
	}
	if m.Lineup.Mode == battleship.Network {
		against, side = playerName(m.Lineup, m.Lineup.Side.Other()), m.Lineup.Side
	}
	if _, placing := m.Placer(); placing {
		return against + " · " + tr.T("Place your ships")
	}
	target := m.Game().Target(side)
	shots, _ := target.Tally()
	ships := len(target.Fleet())
	return against + " · " + tr.N(shots, "%d shot, %d of %d sunk", "%d shots, %d of %d sunk", ships-target.Afloat(), ships)
}
