package battleshipfile

import (
	"slices"
	"strings"

	"gridwork/fileio/source"
)

// Recognize reports whether a text is meant as a Battleship game, damaged or not. A Sudoku may have
// headers such as "P01", or x for an empty cell as in "x12", but it has far more digits besides.
func Recognize(text source.Text) bool {
	const sample, fewestClues, longestSize = 1 << 16, 12, 26
	if isNetworkGame(text) {
		return true
	}
	text.Content = text.Content[:min(len(text.Content), sample)]
	all := slices.Concat(slices.DeleteFunc(fieldsOf(text), func(f field) bool { return strings.HasPrefix(f[0].text, "#") })...)
	if len(all) < 2 {
		return false
	}
	hasSize := all[0].shape() == shapeNumber && len(all[0].text) <= longestSize
	if hasSize {
		all = all[1:]
	}
	items, others, looseDigits := 0, 0, 0
	for _, w := range all {
		it, isItem := w.item()
		if isItem {
			items++
		} else if !(field{w}).isShots() {
			others++
		}
		if !isItem || it.letter == 'x' || it.letter == 'X' && !hasSize {
			looseDigits += countDigits(w.plain())
		}
	}
	if looseDigits >= fewestClues && looseDigits >= items {
		return false
	}
	first := all[0].shape()
	return hasSize && (first == shapeShots || first == shapeItem) || items >= 2 && others <= 2*items
}

func countDigits(text string) (n int) {
	for _, r := range text {
		if r >= '0' && r <= '9' {
			n++
		}
	}
	return n
}
