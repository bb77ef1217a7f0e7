package battleshipfile

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"gridwork/fileio/source"
)

const commentMark = "//"

// word is a run of characters between spaces and commas.
type word struct {
	text string
	at   source.Position
}

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || r == ',' || r == ';' || r == '，' || r == '\uFEFF'
}

// words yields the words of a line. A comment mark is a word of its own, even with no space round it.
func words(number int, line string) iter.Seq[word] {
	return func(yield func(word) bool) {
		column := 1
		for line != "" {
			end := 0
			for end < len(line) && !strings.HasPrefix(line[end:], commentMark) {
				r, size := utf8.DecodeRuneInString(line[end:])
				if isSeparator(r) {
					break
				}
				end += size
			}
			if end == 0 && strings.HasPrefix(line, commentMark) {
				end = len(commentMark)
			}
			if end == 0 {
				_, end = utf8.DecodeRuneInString(line)
			} else if !yield(word{text: line[:end], at: source.Position{Line: number, Column: column}}) {
				return
			}
			column, line = column+utf8.RuneCountInString(line[:end]), line[end:]
		}
	}
}

// plain undoes what an editor may have made of a field: full-width forms, and an ellipsis for three dots.
func (w word) plain() string { return strings.ReplaceAll(width.Fold.String(w.text), "…", "...") }

// item is a letter and two digits: a type's width and height, or a ship's x and y.
type item struct {
	letter rune
	a, b   int
}

func (w word) item() (item, bool) {
	const longest = 3 * utf8.UTFMax
	if len(w.text) > longest {
		return item{}, false
	}
	text := w.plain()
	letter, size := utf8.DecodeRuneInString(text)
	digits := text[size:]
	if !unicode.IsLetter(letter) || len(digits) != 2 || !isDigits(digits) {
		return item{}, false
	}
	return item{letter: letter, a: int(digits[0] - '0'), b: int(digits[1] - '0')}, true
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// shape is what a word looks like.
type shape uint8

const (
	shapeOther shape = iota
	shapeNumber
	shapeShots
	shapeItem
)

func (w word) shape() shape {
	if _, ok := w.item(); ok {
		return shapeItem
	}
	switch text := w.plain(); {
	case isDigits(text):
		return shapeNumber
	case strings.Trim(text, ".Xx") == "":
		return shapeShots
	}
	return shapeOther
}

// field is the words of one of the seven lines.
type field []word

// isShots also accepts a damaged shots line, so that its error is about shots.
func (f field) isShots() bool {
	text := f[0].plain()
	return f[0].shape() != shapeItem && (f[0].shape() == shapeShots || text[0] == '.' || strings.Contains(text, ".."))
}

// The most words that are kept of a line, and fields of a file: more can't be valid, and are not looked at.
const (
	mostRecords = 65_535
	mostFields  = 64
)

// fieldsOf splits a text into fields, without its comments and blank lines.
func fieldsOf(text source.Text) []field {
	var fields []field
	var firstLine string
	for number, line := range text.Lines() {
		var f field
		for w := range words(number, line) {
			if w.text == commentMark || len(f) > mostRecords {
				break
			}
			f = append(f, w)
		}
		if f == nil {
			continue
		}
		if fields = append(fields, f); len(fields) == 1 {
			firstLine = line
		} else if len(fields) == mostFields {
			break
		}
	}
	if len(fields) == 1 {
		return runTogether(fields[0][0].at.Line, firstLine)
	}
	return fields
}

// runTogether splits a whole file that stands on one line. A space ends a list, unless it follows
// a comma. If that gives too few lists, those commas were trailing ones.
func runTogether(number int, line string) []field {
	fields, lists := splitLine(number, line, true)
	if lists < listsInFile {
		if retried, lists := splitLine(number, line, false); lists == listsInFile {
			return retried
		}
	}
	return fields
}

const listsInFile = 4

func splitLine(number int, line string, spaceAfterComma bool) (fields []field, lists int) {
	inComment, inList, rest := false, false, line
	for w := range words(number, line) {
		var gap string
		gap, rest, _ = strings.Cut(rest, w.text)
		joined := inList && (strings.TrimFunc(gap, unicode.IsSpace) == gap || spaceAfterComma && strings.TrimSpace(gap) != "")
		switch shape := w.shape(); {
		case len(fields) == mostFields || inList && len(fields[len(fields)-1]) > mostRecords:
			return fields, lists
		case w.text == commentMark:
			inComment, inList = true, false
		case inComment && (lists == listsInFile || shape == shapeOther || shape == shapeNumber):
		case joined && (shape == shapeItem || !(field{w}).isShots()):
			fields[len(fields)-1] = append(fields[len(fields)-1], w)
		default:
			fields, inComment = append(fields, field{w}), false
			if inList = shape != shapeNumber && !(field{w}).isShots(); inList {
				lists++
			}
		}
	}
	return fields, lists
}
