package console

import (
	"errors"
	"math/rand/v2"
	"strings"
	"unicode"

	"gridwork/core/battleship"
	"gridwork/core/battleship/opponent"
	"gridwork/fileio"
	"gridwork/fileio/source"
	battleshiptext "gridwork/ui/internal/battleship/text"
)

// BattleshipOptions say how a console game starts.
type BattleshipOptions struct {
	Saved      *battleship.Match // nil for a new game
	Setup      battleship.Setup
	Level      *battleship.Level  // nil for a saved game's own, or else captain
	Side       *battleship.Player // nil for a saved game's own, or else the side to move
	TwoPlayers bool
	PlaceFirst bool // a new game waits for its ships to be placed
	Rand       *rand.Rand
}

type battleshipConsole struct {
	*screen
	BattleshipOptions
	match  battleship.Match
	byHand map[int]bool // the ships that the placer has put somewhere, which no other pushes aside
}

// PlayBattleship plays until "quit" or the end of input.
func PlayBattleship(t Terminal, options BattleshipOptions) error {
	c := &battleshipConsole{screen: newScreen(t), BattleshipOptions: options}
	if options.Saved != nil {
		c.resume(*options.Saved, false)
	} else if err := c.start(""); err != nil {
		return err
	}
	return c.play(rules{
		moveHelp: "B7\tfire at column B, row 7\nB7 C3 J10\taim several shots of a salvo; aiming at a cell again takes it back",
		move:     c.fire,
		commands: []command{
			{"ships", "", "say where your ships lie, and how they are damaged", c.listShips},
			{"place", "SHIP CELL [across|down]", "move a ship before the first shot, as in: place C B3 down", c.place},
			{"shuffle", "", "place your ships anew, before the first shot", c.shuffle},
			{"ready", "", "finish placing", c.ready},
			{"undo", "", "take back your last shot and its answer, or a ship's move", c.undo},
			{"redo", "", "make an undone move again", c.redo},
			{"save", "FILE", "save the game", func(path string) error { return c.save(path, fileio.Battleship{Match: c.match}) }},
			{"load", "FILE", "open a saved game or a starting position", c.load},
			{"new", "[LEVEL]", "start again with the same fleet and rules: cadet, captain or admiral", c.start},
		},
	})
}

func (c *battleshipConsole) start(levelName string) error {
	if levelName != "" {
		level := new(battleship.Level)
		if err := level.UnmarshalText([]byte(levelName)); err != nil {
			return reply("%s is %v.", source.Quote(levelName), err)
		}
		c.Level, c.TwoPlayers = level, false
	}
	match, err := battleship.NewMatch(c.Setup, c.match.Lineup, c.Rand)
	if err != nil {
		return reply("%s", battleshiptext.SetupProblem(err))
	}
	c.resume(asTheyLie(match), c.PlaceFirst)
	return nil
}

func (c *battleshipConsole) load(path string) error {
	saved, err := load[fileio.Battleship](c.screen, path)
	if err == nil {
		c.resume(saved.Match, false)
	}
	return err
}

// resume seats the players at a match, and plays up to a person's turn.
func (c *battleshipConsole) resume(m battleship.Match, placeFirst bool) {
	lineup := c.lineupFor(m)
	if m.Lineup.Mode == battleship.TwoPlayers && lineup.Mode != battleship.TwoPlayers && m.Game().Log() != nil {
		c.say("This was a game for two. Here the computer takes the other side.")
	}
	if lineup.Mode != m.Lineup.Mode || lineup.Side != m.Lineup.Side {
		m = asTheyLie(m)
	}
	if lineup != m.Lineup && m.Game().Log() != nil {
		m.Assisted = true // or a game could be won against a cadet and counted against an admiral
	}
	m.Lineup = lineup
	if m.Seed == 0 {
		m.Seed = c.Rand.Uint64()
	}
	if placeFirst {
		m, _ = m.Placing(lineup.Side) // a new match has no shots to refuse it for
	}
	c.match, c.Setup, c.byHand = m, m.Game().Setup(), map[int]bool{}
	c.introduce()
	if c.isPlacing() {
		c.invitePlacer()
	} else {
		c.answer(nil)
	}
}

