package battleshipfile

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"gridwork/core/battleship"
	"gridwork/fileio/source"
)

// A game over a network has only one fleet, so the seven lines can't hold it. Its file is lines of a key and values.
const (
	networkHeader  = "gridwork-network-battleship"
	networkVersion = 1

	keyHost       = "host"
	keyJoin       = "join"
	keyKey        = "key"
	keySalt       = "salt"
	keyCommitment = "commitment"
	keySize       = "size"
	keyShips      = "ships"
	keyReady      = "ready"
	keyFired      = "fired"
	keyTaken      = "taken"
)

var errMisfit = errors.New("this does not fit the lines above")

func isNetworkGame(text source.Text) bool {
	return strings.HasPrefix(strings.TrimSpace(text.Content), networkHeader)
}

func encodeNetworkGame(w io.Writer, m battleship.Match) error {
	link, game, side := m.Link, m.Game(), m.Lineup.Side
	if link == nil {
		return errors.New("this game over a network can't be resumed")
	}
	var out strings.Builder
	add := func(key string, values ...string) {
		fmt.Fprintln(&out, strings.TrimSpace(key+" "+strings.Join(values, " ")))
	}
	add(networkHeader, fmt.Sprint(networkVersion))
	add(map[bool]string{true: keyHost, false: keyJoin}[link.Hosting], link.Address)
	add(keyKey, link.Key)
	add(keySalt, link.Salt)
	add(keyCommitment, link.Commitment)
	add(keySide, fmt.Sprint(side.Number()))
	for _, p := range players {
		add(keyName, fmt.Sprintf("%d %q", p.Number(), m.Lineup.Names[p]))
	}
	add(keySize, fmt.Sprint(game.Size()))
	add(keyRules, wordsFor(game.Rules())...)
	var ships []string
	for _, ship := range game.Home(side).Ships() {
		ships = append(ships, ship.Notation())
	}
	add(keyShips, ships...)
	if _, placing := m.Placer(); !placing {
		add(keyReady)
	}
	seals := link.Seals
	for _, volley := range game.Log() {
		switch {
		case volley.Player == side:
			add(keyFired, answerWords(volley.Shots)...)
		case len(seals) == 0:
			return errors.New("this game over a network can't be resumed")
		default:
			add(keyTaken, turn{volley.Player, volley.Cells()}.String(), seals[0])
			seals = seals[1:]
		}
	}
	if aimed := m.Aimed(); len(aimed) > 0 {
		add(keyAimed, turn{side, aimed}.String())
	}
	_, err := io.WriteString(w, out.String())
	return err
}

var resultWords = []string{battleship.Miss: "miss", battleship.Hit: "hit"}

// answerWords writes shots as "B7=miss", "B8=hit" and "B9=D:B8-B9".
func answerWords(shots []battleship.Shot) (words []string) {
	for _, shot := range shots {
		answer := shot.Ship.Notation()
		if shot.Result != battleship.Sunk {
			answer = resultWords[shot.Result]
		}
		words = append(words, shot.Cell.String()+"="+answer)
	}
	return words
}

// networkGame is a file as far as it has been read. The line with the ships starts the match, and those after it are played.
type networkGame struct {
	link    battleship.Link
	lineup  battleship.Lineup
	setup   battleship.Setup
	match   battleship.Match
	started bool
}

// decodeNetworkGame refuses a file with any fault, since the other side would refuse what is left of the game.
func decodeNetworkGame(text source.Text) (File, error) {
	g := networkGame{lineup: battleship.Lineup{Mode: battleship.Network}}
	at := source.Position{Line: 1, Column: 1}
	for number, line := range text.Lines() {
		key, values := cutWord(line)
		if key == "" || strings.HasPrefix(key, commentMark) {
			continue
		}
		at.Line = number
		if err := g.read(key, values); err != nil {
			return File{}, source.Errorf(at, "%s: %v", source.Quote(key), err)
		}
	}
	if !g.started || g.link.Address == "" || g.link.Key == "" || g.link.Salt == "" {
		return File{}, source.Errorf(at, "a game over a network needs its address, key, salt and ships")
	}
	g.match.Link = &g.link
	return File{Match: g.match}, nil
}

func (g *networkGame) read(key, values string) (err error) {
	if g.started {
		return g.play(key, values)
	}
	switch key {
	case networkHeader:
		if values != fmt.Sprint(networkVersion) {
			err = expected("version 1", values)
		}
	case keyHost, keyJoin:
		g.link.Hosting, g.link.Address = key == keyHost, values
	case keyKey:
		g.link.Key = values
	case keySalt:
		g.link.Salt = values
	case keyCommitment:
		g.link.Commitment = values
	case keySide:
		g.lineup.Side, err = parsePlayer(values)
	case keyName:
		err = parseName(&g.lineup, values)
	case keySize:
		if g.setup.Size, err = strconv.Atoi(values); err != nil {
			err = expected("a number", values)
		}
	case keyRules:
		g.setup.Rules, err = parseRules(values)
	case keyShips:
		err = g.start(values)
	default:
		err = errMisfit
	}
	return err
}

func (g *networkGame) start(values string) error {
	var ships []battleship.Ship
	for word := range strings.FieldsSeq(values) {
		ship, ok := battleship.ParseShip(word)
		if !ok {
			return expected("a ship such as C:A1-E1", word)
		}
		ships, g.setup.Fleet = append(ships, ship), append(g.setup.Fleet, ship.Type)
	}
	m, err := battleship.NewMatch(g.setup, g.lineup, rand.New(rand.NewPCG(0, 0)))
	if err == nil {
		m, err = m.Arrange(ships)
	}
	if err != nil {
		return errMisfit
	}
	g.match, _ = m.Placing(g.lineup.Side) // forgets the layout that was dealt
	g.started = true
	return nil
}

func (g *networkGame) play(key, values string) error {
	m, ok := g.match, false
	isOwnTurn := m.Game().Turn() == g.lineup.Side
	switch key {
	case keyReady:
		m, ok = m.Ready(), len(m.Game().Log()) == 0
	case keyFired:
		shots, err := parseAnswers(values)
		if err != nil {
			return err
		}
		m, err = m.Hear(shots...)
		ok = err == nil
	case keyTaken:
		cells, seal := cutWord(values)
		turns, err := parseTurns(cells)
		if err != nil {
			return err
		}
		m, ok = play(m, turns)
		ok, g.link.Seals = ok && !isOwnTurn && seal != "", append(g.link.Seals, seal)
	case keyAimed:
		turns, err := parseTurns(values)
		if err != nil {
			return err
		}
		ok = len(turns) == 1 && isOwnTurn
		for i := 0; ok && i < len(turns[0].cells); i++ {
			m, err = m.Aim(turns[0].cells[i])
			ok = err == nil
		}
	}
	if !ok {
		return errMisfit
	}
	g.match = m
	return nil
}

func parseAnswers(values string) (shots []battleship.Shot, err error) {
	for word := range strings.FieldsSeq(values) {
		name, answer, _ := strings.Cut(word, "=")
		cell, isCell := battleship.ParseCell(name)
		wreck, isWreck := battleship.ParseShip(answer)
		shot := battleship.Shot{Cell: cell, Result: battleship.Sunk, Ship: wreck}
		if !isWreck {
			shot.Result = battleship.Result(max(slices.Index(resultWords, answer), 0))
		}
		if !isCell || shot.Result == battleship.Unshot {
			return nil, expected("a shot and its answer, such as B7=miss", word)
		}
		shots = append(shots, shot)
	}
	return shots, nil
}
