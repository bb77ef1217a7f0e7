package tr

import "strings"

// Sense is like [T] for a word that has another meaning elsewhere. The meaning follows in
// brackets, as in "Battleship (the ship)", and only translators see it.
func Sense(englishAndMeaning string) string {
	word, _, _ := strings.Cut(translate(englishAndMeaning), " (")
	return word
}
