package wcp

import (
	"slices"
	"strings"

	"gridwork/fileio/source"
)

const (
	fieldKeyword   = "field"
	castleKeyword  = "castle"
	generalKeyword = "general"
	weaponKeyword  = "weapon"
	nationKeyword  = "nation"
	endKeyword     = "end"
)

var keywords = []string{fieldKeyword, castleKeyword, generalKeyword, weaponKeyword, nationKeyword, endKeyword}

func isKeyword(word string) bool {
	return slices.ContainsFunc(keywords, func(keyword string) bool { return strings.EqualFold(word, keyword) })
}

// Recognize reports whether a text starts as a data file does.
func Recognize(text source.Text) bool {
	return findHeader(text.Content, usual).found || findHeader(text.Content, java).found
}

// Resembles reports whether a text has enough of the format's keywords to be a damaged data file.
func Resembles(text source.Text) bool {
	seen := map[string]bool{}
	for _, line := range text.Lines() {
		if word := strings.TrimSpace(line); len(word) <= len(generalKeyword) && isKeyword(word) {
			seen[strings.ToLower(word)] = true
		}
	}
	return seen[fieldKeyword] || len(seen) >= 2
}

type header struct {
	title    string
	body     int // where the words start
	found    bool
	untitled bool // there is no line for the title, not even an empty one
}

// findHeader takes line 1 as the title. Failing that, it allows for blank lines above the title,
// and then for a file with no title.
func findHeader(text string, d dialect) header {
	titledAt := func(start int) header {
		line, _, _ := strings.Cut(text[start:], "\n")
		h := header{title: strings.Clone(trimTitle(line)), body: start + len(line)}
		h.found = startsField(text, h.body, d)
		return h
	}
	first := titledAt(0)
	if first.found {
		return first
	}
	later := titledAt(len(text) - len(strings.TrimLeftFunc(text, isSpace)))
	if !later.found && startsField(text, 0, d) {
		return header{found: true, untitled: true}
	}
	return later
}

func trimTitle(line string) string {
	return strings.TrimFunc(line, func(r rune) bool { return r == ' ' || r == '\t' || r == '\uFEFF' })
}

func startsField(text string, at int, d dialect) bool {
	s := scanner{text: text, dialect: d, at: at}
	s.skip(nil)
	if !s.is(fieldKeyword) {
		return false
	}
	s.at += len(s.word())
	s.skip(nil)
	_, length := s.number()
	return length > 0
}