// lineupFor returns who plays a match: those that it names, unless the options say otherwise.
func (c *battleshipConsole) lineupFor(m battleship.Match) battleship.Lineup {
	lineup := m.Lineup
	if c.TwoPlayers || lineup.Mode == battleship.TwoPlayers && c.Level == nil && c.Side == nil {
		return battleship.Lineup{Mode: battleship.TwoPlayers, Names: lineup.Names}
	}
	if lineup.Mode != battleship.VersusComputer {
		lineup = battleship.Lineup{Mode: battleship.VersusComputer, Side: m.Game().Turn(), Level: battleship.Captain}
	}
	if c.Level != nil {
		lineup.Level = *c.Level
	}
	if c.Side != nil {
		lineup.Side = *c.Side
	}
	return lineup
}

func (c *battleshipConsole) isForTwo() bool { return c.match.Lineup.Mode == battleship.TwoPlayers }

// person returns who is at the keyboard.
func (c *battleshipConsole) person() battleship.Player {
	switch placer, placing := c.match.Placer(); {
	case placing:
		return placer
	case c.isForTwo():
		return c.match.Game().Turn()
	}
	return c.match.Lineup.Side
}

func (c *battleshipConsole) fire(line string) error {
	names := strings.FieldsFunc(line, isSeparator)
	if len(names) == 2 && len(names[0]) == 1 {
		names = []string{names[0] + names[1]} // "B 7"
	}
	m, game := c.match.Ready(), c.match.Game() // a shot says that the fleet is ready
	turns := len(game.Log())
	for _, name := range names {
		cell, ok := battleship.ParseCell(name)
		switch {
		case !ok:
			return reply("%s is neither a cell such as B3 nor a command. Type help for the list.", source.Quote(name))
		case c.isPlacing() && (c.isForTwo() || m.ComputerToMove()):
			return reply("Ships are still being placed. Type ready when yours are where you want them.")
		case len(m.Game().Log()) > turns:
			return reply("That is too many shots: you have %d left this turn.", game.VolleySize()-len(c.match.Aimed()))
		}
		var err error
		m, err = m.Aim(cell)
		if err != nil {
			return shotRefusal(err, cell, game.Size())
		}
	}
	if len(names) > 0 {
		c.match = m
	}
	c.answer(m.Game().Log()[turns:])
	return nil
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' }

func shotRefusal(err error, cell battleship.Cell, size int) error {
	switch {
	case errors.Is(err, battleship.ErrOffBoard):
		return reply("%s is off the board, which runs from A1 to %s.", cell, battleship.Cell{X: size - 1, Y: size - 1})
	case errors.Is(err, battleship.ErrAlreadyShot):
		return reply("You have already fired at %s. Choose another cell.", cell)
	}
	return reply("The game is over. Type new for another.")
}

// answer lets the computer move, and reports the turns that were played and its own.
func (c *battleshipConsole) answer(played []battleship.Volley) {
	for c.match.ComputerToMove() {
		next, err := c.match.Fire(opponent.Reply(c.match)...)
		if err != nil {
			c.failed = err
			return
		}
		c.match, played = next, append(played, next.Game().LastVolley(c.match.Game().Turn()))
	}
	c.report(played)
}

func (c *battleshipConsole) undo(string) error {
	if !c.match.CanUndo() {
		return reply("There is nothing to undo.")
	}
	c.match = c.match.Undo()
	c.answer(nil)
	return nil
}

func (c *battleshipConsole) redo(string) error {
	if !c.match.CanRedo() {
		return reply("There is nothing to redo.")
	}
	turns := len(c.match.Game().Log())
	c.match = c.match.Redo()
	c.answer(c.match.Game().Log()[turns:])
	return nil
}
