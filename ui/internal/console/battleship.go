package console

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"gridwork/core/battleship"
	"gridwork/core/battleship/opponent"
	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/navy"
)

// BattleshipOptions say how a console game starts.
type BattleshipOptions struct {
	Saved *battleship.Match // nil for a new game
	Setup battleship.Setup
	Level *battleship.Level  // nil for a saved game's own, or else captain
	Side  *battleship.Player // nil for a saved game's own, or else the side to move
	Rand  *rand.Rand
}

type battleshipGame struct {
	*screen
	BattleshipOptions
	match battleship.Match
}

// PlayBattleship plays against the computer until "quit" or the end of input.
func PlayBattleship(t Terminal, options BattleshipOptions) error {
	g := &battleshipGame{screen: newScreen(t), BattleshipOptions: options}
	if options.Saved != nil {
		g.resume(*options.Saved)
	} else if err := g.start(""); err != nil {
		return err
	}
	return g.play(rules{
		moveHelp: "B7\tfire at column B, row 7\nB7 C3 J10\taim several shots of a salvo; aiming at a cell again takes it back",
		move:     g.fire,
		commands: []command{
			{"shuffle", "", "place your ships anew, before the first shot", g.shuffle},
			{"undo", "", "take back your last shot and its answer", g.undo},
			{"redo", "", "fire an undone shot again", g.redo},
			{"save", "FILE", "save the game", func(path string) error { return g.save(path, fileio.Battleship{Match: g.match}) }},
			{"load", "FILE", "open a saved game or a starting position", g.load},
			{"new", "[LEVEL]", "start again with the same fleet and rules: cadet, captain or admiral", g.start},
		},
	})
}

func (g *battleshipGame) start(levelName string) error {
	if levelName != "" {
		level := new(battleship.Level)
		if err := level.UnmarshalText([]byte(levelName)); err != nil {
			return reply("%s is %v.", source.Quote(levelName), err)
		}
		g.Level = level
	}
	match, err := battleship.NewMatch(g.Setup, g.match.Lineup, g.Rand)
	if err != nil {
		return reply("%s", navy.SetupProblem(err))
	}
	g.resume(match)
	return nil
}

func (g *battleshipGame) load(path string) error {
	saved, err := load[fileio.Battleship](g.screen, path)
	if err == nil {
		g.resume(saved.Match)
	}
	return err
}

// resume seats the player and the computer at a match, and plays up to the player's turn.
func (g *battleshipGame) resume(m battleship.Match) {
	m = m.Ready().Ready() // the console takes both fleets as they lie
	if m.Lineup.Mode == battleship.TwoPlayers {
		g.say("This was a game for two. Here the computer takes the other side.")
	}
	if m.Lineup.Mode != battleship.VersusComputer {
		m.Lineup = battleship.Lineup{Mode: battleship.VersusComputer, Side: m.Game().Turn(), Level: battleship.Captain}
	}
	lineup := m.Lineup
	if g.Level != nil {
		lineup.Level = *g.Level
	}
	if g.Side != nil {
		lineup.Side = *g.Side
	}
	if lineup != m.Lineup && len(m.Game().Log()) > 0 {
		m.Assisted = true // or a game could be won against a cadet and counted against an admiral
	}
	if m.Lineup = lineup; m.Seed == 0 {
		m.Seed = g.Rand.Uint64()
	}
	g.match, g.Setup = m, m.Game().Setup()
	g.say("You are player %d, against the %s. Type a cell such as B3 to fire, or help.", lineup.Side.Number(), lineup.Level)
	g.sayRules()
	g.answer(nil)
}

func (g *battleshipGame) sayRules() {
	game := g.match.Game()
	var shapes []string
	for _, shape := range game.Target(g.match.Lineup.Side).Knowledge(game.Rules()).Fleet {
		shapes = append(shapes, fmt.Sprintf("%d×%d", shape.Length, shape.Beam))
	}
	line := "Enemy ships: " + strings.Join(shapes, ", ") + "."
	if game.Rules().Apart {
		line += " Ships don't touch."
	}
	if game.Rules().ShotAgain {
		line += " A hit earns another turn."
	}
	if game.Rules().Salvo {
		line += " A turn is a shot for each of your ships afloat."
	}
	g.say("%s", line)
}

