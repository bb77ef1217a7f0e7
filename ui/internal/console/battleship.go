package console

import (
	"errors"
	"math/rand/v2"
	"strings"
	"unicode"

	"gridwork/core/battleship"
	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/battleship/seat"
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
	table  seat.Table
	byHand map[int]bool // the ships that the placer has put somewhere, which no other pushes aside
}

// PlayBattleship plays until "quit" or the end of input.
func PlayBattleship(t Terminal, options BattleshipOptions) error {
	c := &battleshipConsole{screen: newScreen(t), BattleshipOptions: options}
	var err error
	if options.Saved != nil {
		err = c.resume(*options.Saved, false)
	} else {
		err = c.start("")
	}
	if err != nil {
		return err
	}
	return c.play(c.rules(
		command{"undo", "", "take back your last shot and its answer, or a ship's move", c.undo},
		command{"redo", "", "make an undone move again", c.redo},
		command{"save", "FILE", "save the game", func(path string) error { return c.save(path, fileio.Battleship{Match: c.match()}) }},
		command{"load", "FILE", "open a saved game or a starting position", c.load},
		command{"new", "[LEVEL]", "start again with the same fleet and rules: cadet, captain or admiral", c.start},
	))
}

// rules returns the commands of every game, and some more.
func (c *battleshipConsole) rules(more ...command) rules {
	return rules{
		moveHelp: "B7\tfire at column B, row 7\nB7 C3 J10\taim several shots of a salvo; aiming at a cell again takes it back",
		move:     c.fire,
		commands: append([]command{
			{"ships", "", "say where your ships lie, and how they are damaged", c.listShips},
			{"place", "SHIP CELL [across|down]", "move a ship before the first shot, as in: place C B3 down", c.place},
			{"shuffle", "", "place your ships anew, before the first shot", c.shuffle},
			{"ready", "", "finish placing", c.ready},
		}, more...),
	}
}

func (c *battleshipConsole) match() battleship.Match { return c.table.Match() }

// move takes the match after a move that the table is waiting for. Nothing is drawn unasked, so a handover needs no pause.
func (c *battleshipConsole) move(m battleship.Match) {
	if err := c.table.Play(m); err != nil {
		c.failed = err
	}
	c.table.TakeOver()
}

func (c *battleshipConsole) start(levelName string) error {
	if levelName != "" {
		level := new(battleship.Level)
		if err := level.UnmarshalText([]byte(levelName)); err != nil {
			return reply("%s is %v.", source.Quote(levelName), err)
		}
		c.Level, c.TwoPlayers = level, false
	}
	match, err := battleship.NewMatch(c.Setup, c.match().Lineup, c.Rand)
	if err != nil {
		return reply("%s", battleshiptext.SetupProblem(err))
	}
	return c.resume(asTheyLie(match), c.PlaceFirst)
}

func (c *battleshipConsole) load(path string) error {
	saved, err := load[fileio.Battleship](c.screen, path)
	if err != nil {
		return err
	}
	return c.resume(saved.Match, false)
}

// resume seats the players at a match, and plays up to a person's turn.
func (c *battleshipConsole) resume(m battleship.Match, placeFirst bool) error {
	if m.Link != nil {
		return reply("This is a game over a network. To go on with it, give it to --resume of battleship host or battleship join.")
	}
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
	c.table, c.Setup, c.byHand = seat.Shared(m), m.Game().Setup(), map[int]bool{}
	c.table.TakeOver()
	c.introduce()
	if c.isPlacing() {
		c.invitePlacer()
	} else {
		c.answer(nil)
	}
	return nil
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

func (c *battleshipConsole) isForTwo() bool { return c.match().Lineup.Mode == battleship.TwoPlayers }

// person returns who is at the keyboard.
func (c *battleshipConsole) person() battleship.Player { return c.table.Viewer() }

func (c *battleshipConsole) fire(line string) error {
	names := strings.FieldsFunc(line, isSeparator)
	if len(names) == 2 && len(names[0]) == 1 {
		names = []string{names[0] + names[1]} // "B 7"
	}
	m, game := c.match().Ready(), c.match().Game() // a shot says that the fleet is ready
	turns := len(game.Log())
	for _, name := range names {
		cell, ok := battleship.ParseCell(name)
		switch {
		case !ok:
			return reply("%s is neither a cell such as B3 nor a command. Type help for the list.", source.Quote(name))
		case c.isPlacing() && (c.isForTwo() || m.ComputerToMove()):
			return reply("Ships are still being placed. Type ready when yours are where you want them.")
		case len(m.Game().Log()) > turns:
			return reply("That is too many shots: you have %d left this turn.", game.VolleySize()-len(c.match().Aimed()))
		}
		var err error
		m, err = m.Aim(cell)
		if err != nil {
			return shotRefusal(err, cell, game.Size())
		}
	}
	if len(names) > 0 {
		c.move(m)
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
	if c.table.Session() != nil {
		return // its turns are told as their answers come
	}
	turns := len(c.match().Game().Log())
	for c.failed == nil && c.table.Phase() == seat.AwaitingComputer {
		c.failed = c.table.ComputerFires(c.table.Think()())
	}
	c.report(append(played, c.match().Game().Log()[turns:]...))
}

func (c *battleshipConsole) undo(string) error {
	if !c.match().CanUndo() {
		return reply("There is nothing to undo.")
	}
	c.move(c.match().Undo())
	c.answer(nil)
	return nil
}

func (c *battleshipConsole) redo(string) error {
	if !c.match().CanRedo() {
		return reply("There is nothing to redo.")
	}
	turns := len(c.match().Game().Log())
	c.move(c.match().Redo())
	c.answer(c.match().Game().Log()[turns:])
	return nil
}
