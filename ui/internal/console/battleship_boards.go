package console

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"gridwork/core/battleship"
	"gridwork/fileio/source"
	"gridwork/ui/internal/battleship/seat"
)

// sea is a board as one side of the screen shows it.
type sea struct {
	seat.Sea
	title string
}

// PrintBattleship prints both boards of a game with all the ships that it knows of, and whose turn it is.
func PrintBattleship(w io.Writer, game battleship.Game) error {
	s := newScreen(Terminal{Out: w})
	s.printSeas(
		sea{title: "Board 1", Sea: seat.Sea{Board: game.Target(battleship.First)}},
		sea{title: "Board 2", Sea: seat.Sea{Board: game.Target(battleship.Second)}})
	if winner, over := game.Winner(); over {
		s.say("Player %d has won.", winner.Number())
	} else {
		s.say("Player %d is to move, and fires at board %[1]d.", game.Turn().Number())
	}
	return s.failed
}

func (s *screen) printSeas(left, right sea) {
	const margin, between = "   ", "     "
	size := left.Board.Size()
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
	return fmt.Sprintf("%s: %d afloat", source.Printable(v.title), v.Board.Afloat())
}

func (s *screen) seaRow(v sea, y int) string {
	marks := make([]string, v.Board.Size())
	ships := v.Board.Ships()
	for x := range marks {
		cell := battleship.Cell{X: x, Y: y}
		switch v.Board.At(cell) {
		case battleship.Miss:
			marks[x] = "o"
		case battleship.Hit:
			marks[x] = s.paint(red, "X")
		case battleship.Sunk:
			marks[x] = s.paint(red, "#")
		case battleship.Unshot:
			marks[x] = s.paint(faint, ".")
			if index, ok := v.Board.ShipAt(cell); ok {
				marks[x] = s.paint(cyan, source.Printable(string(ships[index].Type.Letter)))
			} else if slices.Contains(v.Clear, cell) {
				marks[x] = s.paint(faint, "~")
			}
		}
	}
	for _, cell := range v.Aimed {
		if cell.Y == y {
			marks[cell.X] = s.paint(bold, "+")
		}
	}
	return strings.Join(marks, " ")
}