func (g *battleshipGame) fire(line string) error {
	game := g.match.Game()
	names := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
	if len(names) == 2 && len(names[0]) == 1 {
		names = []string{names[0] + names[1]} // "B 7"
	}
	m, turns := g.match, len(game.Log())
	for _, name := range names {
		cell, ok := battleship.ParseCell(name)
		if !ok {
			return reply("%s is neither a cell such as B3 nor a command. Type help for the list.", source.Quote(name))
		}
		if len(m.Game().Log()) > turns {
			return reply("That is too many shots: you have %d left this turn.", game.VolleySize()-len(g.match.Aimed()))
		}
		var err error
		if m, err = m.Aim(cell); err != nil {
			return refusal(err, cell, game.Size())
		}
	}
	g.match = m
	g.answer(m.Game().Log()[turns:])
	return nil
}

func refusal(err error, cell battleship.Cell, size int) error {
	switch {
	case errors.Is(err, battleship.ErrOffBoard):
		return reply("%s is off the board, which runs from A1 to %s.", cell, battleship.Cell{X: size - 1, Y: size - 1})
	case errors.Is(err, battleship.ErrAlreadyShot):
		return reply("You have already fired at %s. Choose another cell.", cell)
	}
	return reply("The game is over. Type new for another.")
}

// answer lets the computer move, and prints the boards and a line for the player's turn and the computer's.
func (g *battleshipGame) answer(played []battleship.Volley) {
	for g.match.ComputerToMove() {
		next, err := g.match.Fire(opponent.Reply(g.match)...)
		if err != nil {
			g.failed = err
			return
		}
		g.match, played = next, append(played, next.Game().LastVolley(g.match.Game().Turn()))
	}
	game, side := g.match.Game(), g.match.Lineup.Side
	g.printSeas(
		sea{title: "Enemy", board: game.Target(side), revealed: game.IsOver(), aimed: g.match.Aimed()},
		sea{title: "You", board: game.Home(side), revealed: true})
	if len(played) > 0 {
		g.say("%s", g.tell(played))
	}
	shots, hits := game.Target(side).Tally()
	switch winner, over := game.Winner(); {
	case over && winner == side:
		g.say("You win, with %d hits in %d shots. Type new for another game.", hits, shots)
	case over:
		g.say("The %s wins. Type new for another game.", g.match.Lineup.Level)
	case game.Rules().Salvo:
		g.say("Shots left to aim: %d.", game.VolleySize()-len(g.match.Aimed()))
	case slices.ContainsFunc(played, func(v battleship.Volley) bool { return v.Player == side }) && len(played) == 1:
		g.say("Fire again.")
	}
}

func (g *battleshipGame) tell(volleys []battleship.Volley) string {
	var sentences []string
	for _, volley := range volleys {
		var shots []string
		for _, shot := range volley.Shots {
			result := [...]string{battleship.Miss: "miss", battleship.Hit: "hit", battleship.Sunk: "sunk"}[shot.Result]
			if t := shot.Ship.Type; shot.Result == battleship.Sunk {
				result += fmt.Sprintf(" %c (%s)", t.Letter, strings.ToLower(navy.ShipName(t)))
			}
			shots = append(shots, fmt.Sprintf("%s: %s", shot.Cell, result))
		}
		who := "You fire"
		if g.match.Lineup.IsComputer(volley.Player) {
			who = fmt.Sprintf("The %s fires", g.match.Lineup.Level)
		}
		sentences = append(sentences, fmt.Sprintf("%s at %s.", who, strings.Join(shots, ", ")))
	}
	return strings.Join(sentences, " ")
}

func (g *battleshipGame) shuffle(string) error {
	m, err := g.match.Placing(g.match.Lineup.Side)
	if err == nil {
		m, err = m.Shuffle(g.Rand)
	}
	if err != nil {
		return reply("Ships can be moved only before the first shot of a new game.")
	}
	g.match = m.Ready()
	g.answer(nil)
	return nil
}

func (g *battleshipGame) undo(string) error {
	if !g.match.CanUndo() {
		return reply("There is nothing to undo.")
	}
	g.match = g.match.Undo()
	g.answer(nil)
	return nil
}

func (g *battleshipGame) redo(string) error {
	if !g.match.CanRedo() {
		return reply("There is nothing to redo.")
	}
	turns := len(g.match.Game().Log())
	g.match = g.match.Redo()
	g.answer(g.match.Game().Log()[turns:])
	return nil
}
