package tmx

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gridwork/core/scenario"
	"gridwork/fileio/internal/companion"
	"gridwork/fileio/internal/phrase"
	"gridwork/fileio/internal/picture"
	"gridwork/fileio/internal/records"
	"gridwork/fileio/source"
)

// properties are an element's, by name. Reading one takes it out, so what is left was not kept.
type properties map[string]*element

func propertiesOf(e *element) properties {
	found := make(properties, len(e.properties))
	for _, p := range e.properties {
		found[p.name] = p.element()
	}
	return found
}

func valueOf(property *element) string { return property.get("value") }

func (p properties) take(key string) *element {
	property := p[key]
	delete(p, key)
	return property
}

func (p properties) text(key, absent string) string {
	if property := p.take(key); property != nil {
		return unescape(valueOf(property))
	}
	return absent
}

func (p properties) comments(prefix string) scenario.Comments {
	c := scenario.Comments{Beside: p.text(prefix+besideKey, "")}
	if above := p.take(prefix + aboveKey); above != nil {
		for line := range strings.Lines(valueOf(above)) {
			c.Above = append(c.Above, unescape(strings.TrimPrefix(strings.TrimSuffix(line, "\n"), "//")))
		}
	}
	return c
}

func (d *decoder) leave(p properties) {
	if len(p) > 0 {
		first := slices.MinFunc(slices.Collect(maps.Values(p)), func(a, b *element) int { return cmp.Compare(a.offset, b.offset) })
		d.notice(first, "properties that mean nothing in a scenario are not kept")
	}
}

// number reads a property, if it is there. In someone else's map a word may mean something else,
// so there a value that is no number is only left out.
func (d *decoder) number(p properties, key string) (value int32, ok bool) {
	if p[key] == nil {
		return 0, false
	}
	parsed, err := strconv.ParseInt(strings.TrimSpace(valueOf(p[key])), 10, 32)
	if err == nil {
		p.take(key)
	} else if d.ours {
		d.expected(p[key], phrase.F("a whole number"), source.Quote(valueOf(p[key])))
	}
	return int32(parsed), err == nil
}

// record sets the fields that have properties, and leaves the others as they are.
func (d *decoder) record(p properties, prefix string, record records.Record) {
	for _, field := range record.Fields {
		if field.Name != nil {
			*field.Name = p.text(prefix+field.Key, *field.Name)
		} else if value, ok := d.number(p, prefix+field.Key); ok {
			field.SetInt(value)
		}
	}
	*record.Comments = p.comments(prefix)
}

func ids[ID ~int32](d *decoder, property *element) (list []ID) {
	if property == nil {
		return nil
	}
	for word := range strings.FieldsSeq(strings.ReplaceAll(valueOf(property), ",", " ")) {
		id, err := strconv.ParseInt(word, 10, 32)
		if err != nil {
			d.expected(property, phrase.F("ids with spaces between them"), source.Quote(word))
		}
		if list = append(list, ID(id)); !d.within(property, "id", len(list)) {
			break
		}
	}
	return list
}

func (d *decoder) within(at *element, noun string, count int) bool {
	if count > scenario.MaxRecords {
		d.fail(at, "there are more %ss than the limit of %d", noun, scenario.MaxRecords)
	}
	return d.err == nil
}

func (d *decoder) mapProperties() {
	p := propertiesOf(d.root)
	defer d.leave(p)
	version, ours := d.number(p, versionKey)
	d.Scenario.Title = p.text(titleKey, d.Scenario.Title)
	if d.ours = ours; !ours {
		return
	}
	if d.Newer = version > formatVersion; d.Newer {
		d.notice(d.root, "a newer Gridwork exported this map; what this one doesn't know is not kept")
	}
	d.appletProperties(p)
	s := &d.Scenario
	s.Generals, s.TroopTypes = numbered(d, p, generalPrefix, records.General), numbered(d, p, troopTypePrefix, records.TroopType)
	for _, comments := range framing(&s.Comments) {
		*comments.value = p.comments(comments.key)
	}
	s.Comments.Last = p.comments(lastPrefix).Above
}

func (d *decoder) appletProperties(p properties) {
	encoding := p.text(encodingKey, "")
	d.Properties.Encoding = scenario.Encoding(max(slices.IndexFunc(scenario.Encodings(), func(e scenario.Encoding) bool {
		return strings.EqualFold(e.String(), encoding)
	}), 0))
	d.LineEnd = source.LineEnd(max(slices.Index(lineEndNames, p.text(lineEndKey, "")), 0))
	d.Properties.Font, _ = scenario.FontNamed(p.text(fontKey, ""))
	for _, t := range appletTexts(&d.Properties) {
		*t.value = p.text(t.key, "")
	}
	for _, n := range appletNumbers(&d.Properties) {
		property := p[n.key]
		if value, ok := d.number(p, n.key); ok {
			if *n.value = int(value); !d.Properties.Valid() {
				d.expected(property, phrase.F("a size in its range"), strconv.Itoa(*n.value))
			}
		}
	}
	if property := p.take(sheetKey); property != nil {
		file, err := companion.Read(d.dir, d.name, valueOf(property), companion.Relative)
		if file.Name = p.text(sheetNameKey, file.Name); err == nil {
			d.Properties.Sheet, err = picture.Sheet(file)
		}
		if err != nil {
			d.notice(property, "can't read the tile sheet %s: %s; using the standard one", source.Quote(valueOf(property)), companion.Cause(err))
		}
	}
}

// numbered reads the records whose properties are called prefix, a number, a dot and a field.
func numbered[T any](d *decoder, p properties, prefix string, fields func(*T) records.Record) []T {
	positions := map[string]int{}
	for key := range p {
		if rest, ok := strings.CutPrefix(key, prefix); ok {
			digits, _, hasField := strings.Cut(rest, ".")
			if position, err := strconv.Atoi(digits); err == nil && hasField {
				positions[digits] = position
			}
		}
	}
	if !d.within(d.root, strings.TrimSuffix(prefix, "."), len(positions)) {
		return nil
	}
	list := make([]T, len(positions))
	for i, digits := range slices.SortedFunc(maps.Keys(positions), func(a, b string) int {
		return cmp.Or(cmp.Compare(positions[a], positions[b]), cmp.Compare(a, b))
	}) {
		d.record(p, prefix+digits+".", fields(&list[i]))
	}
	return list
}
