package wcp

import (
	"maps"
	"slices"

	"gridwork/core/scenario/problems"
	"gridwork/fileio/source"
)

const notFound = -1

// Locate finds values in a text that [Decode] accepts. It reads the text again, so that
// a plain read need not remember where each of millions of values stood.
func Locate(text source.Text, sites []problems.Site) map[problems.Site]source.Position {
	d := read(text, sites)
	positions := map[int]source.Position{}
	from, at := 0, source.Position{Line: 1, Column: 1}
	for _, offset := range slices.Sorted(maps.Values(d.sought)) {
		if offset == notFound {
			continue
		}
		step := source.Text{Content: text.Content[from:]}.PositionAt(offset - from)
		if step.Line == 1 {
			step.Column += at.Column - 1
		}
		from, at = offset, source.Position{Line: at.Line + step.Line - 1, Column: step.Column}
		positions[offset] = at
	}
	found := make(map[problems.Site]source.Position, len(sites))
	for site, offset := range d.sought {
		found[site] = positions[offset]
	}
	return found
}

// note records the first place of a site that is sought.
func (d *decoder) note(site problems.Site, offset int) {
	if d.sought != nil && d.sought[site] == notFound {
		d.sought[site] = offset
	}
}
