package battleship

import (
	"errors"
	"slices"
)

// Player is one of the two sides.
type Player uint8

// The players. First fires at the first board, and so owns the fleet on the second.
const (
	First Player = iota
	Second
)

// Other returns the player's opponent.
func (p Player) Other() Player { return 1 - p }

// Number returns 1 or 2, as files and people count.
func (p Player) Number() int { return int(p) + 1 }

// Rules are the variants. The zero Rules are the course's: ships may touch, and a turn is one shot.
type Rules struct {
	Apart     bool // ships may not touch, not even at a corner
	ShotAgain bool // a turn with a hit earns another
	Salvo     bool // a turn is a shot for each own ship afloat, all aimed before any is answered
}

func (r Rules) gap() int {
	if r.Apart {
		return 1
	}
	return 0
}

// Why a move is refused, beside [ErrOffBoard] and [ErrAlreadyShot].
var (
	ErrNotNow     = errors.New("not possible at this stage of the game")
	ErrVolleySize = errors.New("wrong number of shots for the turn")
)

// Shot is a cell that was fired at, and the answer.
type Shot struct {
	Cell   Cell
	Result Result
	Ship   Ship // the one that it sank
}

// Volley is the shots of one turn: one, except under the salvo rule.
type Volley struct {
	Player Player
	Shots  []Shot
}

// Cells returns where the shots fell.
func (v Volley) Cells() []Cell {
	cells := make([]Cell, len(v.Shots))
	for i, shot := range v.Shots {
		cells[i] = shot.Cell
	}
	return cells
}

// logEntry is a list that successive games share.
type logEntry struct {
	volley Volley
	before *logEntry
}

// Game is a position and the turns that led to it.
type Game struct {
	targets [2]Board
	rules   Rules
	turn    Player
	log     *logEntry
}

// NewGame starts from two boards, which may already have shots, in an order that is not known.
// Player p fires at targets[p]. The error is [ErrSize], or a [*LayoutError] if ships must not touch and do.
func NewGame(targets [2]Board, rules Rules, turn Player) (Game, error) {
	if targets[First].size == 0 || targets[First].size != targets[Second].size {
		return Game{}, ErrSize
	}
	for _, board := range targets {
		for i, ship := range board.ships {
			if err := checkPlace(board.size, board.ships[:i], i, ship, rules); err != nil {
				return Game{}, err
			}
		}
	}
	return Game{targets: targets, rules: rules, turn: turn}, nil
}

// PresumedTurn is who moves when only the boards are known: the first player, unless ahead in shots.
func PresumedTurn(targets [2]Board) Player {
	first, _ := targets[First].Tally()
	if second, _ := targets[Second].Tally(); first > second {
		return Second
	}
	return First
}

// Size returns the number of cells along a side of either board.
func (g Game) Size() int { return g.targets[First].size }

// Rules returns the variants in force.
func (g Game) Rules() Rules { return g.rules }

// Turn returns who is to move.
func (g Game) Turn() Player { return g.turn }

// Target returns the board that a player fires at.
func (g Game) Target(p Player) Board { return g.targets[p] }

// Home returns the board that a player's own fleet is on.
func (g Game) Home(p Player) Board { return g.targets[p.Other()] }

// Winner returns who has sunk the other's fleet. If a file has both sunk, it is who needed fewer shots.
func (g Game) Winner() (winner Player, over bool) {
	first, second := g.targets[First].Afloat() == 0, g.targets[Second].Afloat() == 0
	switch {
	case first && second:
		return PresumedTurn(g.targets), true
	case second:
		return Second, true
	}
	return First, first
}

// IsOver reports whether a fleet is sunk.
func (g Game) IsOver() bool {
	_, over := g.Winner()
	return over
}

// VolleySize returns how many shots this turn has.
func (g Game) VolleySize() int {
	if !g.rules.Salvo {
		return 1
	}
	shots, _ := g.Target(g.turn).Tally()
	return min(g.Home(g.turn).Afloat(), g.Size()*g.Size()-shots)
}

// Fire plays a turn of [Game.VolleySize] shots. At a concealed board it is [Game.Hear] that does.
func (g Game) Fire(cells ...Cell) (Game, error) {
	if g.Target(g.turn).isConcealed() {
		return g, ErrNotNow
	}
	return g.play(len(cells), func(board Board, i int) (Board, Shot, error) {
		board, err := board.Shoot(cells[i])
		shot := Shot{Cell: cells[i], Result: board.At(cells[i])}
		if index, _ := board.ShipAt(shot.Cell); shot.Result == Sunk {
			shot.Ship = board.ships[index]
		}
		return board, shot, err
	})
}

// play makes a turn of so many shots, each of which shoot fires and answers.
func (g Game) play(shots int, shoot func(board Board, i int) (Board, Shot, error)) (Game, error) {
	switch {
	case g.IsOver():
		return g, ErrNotNow
	case shots != g.VolleySize():
		return g, ErrVolleySize
	}
	board, volley, hit := g.targets[g.turn], Volley{Player: g.turn}, false
	for i := range shots {
		after, shot, err := shoot(board, i)
		if err != nil {
			return g, err
		}
		board, volley.Shots = after, append(volley.Shots, shot)
		hit = hit || shot.Result != Miss
	}
	g.targets[g.turn], g.log = board, &logEntry{volley: volley, before: g.log}
	if !hit || !g.rules.ShotAgain {
		g.turn = g.turn.Other()
	}
	return g, nil
}

// Log returns the turns played since [NewGame], oldest first.
func (g Game) Log() []Volley {
	var log []Volley
	for entry := g.log; entry != nil; entry = entry.before {
		log = append(log, Volley{Player: entry.volley.Player, Shots: slices.Clone(entry.volley.Shots)})
	}
	slices.Reverse(log)
	return log
}

// LastVolley returns a player's latest turn, which has no shots if there is none.
func (g Game) LastVolley(p Player) Volley {
	for entry := g.log; entry != nil; entry = entry.before {
		if entry.volley.Player == p {
			return Volley{Player: p, Shots: slices.Clone(entry.volley.Shots)}
		}
	}
	return Volley{Player: p}
}

// Start returns the game as it was before the first turn of its log.
func (g Game) Start() Game {
	for ; g.log != nil; g.log = g.log.before {
		g.turn = g.log.volley.Player
		g.targets[g.turn] = g.targets[g.turn].Without(g.log.volley.Cells()...)
	}
	return g
}
