package battleship

import (
	"math/rand/v2"
	"slices"

	"gridwork/core/history"
)

// Placer returns who is arranging their fleet, if the battle has not begun.
func (m Match) Placer() (p Player, placing bool) { return m.placer, m.placing }

// Placing returns the match with a player arranging their fleet. It is refused once a shot has
// been fired, for the computer's side, after Ready over a network, and for fleets that no [Setup] describes.
func (m Match) Placing(p Player) (Match, error) {
	if !m.Lineup.placesHere(p) || m.Lineup.Mode == Network && !m.placing {
		return m, ErrNotNow
	}
	for _, side := range []Player{First, Second} {
		home := m.Game().Home(side)
		if shots, _ := home.Tally(); shots > 0 || !home.isConcealed() && m.homeSetup(side).checkLimits() != nil {
			return m, ErrNotNow
		}
	}
	m.games, m.placing, m.placer, m.aimed = history.New(m.Game()), true, p, nil
	return m, nil
}

// Place puts one of the placer's ships elsewhere, turned or not. A place against the rules is a [*LayoutError].
func (m Match) Place(index int, ship Ship) (Match, error) {
	home := m.Game().Home(m.placer)
	if !m.placing || index < 0 || index >= len(home.ships) {
		return m, ErrNotNow
	}
	if err := checkPlace(home.size, home.ships, index, ship, m.Game().rules); err != nil || ship == home.ships[index] {
		return m, err
	}
	ships := home.Ships()
	ships[index] = ship
	return m.Arrange(ships)
}

// Arrange moves any of the placer's ships in one step. The layout has them all, in the board's
// order. A place against the rules is a [*LayoutError].
func (m Match) Arrange(layout []Ship) (Match, error) {
	home := m.Game().Home(m.placer)
	switch {
	case !m.placing:
		return m, ErrNotNow
	case len(layout) != len(home.ships):
		return m, ErrFleetSize
	}
	for i, ship := range layout {
		if t := home.ships[i].Type; ship.Type != t && ship.Type != t.Turned() {
			return m, &LayoutError{Err: ErrUndefinedType, Index: i}
		}
		if err := checkPlace(home.size, layout[:i], i, ship, m.Game().rules); err != nil {
			return m, err
		}
	}
	return m.withHome(boardOf(home.size, slices.Clone(layout))), nil
}

// Layouts returns the placer's layouts that undo leads to and those that redo does, both oldest first.
func (m Match) Layouts() (earlier, later [][]Ship) {
	if !m.placing {
		return nil, nil
	}
	games, current := m.games.States()
	layouts := make([][]Ship, len(games))
	for i, game := range games {
		layouts[i] = game.Home(m.placer).Ships()
	}
	return layouts[:current:current], layouts[current+1:]
}

// Shuffle lays out the placer's fleet anew.
func (m Match) Shuffle(rng *rand.Rand) (Match, error) {
	if !m.placing {
		return m, ErrNotNow
	}
	board, err := m.homeSetup(m.placer).RandomBoard(rng)
	if err != nil {
		return m, err
	}
	return m.withHome(board), nil
}

// Ready ends the placer's arranging. Then the other person places, or the battle begins.
func (m Match) Ready() Match {
	if !m.placing {
		return m
	}
	m.games = history.New(m.Game())
	if m.placing = m.placer == First && m.Lineup.placesHere(Second); m.placing {
		m.placer = Second
	} else {
		m.placer = First
	}
	return m
}

func (m Match) homeSetup(p Player) Setup {
	game := m.Game()
	return Setup{Size: game.Size(), Fleet: boardOf(game.Size(), game.Home(p).ships).types, Rules: game.rules}
}

func (m Match) withHome(board Board) Match {
	game := m.Game()
	game.targets[m.placer.Other()] = board
	m.games = m.games.Push(game)
	return m
}
