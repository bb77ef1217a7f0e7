package battleshipfile

import (
	"errors"
	"strings"

	"gridwork/core/battleship"
)

// mostLayouts is how many steps of placing a save keeps for undo, and how many for redo.
const mostLayouts = 1000

// berth is where a ship lies, written as its first and last cells: "C3-C6".
type berth struct{ first, last battleship.Cell }

func layoutWords(layout []battleship.Ship) []string {
	texts := make([]string, len(layout))
	for i, ship := range layout {
		first, last := ship.Ends()
		texts[i] = first.String() + "-" + last.String()
	}
	return texts
}

func appendLayout(layouts [][]berth, values string) ([][]berth, error) {
	if len(layouts) == mostLayouts {
		return nil, errors.New("more layouts than the limit of 1,000")
	}
	var layout []berth
	for value := range strings.FieldsFuncSeq(values, isSeparator) {
		from, to, _ := strings.Cut(value, "-")
		first, firstOK := battleship.ParseCell(from)
		last, lastOK := battleship.ParseCell(to)
		if !firstOK || !lastOK {
			return nil, expected("a ship's first and last cells, such as C3-C6", value)
		}
		if len(layout) == battleship.MaxFleet {
			return nil, errors.New("more ships than a new game has")
		}
		layout = append(layout, berth{first, last})
	}
	return append(layouts, layout), nil
}

// arrange moves the placer's fleet through some layouts, which checks them against the fleet and the rules.
func arrange(m battleship.Match, layouts [][]berth) (battleship.Match, bool) {
	placer, _ := m.Placer()
	for _, layout := range layouts {
		ships := m.Game().Home(placer).Ships()
		if len(layout) != len(ships) {
			return m, false
		}
		for i, b := range layout {
			t := battleship.ShipType{Letter: ships[i].Type.Letter, Width: b.last.X - b.first.X + 1, Height: b.last.Y - b.first.Y + 1}
			ships[i] = battleship.Ship{Type: t, X: b.first.X, Y: b.first.Y}
		}
		var err error
		if m, err = m.Arrange(ships); err != nil {
			return m, false
		}
	}
	return m, true
}

// withEarlier puts layouts before the present one. It returns the match as it was if they don't fit.
func withEarlier(m battleship.Match, layouts [][]berth) (battleship.Match, bool) {
	if len(layouts) == 0 {
		return m, true
	}
	placer, _ := m.Placer()
	oldest, ok := arrange(m, layouts[:1])
	if !ok {
		return m, false
	}
	oldest, _ = oldest.Placing(placer) // starts the history afresh, for a match that is being placed already
	newest, ok := arrange(oldest, layouts[1:])
	if !ok {
		return m, false
	}
	present, err := newest.Arrange(m.Game().Home(placer).Ships())
	return present, err == nil
}
