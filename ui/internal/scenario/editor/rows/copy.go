package rows

import (
	"encoding/csv"
	"strings"

	"gridwork/core/scenario"
	"gridwork/ui/internal/scenario/editor/field"
)

// Copy returns cells as the tab-separated text that spreadsheets exchange.
func Copy(x *field.Index, refs []scenario.Ref, fields []field.Field, withHeader bool) string {
	var text strings.Builder
	w := csv.NewWriter(&text)
	w.Comma = '\t'
	cells := make([]string, len(fields))
	if withHeader {
		for i, f := range fields {
			cells[i] = f.Label
		}
		_ = w.Write(cells) // a Builder can't fail
	}
	for _, ref := range refs {
		for i, f := range fields {
			cells[i] = f.Get(x, ref)
			if f.Rank == nil && looksLikeFormula(cells[i]) {
				cells[i] = textMark + cells[i]
			}
		}
		_ = w.Write(cells)
	}
	w.Flush()
	return text.String()
}

// textMark is how spreadsheets are told that what follows is text.
const textMark = "'"

// looksLikeFormula also holds after text marks, so that a name which starts with one comes back whole.
func looksLikeFormula(text string) bool {
	for _, first := range strings.TrimLeft(text, textMark+" \t\r") {
		return strings.ContainsRune("=+-@＝＋－＠", first)
	}
	return false
}

func unmarked(cell string) string {
	if looksLikeFormula(cell) {
		return strings.TrimPrefix(cell, textMark)
	}
	return cell
}
