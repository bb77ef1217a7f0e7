package battleshipfile

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"gridwork/core/battleship"
	"gridwork/fileio/internal/phrase"
)

// Encode writes a match in UTF-8. One that the seven lines hold in full gets no others.
func Encode(w io.Writer, m battleship.Match) error {
	if m.Lineup.Mode == battleship.Network {
		return encodeNetworkGame(w, m)
	}
	game := m.Game()
	lines := []string{fmt.Sprint(game.Size())}
	for _, p := range players {
		board := game.Target(p)
		var types, ships []item
		for _, t := range board.Types() {
			types = append(types, item{t.Letter, t.Width, t.Height})
		}
		for _, ship := range board.Ships() {
			ships = append(ships, item{ship.Type.Letter, ship.X, ship.Y})
		}
		lines = append(lines, ShotsLine(board))
		for _, items := range [][]item{types, ships} {
			line, err := listLine(items)
			if err != nil {
				return err
			}
			lines = append(lines, line)
		}
	}
	_, err := io.WriteString(w, strings.Join(append(lines, extraLines(m)...), "\n")+"\n")
	return err
}

var players = [...]battleship.Player{battleship.First, battleship.Second}

// ShotsLine returns a board's cells row by row: X for one that is shot, and a dot for one that is not.
func ShotsLine(board battleship.Board) string {
	var line []byte
	for cell := range board.Cells() {
		if line = append(line, '.'); board.IsShot(cell) {
			line[len(line)-1] = 'X'
		}
	}
	return string(line)
}

func listLine(items []item) (string, error) {
	texts := make([]string, len(items))
	for i, it := range items {
		if texts[i] = fmt.Sprintf("%c%d%d", it.letter, it.a, it.b); !unicode.IsLetter(it.letter) || max(it.a, it.b) > 9 {
			return "", phrase.F("the format has a letter and two single digits for a ship, not %q, %d and %d", it.letter, it.a, it.b)
		}
	}
	return strings.Join(texts, ","), nil
}

// extraLines returns what the seven lines can't hold.
func extraLines(m battleship.Match) []string {
	var lines []string
	add := func(wanted bool, key string, values ...string) {
		if wanted {
			lines = append(lines, strings.Join(append([]string{commentMark, key}, values...), " "))
		}
	}
	game, lineup := m.Game(), m.Lineup
	rules := wordsFor(game.Rules())
	add(rules != nil, keyRules, rules...)
	add(lineup.Mode == battleship.VersusComputer, keyOpponent, lineup.Level.String())
	add(lineup.Mode == battleship.VersusComputer, keySide, fmt.Sprint(lineup.Side.Number()))
	add(lineup.Mode == battleship.TwoPlayers, keyOpponent, person)
	for _, p := range players {
		add(lineup.Names[p] != "", keyName, fmt.Sprintf("%d %q", p.Number(), lineup.Names[p]))
	}
	add(m.Seed != 0, keySeed, fmt.Sprint(m.Seed))
	add(m.Assisted, keyAssisted)
	add(m.FleetsHidden, keyHidden)
	placer, placing := m.Placer()
	add(placing, keyPlacing, fmt.Sprint(placer.Number()))
	earlier, later := m.Layouts()
	for _, layout := range earlier[max(len(earlier)-mostLayouts, 0):] {
		add(true, keyEarlier, layoutWords(layout)...)
	}
	for _, layout := range later[:min(len(later), mostLayouts)] {
		add(true, keyLater, layoutWords(layout)...)
	}

	log, undone, aimed := game.Log(), m.Undone(), m.Aimed()
	presumed := battleship.PresumedTurn([2]battleship.Board{game.Target(battleship.First), game.Target(battleship.Second)})
	inProgress := len(log)+len(undone)+len(aimed) > 0
	add(inProgress || game.Turn() != presumed, keyTurn, fmt.Sprint(game.Turn().Number()))
	unordered := shotCounts(game.Start())
	add(inProgress && unordered != [2]int{}, keyUnordered, fmt.Sprint(unordered[0], unordered[1]))
	add(len(log) > 0, keyShots, volleyWords(log)...)
	add(len(undone) > 0, keyUndone, volleyWords(undone)...)
	add(len(aimed) > 0, keyAimed, turn{game.Turn(), aimed}.String())
	if lines == nil {
		return nil
	}
	return append([]string{fmt.Sprintf("%s %s %d", commentMark, header, version)}, lines...)
}

func wordsFor(rules battleship.Rules) (words []string) {
	for _, rule := range ruleWords(&rules) {
		if *rule.on {
			words = append(words, rule.word)
		}
	}
	return words
}

func shotCounts(game battleship.Game) (counts [2]int) {
	for _, p := range players {
		counts[p], _ = game.Target(p).Tally()
	}
	return counts
}

func volleyWords(volleys []battleship.Volley) []string {
	texts := make([]string, len(volleys))
	for i, volley := range volleys {
		texts[i] = turn{volley.Player, volley.Cells()}.String()
	}
	return texts
}
