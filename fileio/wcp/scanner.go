package wcp

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridwork/core/scenario"
)

// scanner cuts a text into words. Between calls it stands at the start of a word, or at the end.
type scanner struct {
	text  string
	at    int
	above []string // the comments on their own lines before the next word
}

func (s *scanner) done() bool { return s.at == len(s.text) }

// word returns what stands next, up to a separator.
func (s *scanner) word() string {
	rest := s.text[s.at:]
	for i, r := range rest {
		if isSeparator(r) || r == '/' && strings.HasPrefix(rest[i:], "//") {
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
		case r == '/' && strings.HasPrefix(s.text[s.at:], "//"):
			line, _, _ := strings.Cut(s.text[s.at:], "\n")
			s.keep(strings.Clone(strings.TrimRightFunc(line[2:], isSpace)), owner)
			size = len(line)
		case !isSeparator(r):
			return
		}
		s.at += size
	}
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
		case isSpace(r) || strings.HasPrefix(rest[i:], "//"):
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
	if !strings.HasPrefix(s.text[s.at:], `"`) {
		word := s.word()
		return strings.Clone(word), len(word)
	}
	var out strings.Builder
	for i := s.at + 1; i < len(s.text) && s.text[i] != '\n'; i++ {
		switch c := s.text[i]; c {
		case '"':
			return out.String(), i + 1 - s.at
		case '\\':
			c, size := unescape(s.text[i+1:])
			out.WriteByte(c)
			i += size
		default:
			out.WriteByte(c)
		}
	}
	return "", 0
}

// unescape reads what follows a backslash. One that starts no escape stands for itself.
func unescape(rest string) (c byte, size int) {
	isOctal := func(c byte) bool { return c >= '0' && c <= '7' }
	switch {
	case strings.HasPrefix(rest, `"`), strings.HasPrefix(rest, `\`):
		return rest[0], 1
	case len(rest) >= 3 && rest[0] == '0' && rest[1] <= '3' && isOctal(rest[1]) && isOctal(rest[2]):
		return (rest[1]-'0')*8 + rest[2] - '0', 3 // a control character, as Java reads it
	}
	return '\\', 0
}
