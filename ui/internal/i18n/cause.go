package i18n

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var systemPhrases = func() phrasebook { return nil }

// Cause translates a finished English message from fileio or the system, which know no other language.
// What causes.json doesn't have stays in English, and so does all that is quoted from a file.
func Cause(english string) string { return systemPhrases().translate(english) }

// phrasebook has the phrases with the most fixed text first, as they are the surest matches.
type phrasebook []phrase

// phrase recognises what one format string prints.
type phrase struct {
	english     string
	pattern     *regexp.Regexp // with a group for each verb
	verbs       []verb
	fixed       int // the length of the text round the verbs
	translation string
}

func newPhrasebook(catalog map[string]string) phrasebook {
	var book phrasebook
	for english, translation := range catalog {
		verbs := verbsOf(english)
		pattern := rewrite(english, regexp.QuoteMeta, verb.pattern)
		fixed := rewrite(english, strings.Clone, func(verb) string { return "" })
		book = append(book, phrase{english, regexp.MustCompile("^" + pattern + "$"), verbs, len(fixed), translation})
	}
	slices.SortFunc(book, func(a, b phrase) int { return cmp.Or(b.fixed-a.fixed, cmp.Compare(a.english, b.english)) })
	return book
}

var quotation = regexp.MustCompile(`^"[^"]*"$`)

func (book phrasebook) translate(english string) string {
	if quotation.MatchString(english) {
		return english
	}
	for _, p := range book {
		match := p.pattern.FindStringSubmatch(english)
		if match == nil {
			continue
		}
		arguments := map[int]string{}
		for i, v := range p.verbs {
			arguments[v.argument] = book.translate(match[i+1])
		}
		return rewrite(p.translation, strings.Clone, func(v verb) string { return arguments[v.argument] })
	}
	return english
}

// verb is a place in a format string where fmt prints an argument.
type verb struct {
	start, end int
	argument   int    // from 1
	style      string // "d", or ".1f"
}

var verbSyntax = regexp.MustCompile(`%([-+0 #]*\d*(?:\.\d+)?)(?:\[(\d+)\])?([a-zA-Z%])`)

func verbsOf(format string) (verbs []verb) {
	argument := 0
	for _, at := range verbSyntax.FindAllStringSubmatchIndex(format, -1) {
		style := format[at[2]:at[3]] + format[at[6]:at[7]]
		if style == "%" {
			continue
		}
		if argument++; at[4] >= 0 {
			argument, _ = strconv.Atoi(format[at[4]:at[5]]) // they are digits
		}
		verbs = append(verbs, verb{at[0], at[1], argument, style})
	}
	return verbs
}

func (v verb) pattern() string {
	switch v.style {
	case "d":
		return `(-?\d+)`
	case "q":
		return `("[^"]*"|'[^']*')`
	}
	return `((?:"[^"]*"|.)+?)` // ends inside quotes only if nothing else fits
}

func rewrite(format string, ofText func(string) string, ofVerb func(verb) string) string {
	var out strings.Builder
	done := 0
	for _, v := range verbsOf(format) {
		out.WriteString(ofText(format[done:v.start]) + ofVerb(v))
		done = v.end
	}
	return out.String() + ofText(format[done:])
}
