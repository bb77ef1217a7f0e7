package battleshipfile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gridwork/core/battleship"
	"gridwork/fileio/internal/phrase"
	"gridwork/fileio/source"
)

// The extra lines follow "// gridwork 1". Each is "// key values".
const (
	header  = "gridwork"
	version = 1

	keyRules     = "rules"
	keyOpponent  = "opponent"
	keySide      = "side"
	keyName      = "name"
	keySeed      = "seed"
	keyAssisted  = "assisted"
	keyHidden    = "hidden"
	keyPlacing   = "placing"
	keyEarlier   = "earlier"
	keyLater     = "later"
	keyTurn      = "turn"
	keyUnordered = "unordered"
	keyShots     = "shots"
	keyUndone    = "undone"
	keyAimed     = "aimed"

	person = "person"
)

type ruleWord struct {
	word string
	on   *bool
}

func ruleWords(rules *battleship.Rules) []ruleWord {
	return []ruleWord{{"apart", &rules.Apart}, {"again", &rules.ShotAgain}, {"salvo", &rules.Salvo}}
}

// turn is a player's shots, written as "1:B7" or "2:A1+C3+E5".
type turn struct {
	player battleship.Player
	cells  []battleship.Cell
}

func (t turn) String() string {
	names := make([]string, len(t.cells))
	for i, cell := range t.cells {
		names[i] = cell.String()
	}
	return fmt.Sprintf("%d:%s", t.player.Number(), strings.Join(names, "+"))
}

// extras is the extra lines as they were written, before they are checked against the seven.
type extras struct {
	at map[string]source.Position // of each key's line

	rules                battleship.Rules
	lineup               battleship.Lineup
	seed                 uint64
	placer, turn         battleship.Player
	unordered            [2]int
	shots, undone, aimed []turn
	earlier, later       [][]berth
}

func (e *extras) has(key string) bool { return e.at[key] != source.Position{} }

// withExtras adds a text's extra lines to the game of its seven, as far as they are sound and fit.
func withExtras(text source.Text, plain battleship.Game) File {
	const mostWarnings = 20
	file := File{Match: battleship.MatchOf(plain)}
	e := extras{at: make(map[string]source.Position)}
	for number, line := range text.Lines() {
		before, comment, _ := strings.Cut(line, commentMark)
		key, values := cutWord(comment)
		if key = strings.ToLower(key); key == "" || strings.TrimSpace(before) != "" {
			continue
		}
		at := source.Position{Line: number, Column: len([]rune(before)) + 1}
		if written, err := strconv.Atoi(values); key == header && err == nil {
			if e.at[header] = at; written > version {
				file.Newer = true
				file.Warnings = []source.Finding{source.Warningf(at,
					"the lines from here on are in format %d, from a newer Gridwork; only the two boards are read", written)}
				return file
			}
		} else if e.has(header) && len(file.Warnings) < mostWarnings {
			if err := e.read(key, values, at); err != nil {
				file.Warnings = append(file.Warnings, source.Warningf(at, "%s: %v; the line is ignored", key, err))
			}
		}
	}
	if e.has(header) {
		e.apply(&file)
	}
	return file
}

func cutWord(text string) (first, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}

// read takes in one line. One with another key is someone's comment.
func (e *extras) read(key, values string, at source.Position) (err error) {
	if key != keyName {
		values, _, _ = strings.Cut(values, commentMark)
		values = strings.ToLower(strings.TrimSpace(values))
	}
	read := *e
	switch key {
	case keyRules:
		read.rules, err = parseRules(values)
	case keyOpponent:
		err = parseOpponent(&read.lineup, values)
	case keySide:
		read.lineup.Side, err = parsePlayer(values)
	case keyName:
		err = parseName(&read.lineup, values)
	case keySeed:
		if read.seed, err = strconv.ParseUint(values, 10, 64); err != nil {
			err = expected("a number", values)
		}
	case keyAssisted, keyHidden:
	case keyPlacing:
		read.placer, err = parsePlayer(values)
	case keyEarlier:
		read.earlier, err = appendLayout(e.earlier, values)
	case keyLater:
		read.later, err = appendLayout(e.later, values)
	case keyTurn:
		read.turn, err = parsePlayer(values)
	case keyUnordered:
		if _, err = fmt.Sscan(values, &read.unordered[0], &read.unordered[1]); err != nil {
			err = expected("two numbers", values)
		}
	case keyShots:
		read.shots, err = parseTurns(values)
	case keyUndone:
		read.undone, err = parseTurns(values)
	case keyAimed:
		read.aimed, err = parseTurns(values)
	default:
		return nil
	}
	if err == nil {
		*e, e.at[key] = read, at
	}
	return err
}

func expected(what, found string) error {
	return phrase.F("expected %s, found %s", what, source.Quote(found))
}

func parseRules(values string) (rules battleship.Rules, err error) {
	known := ruleWords(&rules)
	for value := range strings.FieldsFuncSeq(values, isSeparator) {
		i := slices.IndexFunc(known, func(r ruleWord) bool { return r.word == value })
		if i < 0 {
			return rules, expected("apart, again or salvo", value)
		}
		*known[i].on = true
	}
	return rules, nil
}

func parseOpponent(lineup *battleship.Lineup, value string) error {
	if lineup.Mode = battleship.VersusComputer; value == person {
		lineup.Mode, lineup.Level = battleship.TwoPlayers, 0
	} else if lineup.Level.UnmarshalText([]byte(value)) != nil {
		return expected("cadet, captain, admiral or person", value)
	}
	return nil
}

func parsePlayer(value string) (battleship.Player, error) {
	if value != "1" && value != "2" {
		return 0, expected("1 or 2", value)
	}
	return battleship.Player(value[0] - '1'), nil
}

func parseName(lineup *battleship.Lineup, values string) error {
	number, rest := cutWord(values)
	player, err := parsePlayer(number)
	if err != nil {
		return err
	}
	quoted, err := strconv.QuotedPrefix(rest)
	if err != nil {
		return expected("a name in quotes", rest)
	}
	lineup.Names[player], err = strconv.Unquote(quoted)
	return err
}

func parseTurns(values string) (turns []turn, err error) {
	const mostShots = 2 * battleship.MaxSize * battleship.MaxSize
	shots := 0
	for value := range strings.FieldsSeq(values) {
		number, names, _ := strings.Cut(value, ":")
		var t turn
		t.player, err = parsePlayer(number)
		for name := range strings.SplitSeq(names, "+") {
			cell, ok := battleship.ParseCell(name)
			if !ok || err != nil {
				return nil, expected("a player and a cell, such as 1:B7", value)
			}
			if shots++; shots > mostShots {
				return nil, errors.New("more shots than two boards have cells")
			}
			t.cells = append(t.cells, cell)
		}
		turns = append(turns, t)
	}
	return turns, nil
}
