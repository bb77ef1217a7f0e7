package battleshipfile

import (
	"cmp"
	"slices"

	"gridwork/core/battleship"
	"gridwork/fileio/source"
)

// apply replaces a file's plain match. Where the seven lines have been edited so that
// an extra line no longer fits, they win.
func (e *extras) apply(file *File) {
	misfit := func(key, what string) {
		at := cmp.Or(e.at[key], e.at[header])
		file.Warnings = append(file.Warnings, source.Warningf(at, "%s: this does not fit the boards above, so %s", key, what))
	}
	plain := file.Match.Game()
	boards := [2]battleship.Board{plain.Target(battleship.First), plain.Target(battleship.Second)}
	game, err := battleship.NewGame(boards, e.rules, plain.Turn())
	if err != nil {
		misfit(keyRules, "ships may touch")
		e.rules.Apart = false
		game, _ = battleship.NewGame(boards, e.rules, plain.Turn()) // nothing else can be wrong with them
	}
	if !e.has(keyTurn) {
		e.turn = plain.Turn()
	}
	m, ok := e.replay(boards)
	if !ok {
		misfit(keyShots, "the turn and the order of the shots are left out")
		m, e.undone, e.aimed = battleship.MatchOf(game), nil, nil
	}
	if e.lineup.Mode != battleship.VersusComputer {
		e.lineup.Side = battleship.First
	}
	m.Lineup, m.Seed, m.Assisted = e.lineup, e.seed, e.has(keyAssisted)
	m.FleetsHidden = e.has(keyHidden)

	if redone, ok := play(m, e.undone); ok {
		m = redone.Rewound(len(e.undone))
	} else {
		misfit(keyUndone, "there is nothing to redo")
	}
	if m, ok = aim(m, e.aimed); !ok {
		misfit(keyAimed, "the salvo is not aimed")
	}
	if e.has(keyPlacing) {
		if m, err = m.Placing(e.placer); err != nil {
			misfit(keyPlacing, "the ships stay where they are")
		}
	}
	if m, ok = withEarlier(m, e.earlier); !ok {
		misfit(keyEarlier, "there is nothing to undo")
	}
	if arranged, ok := arrange(m, e.later); ok {
		m = arranged.Rewound(len(e.later))
	} else {
		misfit(keyLater, "there is nothing to redo")
	}
	file.Match = m
}

// replay takes the ordered shots off the boards and fires them again, which checks
// them against the rules and brings back the log and the undo history.
func (e *extras) replay(boards [2]battleship.Board) (battleship.Match, bool) {
	first := e.turn
	for _, t := range slices.Backward(e.shots) {
		if slices.ContainsFunc(t.cells, func(c battleship.Cell) bool { return !boards[t.player].IsShot(c) }) {
			return battleship.Match{}, false
		}
		boards[t.player], first = boards[t.player].Without(t.cells...), t.player
	}
	start, err := battleship.NewGame(boards, e.rules, first)
	if err != nil || len(e.shots)+len(e.undone)+len(e.aimed) > 0 && shotCounts(start) != e.unordered {
		return battleship.Match{}, false
	}
	m, ok := play(battleship.MatchOf(start), e.shots)
	return m, ok && (!e.has(keyTurn) || m.Game().Turn() == e.turn)
}

func play(m battleship.Match, turns []turn) (battleship.Match, bool) {
	for _, t := range turns {
		next, err := m.Fire(t.cells...)
		if err != nil || t.player != m.Game().Turn() {
			return m, false
		}
		m = next
	}
	return m, true
}

// aim returns the match as it was if the cells are not a part of a salvo by the player to move.
func aim(m battleship.Match, turns []turn) (battleship.Match, bool) {
	if len(turns) == 0 {
		return m, true
	}
	t, aimed := turns[0], m
	if len(turns) > 1 || t.player != m.Game().Turn() || len(t.cells) >= m.Game().VolleySize() {
		return m, false
	}
	for _, cell := range t.cells {
		var err error
		if aimed, err = aimed.Aim(cell); err != nil {
			return m, false
		}
	}
	return aimed, true
}
