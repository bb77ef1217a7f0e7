package console

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"gridwork/core/battleship"
	"gridwork/fileio/source"
)

// sea is a board as one side of the screen shows it.
type sea struct {
	title    string
	board    battleship.Board
	revealed bool
	aimed    []battleship.Cell
}

// PrintBattleship prints both boards of a game with all their ships, and whose turn it is.
func PrintBattleship(w io.Writer, game battleship.Game) error {
	s := newScreen(Terminal{Out: w})
	s.printSeas(
		sea{title: "Board 1", board: game.Target(battleship.First), revealed: true},
		sea{title: "Board 2", board: game.Target(battleship.Second), revealed: true})
	if winner, over := game.Winner(); over {
		s.say("Player %d has won.", winner.Number())
	} else {
		s.say("Player %d is to move, and fires at board %[1]d.", game.Turn().Number())
	}
	return s.failed
}

func (s *screen) printSeas(left, right sea) {
	const margin, between = "   ", "     "
	size := left.board.Size()
	width := max(2*size-1, utf8.RuneCountInString(left.heading()))
	pad := strings.Repeat(" ", width-(2*size-1))
	var letters []string
	for x := range size {
		letters = append(letters, string(rune('A'+x)))
	}
	columns := s.paint(faint, strings.Join(letters, " "))
	fmt.Fprintln(s, margin+s.paint(bold, fmt.Sprintf("%-*s", width, left.heading()))+between+margin+s.paint(bold, right.heading()))
	fmt.Fprintln(s, margin+columns+pad+between+margin+columns)
	for y := range size {
		label := s.paint(faint, fmt.Sprintf("%2d ", y+1))
		fmt.Fprintln(s, label+s.seaRow(left, y)+pad+between+label+s.seaRow(right, y))
	}
}

func (v sea) heading() string {
	return fmt.Sprintf("%s: %d afloat", source.Printable(v.title), v.board.Afloat())
}

func (s *screen) seaRow(v sea, y int) string {
	marks := make([]string, v.board.Size())
	ships := v.board.Ships()
	for x := range marks {
		cell := battleship.Cell{X: x, Y: y}
		switch v.board.At(cell) {
		case battleship.Miss:
			marks[x] = "o"
		case battleship.Hit:
			marks[x] = s.paint(red, "X")
		case battleship.Sunk:
			marks[x] = s.paint(red, "#")
		case battleship.Unshot:
			marks[x] = s.paint(faint, ".")
			if index, ok := v.board.ShipAt(cell); ok && v.revealed {
				marks[x] = s.paint(cyan, source.Printable(string(ships[index].Type.Letter)))
			}
		}
	}
	for _, cell := range v.aimed {
		if cell.Y == y {
			marks[cell.X] = s.paint(bold, "+")
		}
	}
	return strings.Join(marks, " ")
}
