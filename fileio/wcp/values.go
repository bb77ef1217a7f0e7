package wcp

import (
	"math"
	"strings"

	"gridwork/core/scenario"
	"gridwork/core/scenario/problems"
	"gridwork/fileio/internal/phrase"
	"gridwork/fileio/internal/records"
	"gridwork/fileio/source"
)

const endOfFile = "the end of the file"

// decoder keeps its first error, after which every value reads as zero.
type decoder struct {
	scanner
	source    source.Text
	scenario  scenario.Scenario
	divisions int // in all nations so far
	subject   subject
	warnings  []source.Finding
	err       error
	failedAt  int

	sought map[problems.Site]int // the offset of each site, or notFound
}

// subject is what is being read, for messages.
type subject struct {
	title string
	ref   scenario.Ref
	name  string
}

func (s subject) phrase() *phrase.Phrase {
	switch {
	case s.title != "":
		return phrase.F("%s", s.title)
	case s.name != "":
		return phrase.F("%s %s", records.Noun(s.ref.Kind), source.Quote(s.name))
	}
	return phrase.F("%s %d", records.Noun(s.ref.Kind), s.ref.Index+1)
}

func (d *decoder) record(ref scenario.Ref, record records.Record) {
	d.subject = subject{ref: ref}
	for _, field := range record.Fields {
		if d.err != nil {
			return
		}
		d.note(problems.Site{Ref: ref}, d.at)
		d.note(problems.Site{Ref: ref, Field: field.Site}, d.at)
		switch {
		case field.Name != nil:
			*field.Name = d.readName(record.Comments)
			d.subject.name = *field.Name
		case field.Count != nil:
			*field.Count = d.count(field.Key, 0, scenario.MaxRecords, record.Comments)
		default:
			field.SetInt(d.integer(field.Key, record.Comments))
		}
	}
}

func (d *decoder) readName(owner *scenario.Comments) string {
	name, length := d.name()
	switch {
	case d.done():
		d.expected(d.subject.phrase(), phrase.F("a name"))
	case length == 0:
		d.fail(d.at, "%s: the name's quotes are not closed on its line", d.subject.phrase())
	default:
		d.take(length, owner)
	}
	return name
}

func (d *decoder) integer(what string, owner *scenario.Comments) int32 {
	return int32(d.within(what, math.MinInt32, math.MaxInt32, owner))
}

func (d *decoder) count(what string, least, limit int64, owner *scenario.Comments) int {
	if value, length := d.number(); length > 0 && value > limit {
		d.fail(d.at, "%s: %s is %s, which is past the limit of %d", d.subject.phrase(), what, d.found(), limit)
	}
	return int(d.within(what, least, limit, owner))
}

func (d *decoder) within(what string, least, most int64, owner *scenario.Comments) int64 {
	value, length := d.number()
	switch {
	case d.err != nil:
	case length == 0:
		d.expected(d.subject.phrase(), phrase.F("a whole number for %s", what))
	case value < least || value > most:
		d.expected(d.subject.phrase(), phrase.F("a number from %d to %d for %s", least, most, what))
	default:
		d.take(length, owner)
		return value
	}
	return 0
}

func (d *decoder) found() string {
	if d.done() {
		return endOfFile
	}
	return source.Quote(d.word())
}

func (d *decoder) expected(record, what *phrase.Phrase) {
	d.fail(d.at, phrase.Expected, record, what, d.found())
}

func (d *decoder) fail(offset int, format string, args ...any) {
	if d.err == nil {
		d.err, d.failedAt = source.Errorf(d.position(offset), format, args...), offset
	}
}

func (d *decoder) warn(offset int, format string, args ...any) {
	d.warnings = append(d.warnings, source.Warningf(d.position(offset), format, args...))
}

// position puts the end of the file after its last word, where there is a line to show.
func (d *decoder) position(offset int) source.Position {
	if offset == len(d.text) {
		offset = len(strings.TrimRightFunc(d.text, isSpace))
	}
	return d.source.PositionAt(offset)
}
