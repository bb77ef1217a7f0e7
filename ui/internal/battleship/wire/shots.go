package wire

import (
	"encoding/xml"
	"fmt"
	"strings"

	"gridwork/core/battleship"
)

// The values of fieldstate. Any other is a hit too.
const hit, miss = 1, 99

// shot is a cell, and perhaps its answer. A field that is missing is nil.
type shot struct {
	X      *int16 `xml:"fieldx"`
	Y      *int16 `xml:"fieldy"`
	State  *int16 `xml:"fieldstate"`
	Death  bool   `xml:"death,omitempty"`
	Left   *int16 `xml:"xstart"`
	Right  *int16 `xml:"xstop"`
	Top    *int16 `xml:"ystart"`
	Bottom *int16 `xml:"ystop"`
	Letter string `xml:"letter,omitempty"` // the extension's
}

// WithShots returns a Move, Notification or Replay of one or more shots. Those of a Move have no results.
func WithShots(kind Kind, shots []battleship.Shot) Message {
	m := Message{Kind: kind, shot: shotOf(shots[0])}
	for _, s := range shots[1:] {
		m.Extension.MoreShots = append(m.Extension.MoreShots, shotOf(s))
	}
	return m
}

func shotOf(s battleship.Shot) shot {
	number := func(n int) *int16 { return new(int16(n)) }
	written := shot{X: number(s.Cell.X), Y: number(s.Cell.Y)}
	switch s.Result {
	case battleship.Unshot:
	case battleship.Miss:
		written.State = number(miss)
	case battleship.Hit:
		written.State = number(hit)
	case battleship.Sunk:
		first, last := s.Ship.Ends()
		written.State, written.Death, written.Letter = number(hit), true, string(s.Ship.Type.Letter)
		written.Left, written.Right, written.Top, written.Bottom = number(first.X), number(last.X), number(first.Y), number(last.Y)
	}
	return written
}

// Shots is the inverse of [WithShots]. What is missing lies off the board, where the rules refuse it.
func (m Message) Shots() []battleship.Shot {
	shots := []battleship.Shot{m.read()}
	for _, s := range m.Extension.MoreShots {
		shots = append(shots, s.read())
	}
	return shots
}

func (s shot) read() battleship.Shot {
	number := func(n *int16) int {
		if n == nil {
			return -1
		}
		return int(*n)
	}
	read := battleship.Shot{Cell: battleship.Cell{X: number(s.X), Y: number(s.Y)}}
	switch {
	case s.State == nil:
	case *s.State == miss:
		read.Result = battleship.Miss
	case !s.Death:
		read.Result = battleship.Hit
	default:
		x, y := number(s.Left), number(s.Top)
		read.Result = battleship.Sunk
		read.Ship = battleship.Ship{Type: battleship.ShipType{Width: number(s.Right) - x + 1, Height: number(s.Bottom) - y + 1}, X: x, Y: y}
		if len(s.Letter) == 1 {
			read.Ship.Type.Letter = rune(s.Letter[0])
		}
	}
	return read
}

// afloat is a ship in a GameOver, such as <ship3>0 4 1</ship3>: its length, its first cell, and whether it lies across.
type afloat struct {
	XMLName xml.Name
	Place   string `xml:",chardata"`
}

// WithAfloat returns a GameOver from which KNavalBattle draws a board's ships afloat.
func WithAfloat(board battleship.Board) Message {
	m := Message{Kind: GameOver}
	for _, ship := range board.Ships() {
		across := 0
		if ship.Type.Width > ship.Type.Height {
			across = 1
		}
		if !board.IsSunk(ship) {
			name := xml.Name{Local: fmt.Sprint("ship", ship.Type.Shape().Length)}
			m.Afloat = append(m.Afloat, afloat{name, fmt.Sprint(ship.X, ship.Y, across)})
		}
	}
	return m
}

// ShipsAfloat is the inverse of [WithAfloat]. The ships have no letters.
func (m Message) ShipsAfloat() (ships []battleship.Ship) {
	for _, a := range m.Afloat {
		var length, x, y, across int16
		if _, err := fmt.Sscanf(a.XMLName.Local+" "+strings.TrimSpace(a.Place), "ship%d %d %d %d", &length, &x, &y, &across); err != nil {
			continue
		}
		t := battleship.ShipType{Width: int(length), Height: 1}
		if across == 0 {
			t = t.Turned()
		}
		ships = append(ships, battleship.Ship{Type: t, X: int(x), Y: int(y)})
	}
	return ships
}
