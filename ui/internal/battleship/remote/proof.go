package remote

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"slices"

	"gridwork/core/battleship"
)

// isToken reports whether a key, commitment or seal is fit to be kept in a saved game.
var isToken = regexp.MustCompile(`^[0-9A-Za-z]{1,64}$`).MatchString

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}

// commitment binds a side to a layout. With the game and the side in it, it can't be copied from the other side.
func commitment(key string, side battleship.Player, salt, layout string) string {
	return digest(fmt.Sprintf("%s\n%d\n%s\n%s", key, side.Number(), salt, layout))
}

// seal marks a turn as ours, and as fired at that fleet, so that we can believe it if we have forgotten it.
func seal(link battleship.Link, turn int, cells []battleship.Cell) string {
	mac := hmac.New(sha256.New, []byte(link.Salt))
	fmt.Fprintln(mac, link.Commitment, turn, cells)
	return hex.EncodeToString(mac.Sum(nil)[:16])
}

// verify plays a side's game again with the other's layout, and compares every answer, the disputed ones
// last. If all are true it returns the game with both fleets.
func verify(game battleship.Game, side battleship.Player, layout []battleship.Ship, disputed []battleship.Shot) (battleship.Game, Verdict) {
	var types []battleship.ShipType
	for _, ship := range layout {
		types = append(types, ship.Type)
	}
	theirs, err := battleship.NewBoard(game.Size(), types, layout)
	if err != nil || !slices.Equal(theirs.Fleet(), game.Target(side).Fleet()) {
		return game, Verdict{Finding: OtherFleet}
	}
	var targets [2]battleship.Board
	targets[side], targets[side.Other()] = theirs, game.Start().Home(side)
	whole, err := battleship.NewGame(targets, game.Rules(), battleship.First)
	if err != nil {
		return game, Verdict{Finding: OtherFleet}
	}
	log := game.Log()
	if disputed != nil {
		log = append(log, battleship.Volley{Player: side, Shots: disputed})
	}
	for _, volley := range log {
		whole, err = whole.Fire(volley.Cells()...)
		if err != nil { // it can't be, as the answers so far are true
			return game, Verdict{Finding: Impossible}
		}
		for i, truth := range whole.LastVolley(volley.Player).Shots {
			if said := volley.Shots[i]; !agree(said, truth) {
				return game, Verdict{Finding: FalseAnswer, Said: said, Truth: truth}
			}
		}
	}
	return whole, Verdict{Finding: Verified}
}

// agree lets ships of one shape pass for each other.
func agree(said, truth battleship.Shot) bool {
	said.Ship.Type.Letter = truth.Ship.Type.Letter
	return said == truth
}
