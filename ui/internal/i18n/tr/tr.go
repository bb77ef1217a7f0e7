// Package tr is the one way by which a sentence reaches a window. The English text is its own key,
// so always pass a literal. It imports no Fyne, so the console can share sentences with the windows.
package tr

import "fmt"

var (
	translate = func(english string) string { return english }
	inflect   = func(string, int) (string, bool) { return "", false }
)

// Use sets where translations come from. Call it once, before any window opens. Commands
// never do, so what scripts read is the same in every locale.
func Use(catalog func(english string) string) { translate = catalog }

// UsePlurals is like [Use] for the sentences of [N], each of which is known by its English plural.
func UsePlurals(catalog func(many string, count int) (form string, ok bool)) { inflect = catalog }

// T translates a label or a sentence.
func T(english string) string { return translate(english) }

// F translates a whole sentence with [fmt] verbs, and fills it in.
func F(english string, args ...any) string { return fmt.Sprintf(translate(english), args...) }

// N is like [F] for a sentence that depends on a count, which its first verb gets.
func N(count int, one, many string, args ...any) string {
	form, ok := inflect(many, count)
	switch {
	case ok:
	case count == 1:
		form = one
	default:
		form = many
	}
	return fmt.Sprintf(form, append([]any{count}, args...)...)
}
