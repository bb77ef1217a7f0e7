package wire

import (
	"fmt"
	"strings"
	"unicode"
)

// The most characters that are kept of a name and of a line of chat.
const (
	MaxName = 24
	MaxChat = 300
)

// Clean returns a text as one line of at most so many characters, with none that controls a terminal or turns the writing round.
func Clean(text string, most int) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, text)
	return strings.TrimSpace(fmt.Sprintf("%.*s", most, strings.Join(strings.Fields(text), " ")))
}

var lookalikes = strings.NewReplacer("<", "‹", ">", "›", "&", "＆")

// WithoutMarkup replaces what would make KNavalBattle's chat box take a text for HTML. Escaping
// would not do, since the box shows the escapes whenever it guesses that a text is plain.
func WithoutMarkup(text string) string { return lookalikes.Replace(text) }
