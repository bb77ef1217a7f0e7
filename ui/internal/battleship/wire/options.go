package wire

import (
	"fmt"
	"slices"
	"strings"

	"gridwork/core/battleship"
)

// KNavalBattle's board, and the longest ship that it can draw.
const plainSize, plainLongest = 10, 4

type options struct {
	Adjacent *bool     `xml:"enabledAdjacentShips"`
	Several  *several  `xml:"oneOrSeveralShips"`
	Width    int       `xml:"boardWidth,omitempty"`
	Height   int       `xml:"boardHeight,omitempty"`
	Ships    []shipRow `xml:"ships"`
}

type several struct {
	Longest int    `xml:"longestShip,attr"`
	Value   string `xml:",chardata"`
}

type shipRow struct {
	Length int    `xml:"size,attr"`
	Count  int    `xml:"number,attr"`
	Name   string `xml:"name,attr"`
	Plural string `xml:"pluralName,attr"`
}

// PlainSetup returns KNavalBattle's usual game: one ship of each length from 4 to 1.
func PlainSetup() battleship.Setup {
	return battleship.Setup{Size: plainSize, Fleet: battleship.FleetOf(
		battleship.ShapeOf(4, 1), battleship.ShapeOf(3, 1), battleship.ShapeOf(2, 1), battleship.ShapeOf(1, 1))}
}

// NearestPlain returns the nearest setup that KNavalBattle can play, and whether that is the one given.
func NearestPlain(setup battleship.Setup) (nearest battleship.Setup, same bool) {
	nearest = battleship.Setup{Size: plainSize, Fleet: setup.Fleet, Rules: battleship.Rules{Apart: setup.Rules.Apart}}
	rows, straight := rowsOf(setup.Fleet)
	if !straight || len(rows) > plainLongest || slices.ContainsFunc(rows, func(row shipRow) bool { return row.Count == 0 }) {
		nearest.Fleet = PlainSetup().Fleet
		return nearest, false
	}
	return nearest, nearest.Size == setup.Size && nearest.Rules == setup.Rules
}

// rowsOf counts the ships of every length up to the longest.
func rowsOf(fleet []battleship.ShipType) (rows []shipRow, straight bool) {
	names := []string{"minesweeper", "frigate", "cruiser", "carrier"}
	straight = true
	for _, t := range fleet {
		for len(rows) < t.Shape().Length {
			name := names[min(len(rows), len(names)-1)]
			rows = append(rows, shipRow{Length: len(rows) + 1, Name: name, Plural: name + "s"})
		}
		rows[t.Shape().Length-1].Count++
		straight = straight && t.Shape().Beam == 1
	}
	return rows, straight
}

// WithSetup returns the GameOptions for a setup.
func WithSetup(setup battleship.Setup) Message {
	rows, _ := rowsOf(setup.Fleet)
	types := make([]string, len(setup.Fleet))
	for i, t := range setup.Fleet {
		types[i] = battleship.Ship{Type: t}.Notation()
	}
	return Message{
		Kind: GameOptions,
		options: options{
			Adjacent: new(!setup.Rules.Apart), Several: &several{len(rows), fmt.Sprint(len(setup.Fleet) > len(rows))},
			Width: setup.Size, Height: setup.Size, Ships: slices.DeleteFunc(rows, func(row shipRow) bool { return row.Count == 0 }),
		},
		Extension: Extension{Fleet: strings.Join(types, " "), ShotAgain: setup.Rules.ShotAgain, Salvo: setup.Rules.Salvo},
	}
}

// Setup is the inverse of [WithSetup], with or without the extension. It is false for a game that can't be played.
func (m Message) Setup(extended bool) (setup battleship.Setup, ok bool) {
	setup = battleship.Setup{Size: m.Width, Rules: battleship.Rules{Apart: m.Adjacent != nil && !*m.Adjacent}}
	if extended {
		setup.Rules.ShotAgain, setup.Rules.Salvo = m.Extension.ShotAgain, m.Extension.Salvo
		ships, _ := ParseLayout(m.Extension.Fleet)
		for _, ship := range ships {
			setup.Fleet = append(setup.Fleet, ship.Type)
		}
	} else if m.Width == plainSize {
		setup.Fleet = m.plainFleet()
	}
	return setup, m.Width == m.Height && setup.Check() == nil
}

func (m Message) plainFleet() []battleship.ShipType {
	var shapes []battleship.Shape
	for _, row := range m.Ships {
		if row.Count < 0 || row.Count > battleship.MaxFleet-len(shapes) || row.Length < 1 {
			return nil
		}
		shapes = append(shapes, slices.Repeat([]battleship.Shape{battleship.ShapeOf(row.Length, 1)}, row.Count)...)
	}
	slices.SortFunc(shapes, func(a, b battleship.Shape) int { return b.Length - a.Length })
	return battleship.FleetOf(shapes...)
}

// Layout returns ships as the extension writes them: "C:A1-E1 D:C3-C4".
func Layout(ships []battleship.Ship) string {
	words := make([]string, len(ships))
	for i, ship := range ships {
		words[i] = ship.Notation()
	}
	return strings.Join(words, " ")
}

// ParseLayout is the inverse of [Layout].
func ParseLayout(text string) (ships []battleship.Ship, ok bool) {
	for word := range strings.FieldsSeq(text) {
		ship, ok := battleship.ParseShip(word)
		if !ok {
			return nil, false
		}
		ships = append(ships, ship)
	}
	return ships, true
}
