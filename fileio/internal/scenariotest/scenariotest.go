// Package scenariotest makes and compares scenarios for the tests of their formats.
package scenariotest

import (
	"math"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"gridwork/core/scenario"
	"gridwork/fileio/internal/records"
)

// Diff describes how two scenarios differ, or is "" if they don't.
func Diff(want, got scenario.Scenario) string { return cmp.Diff(want, got, cmpopts.EquateEmpty()) }

var (
	awkward = []string{
		"", " ", "end", "END", "field", "castle", `"`, `\`, `\n`, "//", "<", ">", "&", "&amp;", "'", ",", "，", "1", "-", "%",
		"1軍", "表", "樊噲", "　", "\u00a0", "a", "\t", "\x00", "\x1b[31m", "\uffff", "<applet>", "<map>", "]]>",
	}
	text   = rapid.Map(rapid.SliceOfN(rapid.SampledFrom(awkward), 0, 3), func(parts []string) string { return strings.Join(parts, "") })
	line   = rapid.Map(text, func(s string) string { return "a" + s + "z" })
	name   = rapid.OneOf(text, rapid.Just("two\r\nlines"))
	number = rapid.OneOf(rapid.Int32Range(-1, 9), rapid.SampledFrom([]int32{math.MinInt32, math.MaxInt32}), rapid.Int32())
)

// Any makes scenarios with awkward text, extreme numbers and every kind of inconsistency.
func Any() *rapid.Generator[scenario.Scenario] {
	return rapid.Custom(func(t *rapid.T) scenario.Scenario {
		s := scenario.Scenario{
			Title: rapid.OneOf(line, rapid.SampledFrom([]string{"", "field", "field 1", "// x", "end"})).Draw(t, "title"),
			Map:   grid(t), Terrains: list(t, records.Terrain), Castles: list(t, records.Castle),
			Generals: list(t, records.General), TroopTypes: list(t, records.TroopType),
			Nations: list(t, func(n *scenario.Nation) records.Record {
				n.Castles = ids[scenario.CastleID](t)
				n.Divisions = list(t, func(d *scenario.Division) records.Record {
					d.Generals = ids[scenario.GeneralID](t)
					return records.Division(d, new(int))
				})
				return records.Nation(n, new(int), new(int))
			}),
		}
		framing := &s.Comments
		framing.Field.Start, framing.Map, framing.Last = comments(t), comments(t), comments(t).Above
		for _, section := range []*scenario.SectionComments{&framing.Castles, &framing.Generals, &framing.TroopTypes, &framing.Nations} {
			section.Start, section.End = comments(t), comments(t)
		}
		return s
	})
}

func grid(t *rapid.T) scenario.Grid {
	grid := scenario.NewGrid(rapid.IntRange(1, 40).Draw(t, "width"), rapid.IntRange(1, 6).Draw(t, "height"), 1)
	for _, id := range ids[scenario.TerrainID](t) {
		corner := rapid.Custom(func(t *rapid.T) scenario.Point {
			return scenario.Point{X: rapid.IntRange(0, 39).Draw(t, "x"), Y: rapid.IntRange(0, 5).Draw(t, "y")}
		})
		grid = grid.Fill(scenario.Span(corner.Draw(t, "from"), corner.Draw(t, "to")), id)
	}
	return grid
}

func list[T any](t *rapid.T, fields func(*T) records.Record) []T {
	list := make([]T, rapid.IntRange(0, 3).Draw(t, "records"))
	for i := range list {
		record := fields(&list[i])
		*record.Comments = comments(t)
		for _, field := range record.Fields {
			if field.Name != nil {
				*field.Name = name.Draw(t, field.Key)
			} else {
				field.SetInt(number.Draw(t, field.Key))
			}
		}
	}
	return list
}

func ids[ID ~int32](t *rapid.T) []ID {
	return rapid.SliceOfN(rapid.Map(number, func(n int32) ID { return ID(n) }), 0, 3).Draw(t, "ids")
}

func comments(t *rapid.T) scenario.Comments {
	return scenario.Comments{
		Above:  rapid.SliceOfN(rapid.OneOf(line, rapid.Just("")), 0, 2).Draw(t, "above"),
		Beside: rapid.OneOf(rapid.Just(""), line).Draw(t, "beside"),
	}
}
