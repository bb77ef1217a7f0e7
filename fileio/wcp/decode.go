// Package wcp reads and writes the data file of a W.C.P. scenario, as docs/formats/scenario.md describes it.
package wcp

import (
	"slices"
	"strings"

	"gridwork/core/scenario"
	"gridwork/core/scenario/problems"
	"gridwork/fileio/internal/phrase"
	"gridwork/fileio/internal/records"
	"gridwork/fileio/source"
)

// Decode reads a data file, with warnings for what it could not keep. It doesn't look for
// inconsistencies, which package problems does. The error is a [source.Finding].
func Decode(text source.Text) (scenario.Scenario, []source.Finding, error) {
	d := read(text, nil)
	if d.err != nil {
		return scenario.Scenario{}, nil, d.err
	}
	return d.scenario, d.warnings, nil
}

// read tries Java's dialect only on a file that the usual one refuses, so that it changes no name.
// If both fail, the one that got further says why.
func read(text source.Text, sought []problems.Site) *decoder {
	attempt := func(in dialect) *decoder {
		d := &decoder{source: text}
		if sought != nil {
			d.sought = make(map[problems.Site]int, len(sought))
		}
		for _, site := range sought {
			d.sought[site] = notFound
		}
		d.file(in)
		return d
	}
	first := attempt(usual)
	if first.err == nil || !strings.ContainsAny(text.Content, "/'") {
		return first
	}
	if second := attempt(java); second.err == nil || second.failedAt > first.failedAt {
		return second
	}
	return first
}

func (d *decoder) file(in dialect) {
	header := findHeader(d.source.Content, in)
	d.scanner = scanner{text: d.source.Content, dialect: in, at: header.body}
	d.scenario.Title = header.title
	if header.untitled {
		d.warn(0, "line 1 should be the title; a save adds an empty one")
	}
	d.skip(nil)
	if !d.is(fieldKeyword) {
		d.expected(phrase.F("after the title"), phrase.F("%q", fieldKeyword))
		return
	}
	d.terrains()
	d.cells()
	d.sections()
	d.scenario.Comments.Last = d.above
}

func (d *decoder) terrains() {
	comments := &d.scenario.Comments.Field.Start
	d.take(len(d.word()), comments)
	d.subject = subject{title: "field"}
	count := d.count("the number of terrains", 0, scenario.MaxRecords, comments)
	for i := 0; i < count && d.err == nil; i++ {
		var terrain scenario.Terrain
		d.record(scenario.Ref{Kind: scenario.KindTerrain, Index: i}, records.Terrain(&terrain))
		d.scenario.Terrains = append(d.scenario.Terrains, terrain)
	}
}

func (d *decoder) cells() {
	comments := &d.scenario.Comments.Map
	d.subject = subject{title: "map"}
	width := d.count("the width", 1, scenario.MaxSide, comments)
	height := d.count("the height", 1, scenario.MaxSide, comments)

	var draft *scenario.Draft
	row, y := make([]scenario.TerrainID, 0, width), 0
	for y < height && d.err == nil {
		start, missing := d.at, (height-y)*width-len(row)
		count, id := d.run(width*height, missing, comments)
		if count > missing {
			d.warn(start, "the last run has %d cells, but only %d are left; it is cut", count, missing)
			count = missing
		}
		if draft == nil {
			draft = scenario.NewGrid(width, height, id).Draft()
		}
		for range count {
			if row = append(row, id); len(row) == width {
				draft.SetRow(scenario.Point{Y: y}, row)
				row, y = row[:0], y+1
			}
		}
	}
	if d.err != nil {
		return
	}
	d.scenario.Map = draft.Grid()
	if d.is(endKeyword) {
		d.warn(d.at, `the map takes no "end"; a save leaves it out`)
		d.take(len(d.word()), comments)
	}
}

func (d *decoder) run(cells, missing int, comments *scenario.Comments) (count int, id scenario.TerrainID) {
	start := d.at
	value, length := d.number()
	if length == 0 || value < 0 {
		d.expected(phrase.F("map, after %d of its %d cells", cells-missing, cells), phrase.F("the length of a run"))
		return 0, 0
	}
	d.take(length, comments)
	id = scenario.TerrainID(d.integer("the run's terrain id", comments))
	if value > 0 {
		d.note(problems.Site{Field: problems.Cells, Item: int(id)}, start)
	}
	return int(min(value, 1<<31-1)), id
}

