package wcp

import (
	"fmt"
	"strconv"
	"strings"

	"gridwork/core/scenario"
	"gridwork/fileio/internal/records"
	"gridwork/fileio/source"
)

const runsInALine = 8

// Encode writes a data file. Its error is a [*source.UnencodableError].
func Encode(s scenario.Scenario, style source.Style) ([]byte, error) {
	var e encoder
	e.WriteString(trimTitle(oneLine.Replace(s.Title)) + "\n")
	e.line(fieldKeyword, s.Comments.Field.Start)
	e.line(strconv.Itoa(len(s.Terrains)), scenario.Comments{})
	for _, terrain := range s.Terrains {
		e.record(records.Terrain(&terrain))
	}
	e.line(fmt.Sprintf("%d %d", s.Map.Width(), s.Map.Height()), s.Comments.Map)
	e.runs(s.Map)

	writeSection(&e, castleKeyword, s.Comments.Castles, s.Castles, func(c scenario.Castle) { e.record(records.Castle(&c)) })
	writeSection(&e, generalKeyword, s.Comments.Generals, s.Generals, func(g scenario.General) { e.record(records.General(&g)) })
	writeSection(&e, weaponKeyword, s.Comments.TroopTypes, s.TroopTypes, func(t scenario.TroopType) { e.record(records.TroopType(&t)) })
	writeSection(&e, nationKeyword, s.Comments.Nations, s.Nations, e.nation)
	e.comments(s.Comments.Last)
	return style.Encode(e.String())
}

var oneLine = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ")

type encoder struct{ strings.Builder }

func writeSection[T any](e *encoder, keyword string, comments scenario.SectionComments, list []T, write func(T)) {
	e.line(keyword, comments.Start)
	for _, record := range list {
		write(record)
	}
	e.line(endKeyword, comments.End)
}

func (e *encoder) nation(n scenario.Nation) {
	e.record(records.Nation(&n, new(len(n.Castles)), new(len(n.Divisions))))
	writeIDs(e, n.Castles)
	for _, d := range n.Divisions {
		e.record(records.Division(&d, new(len(d.Generals))))
		writeIDs(e, d.Generals)
	}
}

func writeIDs[ID ~int32](e *encoder, ids []ID) {
	if len(ids) > 0 {
		e.line(records.JoinIDs(ids), scenario.Comments{})
	}
}

func (e *encoder) record(record records.Record) {
	words := make([]string, len(record.Fields))
	for i, field := range record.Fields {
		if field.Name != nil {
			words[i] = quoteIfNeeded(*field.Name)
		} else {
			words[i] = strconv.Itoa(field.Int())
		}
	}
	e.line(strings.Join(words, " "), *record.Comments)
}

func (e *encoder) line(text string, comments scenario.Comments) {
	e.comments(comments.Above)
	if comments.Beside != "" {
		text += " //" + oneLine.Replace(comments.Beside)
	}
	e.WriteString(text + "\n")
}

func (e *encoder) comments(lines []string) {
	for _, comment := range lines {
		e.WriteString("//" + oneLine.Replace(comment) + "\n")
	}
}

func (e *encoder) runs(grid scenario.Grid) {
	var (
		line        []byte
		runs, count int
		current     scenario.TerrainID
	)
	endRun := func(last bool) {
		line = append(strconv.AppendInt(line, int64(count), 10), ' ')
		line = strconv.AppendInt(line, int64(current), 10)
		if runs, count = runs+1, 0; last || runs%runsInALine == 0 {
			e.Write(append(line, '\n'))
			line = line[:0]
		} else {
			line = append(line, "  "...)
		}
	}
	for _, row := range grid.Rows() {
		for _, id := range row {
			if id != current && count > 0 {
				endRun(false)
			}
			current, count = id, count+1
		}
	}
	endRun(true)
}

func quoteIfNeeded(name string) string {
	if isBare(name) {
		return name
	}
	quoted := []byte{'"'}
	for _, c := range []byte(name) {
		switch {
		case c == '"' || c == '\\':
			quoted = append(quoted, '\\', c)
		case c < ' ':
			quoted = fmt.Appendf(quoted, `\%03o`, c)
		default:
			quoted = append(quoted, c)
		}
	}
	return string(quoted) + `"`
}

// isBare reports whether Java's StreamTokenizer would read a name as one word.
func isBare(name string) bool {
	for i, r := range name {
		letter := r|0x20 >= 'a' && r|0x20 <= 'z' || r >= 0xA0 && !isSpace(r)
		follower := r >= '0' && r <= '9' || r == '-' || r == '.'
		if !letter && (i == 0 || !follower) {
			return false
		}
	}
	return name != "" && !isKeyword(name)
}
