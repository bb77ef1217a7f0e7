// Package campaignfile reads and writes a saved campaign, which docs/formats/campaign.md describes.
package campaignfile

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/fileio/internal/phrase"
	"gridwork/fileio/internal/picture"
	"gridwork/fileio/source"
	"gridwork/fileio/wcp"
)

const (
	formatName = "gridwork-campaign"
	version    = 1
)

// Save is all that a file holds.
type Save struct {
	Game       campaign.Game
	Properties scenario.Properties
	Players    []campaign.Player
	Seed       uint64
	Orders     []campaign.Order
}

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type file struct {
	header
	Players  []campaign.Player `json:"players"`
	Seed     uint64            `json:"seed,string"` // which a reader with only floating point would round
	Position position          `json:"position"`
	Orders   []order           `json:"orders"`
	Scenario []string          `json:"scenario"` // the lines of its data file
	TileSize int               `json:"tileSize"`
	Font     string            `json:"font"`
	FontSize int               `json:"fontSize"`
	Author   string            `json:"author,omitempty"`
	Briefing string            `json:"briefing,omitempty"`
	Sheet    *sheet            `json:"sheet,omitempty"`
}

type sheet struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

var formatMember = regexp.MustCompile(`[{,]\s*"format"\s*:\s*"` + formatName + `"`)

// Recognize reports whether a text is a save, sound or damaged.
func Recognize(text source.Text) bool {
	return strings.Contains(text.Content, formatName) && formatMember.MatchString(text.Content) // the first is much quicker
}

// Encode returns a save's bytes, in UTF-8.
func Encode(s Save) ([]byte, error) {
	if len(s.Players) == 0 {
		return nil, errors.New("the players have not been chosen")
	}
	data, err := wcp.Encode(s.Game.Scenario(), source.Style{})
	if err != nil {
		return nil, err
	}
	p := s.Properties
	f := file{
		header: header{formatName, version}, Players: s.Players, Seed: s.Seed, Position: storedPosition(s.Game.Position()),
		Orders: converted(s.Orders, func(o campaign.Order) order { return order(o) }), Scenario: strings.Split(string(data), "\n"),
		TileSize: p.TileSize, Font: p.Font.String(), FontSize: p.FontSize, Author: p.Author, Briefing: p.Briefing,
	}
	if p.Sheet != nil {
		f.Sheet = &sheet{p.Sheet.Name, p.Sheet.Data}
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", " ")
	err = encoder.Encode(f)
	return out.Bytes(), err
}

// Decode reads a save. The error is a [source.Finding].
func Decode(text source.Text) (Save, error) {
	var head header
	if err := json.Unmarshal([]byte(text.Content), &head); err != nil {
		return Save{}, jsonFinding(text, err)
	}
	if head.Version != version {
		return Save{}, source.Errorf(placeOf(text, "version"), "this campaign is of version %d, and this Gridwork reads version %d", head.Version, version)
	}
	var f file
	if err := json.Unmarshal([]byte(text.Content), &f); err != nil {
		return Save{}, jsonFinding(text, err)
	}
	s, _, err := wcp.Decode(source.Text{Content: strings.Join(f.Scenario, "\n")})
	if err != nil {
		return Save{}, damaged(text, "scenario", err)
	}
	save := Save{Players: f.Players, Seed: f.Seed, Orders: converted(f.Orders, func(o order) campaign.Order { return campaign.Order(o) })}
	save.Game, err = campaign.Restore(s, f.Position.restored())
	if err != nil {
		return Save{}, unrestorable(text, err)
	}
	if len(f.Players) != len(s.Nations) {
		return Save{}, damaged(text, "players", phrase.F("there must be one for each of the %d nations", len(s.Nations)))
	}
	save.Properties, err = f.properties(text)
	return save, err
}

func unrestorable(text source.Text, err error) source.Finding {
	if _, ok := errors.AsType[campaign.Obstacles](err); ok {
		return damaged(text, "scenario", errors.New("it has problems that prevent play"))
	}
	if bad, ok := errors.AsType[campaign.RecordError](err); ok {
		noun := map[scenario.Kind]string{scenario.KindCastle: "castle", scenario.KindDivision: "division", scenario.KindGeneral: "general"}
		err = phrase.F("%s %d: %s", noun[bad.Kind], bad.ID, bad.Cause)
	}
	return damaged(text, "position", err)
}

func (f file) properties(text source.Text) (p scenario.Properties, err error) {
	p = scenario.DefaultProperties()
	p.TileSize, p.FontSize, p.Author, p.Briefing = f.TileSize, f.FontSize, f.Author, f.Briefing
	p.Font, _ = scenario.FontNamed(f.Font)
	if !p.Valid() {
		return p, damaged(text, "tileSize", errors.New("a size is out of range"))
	}
	if f.Sheet != nil {
		p.Sheet, err = picture.Sheet(source.File{Name: f.Sheet.Name, Data: f.Sheet.Data})
	}
	if err != nil {
		return p, damaged(text, "sheet", err)
	}
	return p, nil
}

func damaged(text source.Text, member string, cause error) source.Finding {
	if inner, ok := errors.AsType[source.Finding](cause); ok {
		cause = errors.New(inner.Message)
		if inner.Line > 0 {
			cause = phrase.F("on its line %d: %s", inner.Line, inner.Message)
		}
	}
	return source.Errorf(placeOf(text, member), "%s is damaged: %v", source.Quote(member), cause)
}

func placeOf(text source.Text, member string) source.Position {
	return text.PositionAt(max(strings.Index(text.Content, `"`+member+`"`), 0))
}

func jsonFinding(text source.Text, err error) source.Finding {
	at := func(offset int64) source.Position {
		return text.PositionAt(min(max(int(offset)-1, 0), len(text.Content)))
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return source.Errorf(at(wrong.Offset), "%s has a value of the wrong kind", source.Quote(wrong.Field))
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return source.Errorf(at(syntax.Offset), "the campaign is cut short or damaged here")
	}
	if _, ok := errors.AsType[base64.CorruptInputError](err); ok {
		return damaged(text, "sheet", errors.New("its data is not Base64"))
	}
	if bad, ok := errors.AsType[badOrder](err); ok {
		return source.Errorf(placeOf(text, string(bad)), "%s is not an order", source.Quote(string(bad)))
	}
	return damaged(text, "players", errors.New("one is not person, novice, veteran or strategist")) // the only other text that is parsed
}

// converted maps a list. An empty one becomes nil, as in a game.
func converted[A, B any](list []A, convert func(A) B) (result []B) {
	for _, item := range list {
		result = append(result, convert(item))
	}
	return result
}
