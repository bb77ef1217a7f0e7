// Package source is what the file formats share: text encodings, limits, positions and findings.
package source

import (
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"gridwork/fileio/internal/phrase"
)

// Position is a place in a text. Lines and columns count from 1, and columns count characters.
// The zero Position stands for the whole file.
type Position struct{ Line, Column int }

// Severity says what a [Finding] means for the file.
type Severity uint8

// The severities, from the worst.
const (
	Error   Severity = iota // the file can't be read
	Problem                 // it is read whole, but is inconsistent
	Warning                 // it is valid, but its author may want to know
)

// String returns the word that messages use. A problem fails a check as an error does.
func (s Severity) String() string {
	if s == Warning {
		return "warning"
	}
	return "error"
}

// Finding is something wrong at a place in a file. One that stops the read is returned as the error.
type Finding struct {
	File string // a format leaves this empty, unless it means a file other than the one it was given
	Position
	Severity Severity
	Message  string
	Excerpt  string // the line, or the part of a long one around the column

	// Phrase is Message as its format and arguments. It is nil until [KeepPhrases] is called.
	Phrase Phrase `json:"-"`
}

// Phrase is a message that can be worded in another language.
type Phrase interface {
	// Translate words it by a catalog, which returns a text that it lacks unchanged.
	Translate(catalog func(english string) string) string
}

var keepPhrases atomic.Bool

// KeepPhrases gives each later finding its Phrase, for a program that translates them. In any
// other, findings that read the same are equal, however they were made.
func KeepPhrases() { keepPhrases.Store(true) }

func newFinding(at Position, severity Severity, message string, p *phrase.Phrase) Finding {
	finding := Finding{Position: at, Severity: severity, Message: message}
	if keepPhrases.Load() {
		finding.Phrase = p
	}
	return finding
}

// Errorf returns a finding that stops the read.
func Errorf(at Position, format string, args ...any) Finding {
	return newFinding(at, Error, fmt.Sprintf(format, args...), phrase.F(format, args...))
}

// Problemf returns a finding about an inconsistency that the read keeps.
func Problemf(at Position, format string, args ...any) Finding {
	return newFinding(at, Problem, fmt.Sprintf(format, args...), phrase.F(format, args...))
}

// Warningf returns a finding that fails no check.
func Warningf(at Position, format string, args ...any) Finding {
	return newFinding(at, Warning, fmt.Sprintf(format, args...), phrase.F(format, args...))
}

// Expected returns the usual error: in which record, what should have stood there, and what did.
// Pass text from the file through [Quote].
func Expected(at Position, record, expected, found string) Finding {
	return Errorf(at, phrase.Expected, record, expected, found)
}

// Error returns "file:line:column: error: message", safe to print on a terminal.
func (f Finding) Error() string {
	place := f.File
	if f.Line > 0 {
		place = strings.TrimPrefix(fmt.Sprintf("%s:%d:%d", f.File, f.Line, max(f.Column, 1)), ":")
	}
	return Printable(strings.TrimPrefix(fmt.Sprintf("%s: %s: %s", place, f.Severity, f.Message), ": "))
}

// Quote puts text from a file in quotes for a message, and shortens it if it is long.
func Quote(text string) string {
	const longest = 40
	if utf8.RuneCountInString(text) > longest {
		text = fmt.Sprintf("%.*s…", longest, text)
	}
	return `"` + Printable(text) + `"`
}

// Printable escapes the characters that could command a terminal or reorder its text.
func Printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
