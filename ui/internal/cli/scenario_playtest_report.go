package cli

import (
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"

	"gridwork/core/campaign"
	"gridwork/fileio/source"
	"gridwork/ui/internal/scenario/playtest"
)

const reportedBattlefields = 5

// printPlaytest puts names last in a row, since a terminal may draw their letters at any width.
func printPlaytest(w io.Writer, r *playtest.Report, seed uint64) error {
	s, games := r.Opening.Scenario(), int64(len(r.Games))
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	line := func(format string, args ...any) {
		for i, arg := range args {
			if text, isText := arg.(string); isText {
				args[i] = source.Printable(text)
			}
		}
		fmt.Fprintf(out, format+"\n", args...)
	}
	noun := "games"
	if games == 1 {
		noun = "game"
	}
	line("%s: %d %s, seed %d", s.Title, games, noun, int64(seed))
	line("%s", strings.Join(r.Verdict(), " "))

	line("\nWins\t95%% interval\tFalls first\tLevel\tNation")
	for _, nation := range r.Sides {
		low, high := r.Wins(nation).Interval()
		line("%3.0f%%\t%.0f to %.0f%%\t%3.0f%%\t%v\t%s", r.Wins(nation).Percent(), low, high, r.FellFirst(nation).Percent(), r.Levels[nation], r.Name(nation))
	}
	line("\nMedian turns:\t%d, and four in five games take %d to %d", r.Turns(50), r.Turns(10), r.Turns(90))
	line("At the limit of %d:\t%d, of which %d drawn", r.Opening.TurnLimit(), r.AtLimit().Count, r.Wins(campaign.NoNation).Count)
	line("The first mover wins:\t%.0f%%", r.FirstMoverWins().Percent())

	line("\nDealt\tLost\tRaised\tCastles taken\tTroop type, in an average game")
	for id, t := range r.Troops {
		line("%d\t%d\t%.1f\t%.1f\t%s", t.Dealt/games, t.Lost/games, float64(t.Raised)/float64(games), float64(t.Castles)/float64(games), s.TroopTypes[id].Name)
	}
	if fields := r.Battlefields(reportedBattlefields); len(fields) > 0 {
		line("\nLosses\tBattlefield")
		for _, field := range fields {
			line("%3.0f%%\t%s", field.Fallen.Percent(), r.Place(field.At))
		}
	}
	if len(s.Castles) > 0 {
		line("\nWho held each castle, by share of the turns")
	}
	for id, castle := range s.Castles {
		line("%s: %s", castle.Name, holdersOf(r, campaign.CastleID(id)))
	}
	line("\n%s", playtest.Caveat())
	return out.Flush()
}

func holdersOf(r *playtest.Report, castle campaign.CastleID) string {
	const most = 3
	var parts []string
	for _, holder := range r.Holders(castle) {
		if share := r.Held(castle, holder).Percent(); share >= 1 && len(parts) < most {
			parts = append(parts, fmt.Sprintf("%s %.0f%%", r.Name(holder), share))
		}
	}
	return strings.Join(parts, ", ")
}

type playtestJSON struct {
	Games          int                  `json:"games"`
	AtLimit        int64                `json:"atLimit"`
	MedianTurns    int                  `json:"medianTurns"`
	Nations        []playtestNationJSON `json:"nations"`
	Seed           int64                `json:"seed"`
	TurnLimit      int                  `json:"turnLimit"`
	Draws          int64                `json:"draws"`
	FirstMoverWins int64                `json:"firstMoverWins"`
	TroopTypes     []playtestTroopsJSON `json:"troopTypes"`
	Battlefields   []battlefieldJSON    `json:"battlefields"`
	Castles        []playtestCastleJSON `json:"castles"`
}

type playtestNationJSON struct {
	Name      string          `json:"name"`
	Wins      int64           `json:"wins"`
	Interval  [2]float64      `json:"interval"`
	FellFirst int64           `json:"fellFirst"`
	Level     campaign.Player `json:"level"`
}

type playtestTroopsJSON struct {
	Name    string `json:"name"`
	Raised  int64  `json:"raised"`
	Dealt   int64  `json:"dealt"`
	Lost    int64  `json:"lost"`
	Castles int64  `json:"castlesTaken"`
}

type battlefieldJSON struct {
	X      int   `json:"x"`
	Y      int   `json:"y"`
	Losses int64 `json:"losses"`
}

type playtestCastleJSON struct {
	Name string  `json:"name"`
	Held []int64 `json:"turnsHeld"`
	Free int64   `json:"turnsFree"`
}

func playtestAsJSON(r *playtest.Report, seed uint64) playtestJSON {
	s := r.Opening.Scenario()
	out := playtestJSON{
		Games: len(r.Games), AtLimit: r.AtLimit().Count, MedianTurns: r.Turns(50), Seed: int64(seed), TurnLimit: r.Opening.TurnLimit(),
		Draws: r.Wins(campaign.NoNation).Count, FirstMoverWins: r.FirstMoverWins().Count,
		TroopTypes: []playtestTroopsJSON{}, Castles: []playtestCastleJSON{},
		Battlefields: jsonList(r.Battlefields(reportedBattlefields), func(f playtest.Battlefield) battlefieldJSON {
			return battlefieldJSON{f.At.X, f.At.Y, f.Fallen.Count}
		}),
	}
	for nation := range campaign.NationID(len(s.Nations)) {
		low, high := r.Wins(nation).Interval()
		interval := [2]float64{math.Round(10*low) / 10, math.Round(10*high) / 10}
		out.Nations = append(out.Nations, playtestNationJSON{r.Name(nation), r.Wins(nation).Count, interval, r.FellFirst(nation).Count, r.Levels[nation]})
	}
	for id, t := range r.Troops {
		out.TroopTypes = append(out.TroopTypes, playtestTroopsJSON{s.TroopTypes[id].Name, t.Raised, t.Dealt, t.Lost, t.Castles})
	}
	for castle := range r.Opening.Castles() {
		c := playtestCastleJSON{Name: s.Castles[castle.ID].Name, Free: r.Held(castle.ID, campaign.NoNation).Count}
		for nation := range campaign.NationID(len(s.Nations)) {
			c.Held = append(c.Held, r.Held(castle.ID, nation).Count)
		}
		out.Castles = append(out.Castles, c)
	}
	return out
}
