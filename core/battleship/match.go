package battleship

import (
	"math/rand/v2"
	"slices"

	"gridwork/core/history"
)

// Match is a game with everything else that a save must bring back. Make one with [NewMatch] or [MatchOf].
type Match struct {
	Lineup   Lineup
	Seed     uint64 // of the computer's choices
	Assisted bool   // a shot was undone or the heat map was shown

	FleetsHidden bool  // two players see neither fleet during the battle, and so need no handover
	Link         *Link // of an unfinished match over a network

	games   history.History[Game] // a step a turn, or a step a move while ships are placed
	placing bool
	placer  Player
	aimed   []Cell
}

// MatchOf returns a match that goes on from a game, with its players yet to be chosen.
func MatchOf(game Game) Match { return Match{games: history.New(game)} }

// NewMatch lays out both fleets at random, for the people to rearrange. The errors are those of [Setup.Check].
func NewMatch(setup Setup, lineup Lineup, rng *rand.Rand) (Match, error) {
	game := Game{rules: setup.Rules}
	for i := range game.targets {
		var err error
		if game.targets[i], err = setup.RandomBoard(rng); err != nil {
			return Match{}, err
		}
	}
	if lineup.Mode == Network {
		game.targets[lineup.Side] = game.targets[lineup.Side].Concealed()
	}
	m := Match{Lineup: lineup, Seed: rng.Uint64(), games: history.New(game), placing: true}
	if !lineup.placesHere(First) {
		m.placer = Second
	}
	return m, nil
}

// Game returns the present position.
func (m Match) Game() Game { return m.games.Current() }

// Aimed returns the cells of a salvo that is not yet complete.
func (m Match) Aimed() []Cell { return append([]Cell(nil), m.aimed...) }

// InBattle reports whether a shot can be fired.
func (m Match) InBattle() bool { return !m.placing && !m.Game().IsOver() }

// ComputerToMove reports whether the match waits for the computer.
func (m Match) ComputerToMove() bool { return m.InBattle() && m.Lineup.IsComputer(m.Game().Turn()) }

// Aim adds a cell to this turn's shots, and fires them once there are enough, which without the
// salvo rule is at once. Aiming at a cell again takes it back.
func (m Match) Aim(c Cell) (Match, error) {
	game := m.Game()
	if !m.InBattle() || m.AwaitsAnswer() {
		return m, ErrNotNow
	}
	if _, err := game.Target(game.Turn()).Shoot(c); err != nil {
		return m, err
	}
	if at := slices.Index(m.aimed, c); at >= 0 {
		m.aimed = slices.Delete(m.Aimed(), at, at+1)
		return m, nil
	}
	aimed := append(m.Aimed(), c)
	if len(aimed) < game.VolleySize() {
		m.aimed = aimed
		return m, nil
	}
	return m.Fire(aimed...)
}

// Fire plays a whole turn, as [Game.Fire] does. Shots at a concealed board stay aimed until [Match.Hear] has their answers.
func (m Match) Fire(cells ...Cell) (Match, error) {
	game := m.Game()
	if !game.Target(game.turn).isConcealed() {
		return m.after(game.Fire(cells...))
	}
	if m.AwaitsAnswer() {
		return m, ErrNotNow
	}
	misses := make([]Shot, len(cells))
	for i, cell := range cells {
		misses[i] = Shot{Cell: cell, Result: Miss}
	}
	_, err := m.Hear(misses...)
	if err == nil {
		m.aimed = slices.Clone(cells)
	}
	return m, err
}

// Hear plays a whole turn at a concealed board, as [Game.Hear] does.
func (m Match) Hear(shots ...Shot) (Match, error) { return m.after(m.Game().Hear(shots...)) }

// AwaitsAnswer reports whether the cells that are aimed at have been fired at a concealed board.
func (m Match) AwaitsAnswer() bool { return len(m.aimed) > 0 && len(m.aimed) == m.Game().VolleySize() }

func (m Match) after(game Game, err error) (Match, error) {
	if m.placing {
		return m, ErrNotNow
	}
	if err != nil {
		return m, err
	}
	m.games, m.aimed = m.games.Push(game), nil
	return m, nil
}

// Counts reports whether the result belongs in the statistics: a whole game against the computer, unaided.
func (m Match) Counts() bool {
	start := m.Game().Start()
	first, _ := start.Target(First).Tally()
	second, _ := start.Target(Second).Tally()
	return m.Lineup.Mode == VersusComputer && !m.Assisted && first+second == 0
}

// CanUndo reports whether [Match.Undo] would do anything. Two players can't take back a shot.
func (m Match) CanUndo() bool {
	_, ok := m.earlier()
	return ok || len(m.aimed) > 0 && !m.AwaitsAnswer()
}

// Undo takes back the last cell aimed at, or else the person's last move and the computer's answer to it.
func (m Match) Undo() Match {
	if len(m.aimed) > 0 && !m.AwaitsAnswer() {
		m.aimed = m.aimed[:len(m.aimed)-1]
	} else if games, ok := m.earlier(); ok {
		m.games, m.Assisted = games, m.Assisted || !m.placing
	}
	return m
}

func (m Match) earlier() (history.History[Game], bool) {
	for games := m.games; games.CanUndo() && (m.placing || m.Lineup.Mode == VersusComputer); {
		if games = games.Undo(); m.placing || games.Current().Turn() == m.Lineup.Side {
			return games, true
		}
	}
	return m.games, false
}

// CanRedo reports whether there is an undone move.
func (m Match) CanRedo() bool { return m.games.CanRedo() }

// Redo makes an undone move again, with the computer's answer to it.
func (m Match) Redo() Match {
	for m.games.CanRedo() {
		if m.games, m.aimed = m.games.Redo(), nil; !m.ComputerToMove() {
			break
		}
	}
	return m
}

// Undone returns the turns that can be redone, the next one first.
func (m Match) Undone() []Volley {
	if m.placing {
		return nil
	}
	games, current := m.games.States()
	return games[len(games)-1].Log()[len(games[current].Log()):]
}

// Rewound goes back so many turns, or layouts while ships are placed, and keeps them for redo.
// Unlike [Match.Undo] it is no move of a player's, but the way to bring back a saved history.
func (m Match) Rewound(steps int) Match {
	for range steps {
		m.games, m.aimed = m.games.Undo(), nil
	}
	return m
}
