package rows

import (
	"encoding/csv"
	"errors"
	"math"
	"slices"
	"strings"

	"gridwork/core/scenario"
	"gridwork/fileio/source"
	"gridwork/fileio/wcp"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/field"
)

// Target is where a paste lands.
type Target struct {
	Kind   scenario.Kind
	Rows   []scenario.Ref // from the selected row down
	Column int
}

// Pasted is the result of a paste.
type Pasted struct {
	Scenario    scenario.Scenario
	Rows, Added int
}

// Paste takes tab-separated text, all of it or none. Cells fill the table from the target, unless
// a header row names their columns. Rows that come with ids go to the records with those ids,
// wherever they are. Generals and troop types are added for the rows that are left over. Columns
// that are picked or derived are passed over.
func Paste(x *field.Index, text string, to Target) (Pasted, error) {
	lines, err := split(text)
	if err != nil {
		return Pasted{}, err
	}
	fields := field.Of(to.Kind)
	columns, header := headerColumns(lines[0], fields)
	first := 1
	if header {
		lines, first = lines[1:], 2
	} else {
		columns = fields[to.Column:]
	}
	p := paster{draft: field.Draft{Scenario: x.Scenario}, index: x, to: to, columns: columns, added: map[int32]scenario.Ref{}}
	p.alone = len(lines) == 1
	for i, cells := range lines {
		if column, err := p.row(i, cells); err != nil {
			return Pasted{}, errors.New(tr.F("Nothing was pasted. Row %d, column %d holds “%s”: %s", first+i, column+1, cells[column], err))
		}
	}
	return Pasted{Scenario: p.draft.Scenario, Rows: len(lines), Added: len(p.added)}, nil
}

func split(text string) ([][]string, error) {
	if wcp.Recognize(source.Text{Content: text}) {
		return nil, errors.New(tr.T("The clipboard holds part of a map. Click the map to paste it there."))
	}
	r := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\ufeff")))
	r.Comma, r.FieldsPerRecord = '\t', -1
	lines, err := r.ReadAll()
	if err != nil { // some programs quote nothing, so that a quote is only a character
		lines = nil
		for line := range strings.Lines(text) {
			lines = append(lines, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
		}
	}
	lines = slices.DeleteFunc(lines, func(cells []string) bool { return strings.TrimSpace(strings.Join(cells, "")) == "" })
	if len(lines) == 0 {
		return nil, errors.New(tr.T("The clipboard holds no cells."))
	}
	return lines, nil
}

// headerColumns takes a line for a header if it names two fields. Other columns get the zero Field.
func headerColumns(line []string, fields []field.Field) (columns []field.Field, isHeader bool) {
	columns = make([]field.Field, len(line))
	named := 0
	for i, cell := range line {
		if j := slices.IndexFunc(fields, func(f field.Field) bool { return fold(f.Label) == fold(strings.TrimSpace(cell)) }); j >= 0 {
			columns[i] = fields[j]
			named++
		}
	}
	return columns, named >= 2
}

type paster struct {
	draft   field.Draft
	index   *field.Index
	to      Target
	columns []field.Field
	alone   bool // there is only one row
	added   map[int32]scenario.Ref
	lastID  int32
}

// row pastes one row, and returns the column of an error.
func (p *paster) row(i int, cells []string) (int, error) {
	for column := len(p.columns); column < len(cells); column++ {
		if strings.TrimSpace(cells[column]) != "" {
			return column, errors.New(tr.T("That is past the table's last column."))
		}
	}
	cells = cells[:min(len(cells), len(p.columns))]
	key := slices.IndexFunc(p.columns[:len(cells)], func(f field.Field) bool { return f.IsID })
	if p.alone && len(cells) == 1 { // one cell is as if typed, an id too
		key = -1
	}
	ref, err := p.record(i, cells, key)
	if err != nil {
		return max(key, 0), err
	}
	for column, cell := range cells {
		f := p.columns[column]
		if f.Set == nil || column == key || f.Control != field.Text && strings.TrimSpace(cell) == "" {
			continue
		}
		if err := f.Set(&p.draft, ref, unmarked(cell)); err != nil {
			return column, err
		}
	}
	return 0, nil
}

// record returns the record that a row goes to, adding it if need be.
func (p *paster) record(i int, cells []string, key int) (scenario.Ref, error) {
	switch {
	case key < 0 && i < len(p.to.Rows):
		return p.to.Rows[i], nil
	case key < 0 || strings.TrimSpace(cells[key]) == "":
		return p.add(p.freeID())
	}
	id, err := field.ParseNumber(cells[key], math.MinInt32, math.MaxInt32)
	if err != nil {
		return scenario.Ref{}, err
	}
	if ref := p.lookup(int32(id)); ref.Kind != scenario.KindNone {
		return ref, nil
	}
	return p.add(int32(id))
}

func (p *paster) lookup(id int32) scenario.Ref {
	if ref, added := p.added[id]; added {
		return ref
	}
	return p.index.Lookup(p.to.Kind, id)
}

func (p *paster) freeID() int32 {
	if p.lastID == 0 {
		p.lastID = p.index.FreeID(p.to.Kind)
	}
	for p.lookup(p.lastID).Kind != scenario.KindNone {
		p.lastID++
	}
	return p.lastID
}

func (p *paster) add(id int32) (scenario.Ref, error) {
	ref, err := p.draft.Append(p.to.Kind, id)
	p.added[id] = ref
	return ref, err
}
