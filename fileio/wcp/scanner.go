package wcp

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridwork/core/scenario"
)

// dialect is how slashes and single quotes are read.
type dialect uint8

const (
	// usual has only // comments and double quotes, so that 'Word' and /Word are names.
	usual dialect = iota
	// java is StreamTokenizer's: any slash starts a comment, and single quotes hold a name too.
	java
)

func (d dialect) startsComment(text string) bool {
	return strings.HasPrefix(text, "//") || d == java && strings.HasPrefix(text, "/")
}

// scanner cuts a text into words. Between calls it stands at the start of a word, or at the end.
type scanner struct {
	text string
	dialect
	at    int
	above []string // the comments on their own lines before the next word

	noMoreBlocks bool // there is no */ in the rest of the text
}

func (s *scanner) done() bool { return s.at == len(s.text) }

// word returns what stands next, up to a separator.
func (s *scanner) word() string {
	rest := s.text[s.at:]
	for i, r := range rest {
		if isSeparator(r) || r == '/' && s.startsComment(rest[i:]) {
			return rest[:i]
		}
	}
	return rest
}

func (s *scanner) is(keyword string) bool {
	return !s.done() && s.text[s.at]|0x20 == keyword[0] && strings.EqualFold(s.word(), keyword)
}

// take passes a word of so many bytes. Its owner gets the comments above it and beside it.
func (s *scanner) take(length int, owner *scenario.Comments) {
	if len(s.above) > 0 {
		owner.Above, s.above = append(owner.Above, s.above...), nil
	}
	s.at += length
	s.skip(owner)
}

// skip moves to the next word. A comment on the same line goes to owner, if there is one.
func (s *scanner) skip(owner *scenario.Comments) {
	for !s.done() {
		r, size := rune(s.text[s.at]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(s.text[s.at:])
		}
		switch {
		case r == '\n':
			owner = nil
		case r == '/' && s.startsComment(s.text[s.at:]):
			var comment string
			comment, size = s.comment()
			for i, line := range strings.Split(comment, "\n") {
				if i > 0 {
					owner = nil
				}
				s.keep(strings.Clone(strings.TrimRightFunc(line, isSpace)), owner)
			}
		case !isSeparator(r):
			return
		}
		s.at += size
	}
}

// comment returns the one that stands next, without its marks. A /* that nothing closes ends with its line.
func (s *scanner) comment() (comment string, length int) {
	rest := s.text[s.at:]
	if inside, isBlock := strings.CutPrefix(rest, "/*"); isBlock && !s.noMoreBlocks {
		if comment, _, closed := strings.Cut(inside, "*/"); closed {
			return comment, len("/**/") + len(comment)
		}
		s.noMoreBlocks = true
	}
	line, _, _ := strings.Cut(rest, "\n")
	return strings.TrimPrefix(line[1:], "/"), len(line)
}

func (s *scanner) keep(comment string, owner *scenario.Comments) {
	if owner == nil {
		s.above = append(s.above, comment)
		return
	}
	if owner.Beside != "" { // a record of several lines has only one place beside it
		owner.Above = append(owner.Above, owner.Beside)
	}
	owner.Beside = comment
}

func isSpace(r rune) bool {
	return r <= ' ' || r >= utf8.RuneSelf && (unicode.IsSpace(r) || r == '\uFEFF')
}

func isSeparator(r rune) bool { return r == ',' || isSpace(r) }

// number reads the next word as an integer, without taking it. Length is 0 if it is none. A value
// too large for 32 bits is cut off, but stays too large.
func (s *scanner) number() (value int64, length int) {
	rest, sign, digits, inFraction := s.text[s.at:], int64(1), 0, false
	length = len(rest)
scan:
	for i, r := range rest {
		if r >= '！' && r <= '～' {
			r += '!' - '！'
		}
		switch {
		case r == '0' && inFraction: // as a spreadsheet writes 5.0
		case r >= '0' && r <= '9' && !inFraction:
			value, digits = min(value*10+int64(r-'0'), math.MaxUint32), digits+1
		case isSpace(r) || s.startsComment(rest[i:]):
			length = i
			break scan
		case r == ',' || r == '、':
			_, size := utf8.DecodeRuneInString(rest[i:])
			length = i + size
			break scan
		case i == 0 && (r == '-' || r == '−'):
			sign = -1
		case i == 0 && r == '+':
		case r == '.' && !inFraction:
			inFraction = true
		default:
			return 0, 0
		}
	}
	if digits == 0 {
		return 0, 0
	}
	return sign * value, length
}

// name reads the next word as a name, without taking it. Length is 0 if its quotes are not closed.
func (s *scanner) name() (name string, length int) {
	if rest := s.text[s.at:]; !strings.HasPrefix(rest, `"`) && (s.dialect != java || !strings.HasPrefix(rest, "'")) {
		word := s.word()
		return strings.Clone(word), len(word)
	}
	var out strings.Builder
	quote := s.text[s.at]
	for i := s.at + 1; i < len(s.text) && s.text[i] != '\n'; i++ {
		switch c := s.text[i]; c {
		case quote:
			return out.String(), i + 1 - s.at
		case '\\':
			c, size := unescape(s.text[i+1:], quote)
			out.WriteByte(c)
			i += size
		default:
			out.WriteByte(c)
		}
	}
	return "", 0
}

// unescape reads what follows a backslash. One that starts no escape stands for itself.
func unescape(rest string, quote byte) (c byte, size int) {
	isOctal := func(c byte) bool { return c >= '0' && c <= '7' }
	switch {
	case rest != "" && (rest[0] == quote || rest[0] == '"' || rest[0] == '\\'):
		return rest[0], 1
	case len(rest) >= 3 && rest[0] == '0' && rest[1] <= '3' && isOctal(rest[1]) && isOctal(rest[2]):
		return (rest[1]-'0')*8 + rest[2] - '0', 3 // a control character, as Java reads it
	}
	return '\\', 0
}
