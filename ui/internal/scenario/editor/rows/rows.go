// Package rows is a table of records without its widgets: which rows show and in what order, and
// their exchange with a spreadsheet.
package rows

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"gridwork/core/scenario"
	"gridwork/ui/internal/scenario/editor/field"
)

// Query says which records of a kind show, and in what order. The zero values show all, in the file's order.
type Query struct {
	Kind       scenario.Kind
	Search     string        // words that must all be found in the record's text
	Nation     *scenario.Ref // only those of this nation; the zero Ref is "unassigned"
	SortBy     *field.Field
	Descending bool
}

// Run returns the records that the query shows.
func (q Query) Run(x *field.Index) []scenario.Ref {
	words, fields := strings.Fields(fold(q.Search)), field.Of(q.Kind)
	refs := make([]scenario.Ref, 0, x.Count(q.Kind))
	for ref := range x.All(q.Kind) {
		if (q.Nation == nil || x.NationOf(ref) == *q.Nation) && matches(x, ref, fields, words) {
			refs = append(refs, ref)
		}
	}
	if q.SortBy != nil {
		q.sort(x, refs)
	}
	return refs
}

// matches looks for each word in the names that a record shows, and as the whole of its id.
func matches(x *field.Index, ref scenario.Ref, fields []field.Field, words []string) bool {
	for _, word := range words {
		has := func(f field.Field) bool {
			if f.IsID {
				return f.Get(x, ref) == word
			}
			return f.Rank == nil && strings.Contains(fold(f.Get(x, ref)), word)
		}
		if !slices.ContainsFunc(fields, has) {
			return false
		}
	}
	return true
}

// fold makes case and width not count. Most text has no wide or narrow forms, and is spared their table.
func fold(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r == '\u3000' || r >= '\uff00' }) {
		text = width.Fold.String(text)
	}
	return strings.ToLower(text)
}

// sort keeps the file's order among equals, and puts General9 before General10.
func (q Query) sort(x *field.Index, refs []scenario.Ref) {
	type key struct {
		stem           string
		rank, position int
	}
	keys := make([]key, len(refs))
	for i, ref := range refs {
		keys[i].position = i
		if q.SortBy.Rank != nil {
			keys[i].rank = q.SortBy.Rank(x, ref)
			continue
		}
		text := fold(q.SortBy.Get(x, ref))
		keys[i].stem = strings.TrimRight(text, "0123456789")
		for _, digit := range text[len(keys[i].stem):] {
			keys[i].rank = keys[i].rank*10 + int(digit-'0')
		}
	}
	slices.SortFunc(keys, func(a, b key) int {
		order := cmp.Or(strings.Compare(a.stem, b.stem), cmp.Compare(a.rank, b.rank))
		if q.Descending {
			order = -order
		}
		return cmp.Or(order, a.position-b.position)
	})
	unsorted := slices.Clone(refs)
	for i, k := range keys {
		refs[i] = unsorted[k.position]
	}
}
