package field

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
)

// The most characters that can be typed. A file may hold more, which are kept but not shown.
const (
	LongestName  = 1000
	LongestProse = 10_000
)

// Shortened cuts a text after so many characters. Its ellipsis puts it past that limit, so that
// an entry which shows it refuses to take the part for the whole.
func Shortened(text string, most int) string {
	for i := range text {
		if most == 0 {
			return text[:i] + "…"
		}
		most--
	}
	return text
}

// Mention returns as much of a record's name as suits a sentence or a menu.
func Mention(s scenario.Scenario, ref scenario.Ref) string { return Shortened(s.Name(ref), 40) }

// ParseName refuses what can't stand on one line of the file.
func ParseName(text string) (string, error) {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return "", errors.New(tr.T("Tabs and line breaks are not allowed here."))
	}
	return within(text, LongestName)
}

// ParseProse keeps line breaks, and makes spaces of other control characters.
func ParseProse(text string) (string, error) {
	return within(strings.TrimSpace(strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return ' '
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))), LongestProse)
}

func within(text string, most int) (string, error) {
	switch {
	case !utf8.ValidString(text):
		return "", errors.New(tr.T("That is not text."))
	case utf8.RuneCountInString(text) > most:
		return "", errors.New(tr.F("Enter at most %d characters.", most))
	}
	return text, nil
}
