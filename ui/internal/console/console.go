// Package console is the games played line by line in a terminal. It imports no Fyne.
package console

import (
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"golang.org/x/term"

	"gridwork/fileio/source"
)

// Terminal is where a game is played.
type Terminal struct {
	In       io.Reader
	Out      io.Writer
	Encoding source.Encoding // of the files that "load" reads
}

// command is a word that a game understands, besides its moves, help and quit.
type command struct {
	name     string
	argument string // as help shows it: "FILE" is required, "[LEVEL]" is optional and "" is none
	help     string
	run      func(argument string) error
}

// rules is what a game gives to the line loop. An error from any of it is told to the player.
type rules struct {
	moveHelp string // lines of an example, a tab and its meaning
	move     func(line string) error
	commands []command
}

// screen prints a game's boards and replies.
type screen struct {
	Terminal
	escapes bool // the terminal obeys escape codes
	colour  bool
	failed  error // the first failed write, which ends the game
}

func newScreen(t Terminal) *screen {
	escapes := IsTerminal(t.Out) && os.Getenv("TERM") != "dumb"
	if escapes {
		escapes = enableEscapes(t.Out.(*os.File))
	}
	return &screen{Terminal: t, escapes: escapes, colour: escapes && os.Getenv("NO_COLOR") == ""}
}

// IsTerminal reports whether a person, and not a file or a pipe, is at the end of w.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Write makes the screen an [io.Writer] that remembers a failure.
func (s *screen) Write(p []byte) (int, error) {
	n, err := s.Out.Write(p)
	if s.failed == nil {
		s.failed = err
	}
	return n, err
}

// say prints one line. It may hold text from a file or from the player.
func (s *screen) say(format string, args ...any) {
	fmt.Fprintln(s, source.Printable(fmt.Sprintf(format, args...)))
}

// style is the parameter of an ANSI colour sequence.
type style string

const (
	bold  style = "1"
	faint style = "2"
	red   style = "1;31"
	cyan  style = "36"
)

// paint colours text on a terminal, and leaves it as it is elsewhere.
func (s *screen) paint(style style, text string) string {
	if !s.colour {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// erase clears a terminal and what has scrolled off it. Elsewhere there is nothing to hide.
func (s *screen) erase() {
	if s.escapes {
		fmt.Fprint(s, "\x1b[H\x1b[2J\x1b[3J")
	}
}

// play reads lines until "quit" or the end of input. A bad line never ends the game.
func (s *screen) play(game rules) error {
	lines := source.ScanLines(s.In, source.UTF8)
	for s.failed == nil {
		if IsTerminal(s.Out) {
			fmt.Fprint(s, "> ")
		}
		if !lines.Scan() {
			return lines.Err()
		}
		line := strings.TrimSpace(lines.Text())
		if isQuit(line) {
			break
		}
		if err := s.obey(game, line); err != nil {
			s.say("%v", err)
		}
	}
	return s.failed
}

func isQuit(line string) bool {
	return strings.EqualFold(line, "quit") || strings.EqualFold(line, "exit")
}

func (s *screen) obey(game rules, line string) error {
	if line == "" {
		return nil
	}
	word := strings.Fields(line)[0]
	if strings.EqualFold(word, "help") || word == "?" {
		s.help(game)
		return nil
	}
	for _, c := range game.commands {
		if strings.EqualFold(word, c.name) {
			return c.call(strings.Trim(strings.TrimSpace(line[len(word):]), `"`))
		}
	}
	return game.move(line)
}

func (c command) call(argument string) error {
	missing := argument == "" && c.argument != "" && !strings.HasPrefix(c.argument, "[")
	if missing || argument != "" && c.argument == "" {
		return reply("Type it as: %s", strings.TrimSpace(c.name+" "+c.argument))
	}
	return c.run(argument)
}

func (s *screen) help(game rules) {
	table := tabwriter.NewWriter(s, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, strings.TrimSpace(game.moveHelp))
	for _, c := range game.commands {
		fmt.Fprintf(table, "%s %s\t%s\n", c.name, c.argument, c.help)
	}
	fmt.Fprintln(table, "help\tshow this list\nquit\tleave the game")
	_ = table.Flush() // the screen remembers a failure
}

// reply is a refusal, worded as a sentence for the player.
func reply(format string, args ...any) error { return fmt.Errorf(format, args...) }
