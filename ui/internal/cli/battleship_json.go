package cli

import (
	"gridwork/core/battleship"
	"gridwork/fileio"
	"gridwork/fileio/battleshipfile"
)

type battleshipJSON struct {
	Kind     string       `json:"kind"`
	Size     int          `json:"size"`
	Turn     int          `json:"turn"`
	Boards   []seaJSON    `json:"boards"`
	Winner   int          `json:"winner,omitempty"`
	Rules    seaRulesJSON `json:"rules,omitzero"`
	Opponent string       `json:"opponent,omitempty"`
	Side     int          `json:"side,omitempty"`
	Names    [2]string    `json:"names,omitzero"`
	Shots    []shotJSON   `json:"shots,omitempty"`
	Aimed    []string     `json:"aimed,omitempty"`
}

type seaJSON struct {
	Hits  string         `json:"hits"`
	Types []shipTypeJSON `json:"types"`
	Ships []shipJSON     `json:"ships"`
}

type shipTypeJSON struct {
	Type   string `json:"type"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
}

type shipJSON struct {
	Type string `json:"type"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
}

type seaRulesJSON struct {
	Apart     bool `json:"apart"`
	ShotAgain bool `json:"shotAgain"`
	Salvo     bool `json:"salvo"`
}

type shotJSON struct {
	Player int    `json:"player"`
	Cell   string `json:"cell"`
}

func battleshipAsJSON(m battleship.Match) battleshipJSON {
	game := m.Game()
	out := battleshipJSON{
		Kind: fileio.KindBattleship.String(), Size: game.Size(), Turn: game.Turn().Number(),
		Boards: []seaJSON{seaAsJSON(game.Target(battleship.First)), seaAsJSON(game.Target(battleship.Second))},
		Rules:  seaRulesJSON(game.Rules()), Names: m.Lineup.Names,
	}
	if winner, over := game.Winner(); over {
		out.Winner = winner.Number()
	}
	switch m.Lineup.Mode {
	case battleship.VersusComputer:
		out.Opponent, out.Side = m.Lineup.Level.String(), m.Lineup.Side.Number()
	case battleship.TwoPlayers:
		out.Opponent = "person"
	case battleship.Network:
		out.Opponent, out.Side = "network", m.Lineup.Side.Number()
	case battleship.Undecided:
	}
	for _, volley := range game.Log() {
		for _, shot := range volley.Shots {
			out.Shots = append(out.Shots, shotJSON{Player: volley.Player.Number(), Cell: shot.Cell.String()})
		}
	}
	for _, cell := range m.Aimed() {
		out.Aimed = append(out.Aimed, cell.String())
	}
	return out
}

func seaAsJSON(board battleship.Board) seaJSON {
	out := seaJSON{Hits: battleshipfile.ShotsLine(board)}
	for _, t := range board.Types() {
		out.Types = append(out.Types, shipTypeJSON{Type: string(t.Letter), Width: t.Width, Height: t.Height})
	}
	for _, ship := range board.Ships() {
		out.Ships = append(out.Ships, shipJSON{Type: string(ship.Type.Letter), X: ship.X, Y: ship.Y})
	}
	return out
}