// keyword is a word of the format in a message. Unlike a string, it is never translated.
type keyword string

type section struct {
	keyword  string
	kind     scenario.Kind
	comments *scenario.SectionComments
	read     func(scenario.Ref)
}

func (d *decoder) sections() {
	s := &d.scenario
	left := []section{
		{castleKeyword, scenario.KindCastle, &s.Comments.Castles, appender(d, &s.Castles, records.Castle)},
		{generalKeyword, scenario.KindGeneral, &s.Comments.Generals, appender(d, &s.Generals, records.General)},
		{weaponKeyword, scenario.KindTroopType, &s.Comments.TroopTypes, appender(d, &s.TroopTypes, records.TroopType)},
		{nationKeyword, scenario.KindNation, &s.Comments.Nations, d.nation},
	}
	for after := phrase.F("after the map's last cell"); d.err == nil && !d.done(); {
		i := slices.IndexFunc(left, func(s section) bool { return d.is(s.keyword) })
		if i < 0 {
			d.unexpectedSection(after, left)
			return
		}
		d.section(left[i])
		after = phrase.F("after the %s section", keyword(left[i].keyword))
		left = slices.Delete(left, i, i+1)
	}
}

func (d *decoder) unexpectedSection(after *phrase.Phrase, left []section) {
	if isKeyword(d.word()) && !d.is(endKeyword) {
		d.fail(d.at, "there is a second %s section; join it to the first", source.Quote(d.word()))
		return
	}
	choices := phrase.F(endOfFile)
	for _, s := range slices.Backward(left) {
		choices = phrase.F("%q or %s", s.keyword, choices)
	}
	d.expected(after, choices)
}

func appender[T any](d *decoder, list *[]T, fields func(*T) records.Record) func(scenario.Ref) {
	return func(ref scenario.Ref) {
		var record T
		d.record(ref, fields(&record))
		*list = append(*list, record)
	}
}

func (d *decoder) section(s section) {
	d.take(len(d.word()), &s.comments.Start)
	for i := 0; d.err == nil && !d.is(endKeyword); i++ {
		if i == scenario.MaxRecords && !d.done() {
			d.tooMany(s.kind)
			return
		}
		start, unclosed := d.at, d.done() || isKeyword(d.word())
		s.read(scenario.Ref{Kind: s.kind, Index: i})
		if d.err != nil && unclosed { // a keyword may be a name, but this one wasn't
			d.err, d.at = nil, start
			d.expected(phrase.F("%s section", keyword(s.keyword)), phrase.F("another %s or %q", records.Noun(s.kind), endKeyword))
		}
	}
	d.take(len(d.word()), &s.comments.End)
}

func (d *decoder) tooMany(kind scenario.Kind) {
	d.fail(d.at, "there are more %ss than the limit of %d", records.Noun(kind), scenario.MaxRecords)
}

func (d *decoder) nation(ref scenario.Ref) {
	var nation scenario.Nation
	var castles, divisions int
	d.record(ref, records.Nation(&nation, &castles, &divisions))
	nation.Castles = ids[scenario.CastleID](d, castles, problems.CastleList, "a castle's id", &nation.Comments)
	for i := 0; i < divisions && d.err == nil; i++ {
		if d.divisions++; d.divisions > scenario.MaxRecords {
			d.tooMany(scenario.KindDivision)
		}
		var division scenario.Division
		var generals int
		d.record(scenario.Ref{Kind: scenario.KindDivision, Index: i, Nation: ref.Index}, records.Division(&division, &generals))
		division.Generals = ids[scenario.GeneralID](d, generals, problems.GeneralList, "a general's id", &division.Comments)
		nation.Divisions = append(nation.Divisions, division)
	}
	d.scenario.Nations = append(d.scenario.Nations, nation)
}

func ids[ID ~int32](d *decoder, count int, field problems.Field, what string, comments *scenario.Comments) []ID {
	var list []ID
	for i := 0; i < count && d.err == nil; i++ {
		d.note(problems.Site{Ref: d.subject.ref, Field: field, Item: i}, d.at)
		list = append(list, ID(d.integer(what, comments)))
	}
	return list
}
