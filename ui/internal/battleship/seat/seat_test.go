package seat_test

import (
	"fmt"
	"strings"
	"testing"

	"gridwork/core/battleship"
	"gridwork/fileio/battleshipfile"
	"gridwork/ui/internal/battleship/seat"
)

// duel gives each side two ships. Player 2's patrol boat is on A1.
const duel = "5\nP11,D21\nP00,D03\nP11,D21\nP44,D00\n// gridwork 1\n"

func table(t *testing.T, extras string) seat.Table {
	t.Helper()
	file, err := battleshipfile.Decode(strings.NewReader(duel + extras))
	if err != nil {
		t.Fatal(err)
	}
	return seat.Local(file.Match)
}

func fireAtA1(t *testing.T, table *seat.Table) {
	t.Helper()
	m, err := table.Match().Aim(battleship.Cell{})
	if err == nil {
		err = table.Play(m)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestEachSeatSeesOnlyWhatItMayKnow(t *testing.T) {
	type sight struct {
		phase      seat.Phase
		own, other int // ships
	}
	look := func(table seat.Table) sight {
		own, other := table.Seas()
		return sight{table.Phase(), len(own.Board.Ships()), len(other.Board.Ships())}
	}
	for extras, want := range map[string][2]sight{
		"// opponent cadet\n":             {{seat.Aiming, 2, 0}, {seat.AwaitingComputer, 2, 1}},
		"// opponent person\n":            {{seat.Aiming, 2, 0}, {seat.HandingOver, 0, 1}},
		"// opponent person\n// hidden\n": {{seat.Aiming, 0, 0}, {seat.Aiming, 0, 1}},
	} {
		table := table(t, extras)
		table.TakeOver()
		before := look(table)
		fireAtA1(t, &table)
		if got := [2]sight{before, look(table)}; got != want {
			t.Errorf("%q: got %v, want %v", extras, got, want)
		}
	}
}

func TestTheWaterRoundAWreckIsClearOnlyIfShipsLieApart(t *testing.T) {
	for rules, want := range map[string]string{"": "[]", "// rules apart\n": "[B1 A2 B2]"} {
		table := table(t, "// opponent cadet\n"+rules)
		fireAtA1(t, &table)
		if got := fmt.Sprint(table.Sea(battleship.Second).Clear); got != want {
			t.Errorf("%q: got %s, want %s", rules, got, want)
		}
	}
}
