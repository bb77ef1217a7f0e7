package source

import (
	"fmt"
	"slices"
	"strings"
)

// LineEnd is how a file ends its lines.
type LineEnd uint8

// The line ends that are read and written.
const (
	LF LineEnd = iota
	CRLF
	CR
)

// Style is what a save keeps of how a file was written. The zero Style is UTF-8 with LF.
type Style struct {
	Encoding Encoding
	LineEnd  LineEnd
}

// UnencodableError says which words an encoding can't hold. Nothing is ever written in their place.
type UnencodableError struct {
	Encoding Encoding
	Words    []string
}

func (e *UnencodableError) Error() string {
	return fmt.Sprintf("%s can't be written in %s, but can in UTF-8", e.List(), e.Encoding)
}

// List names the words, or the first dozen of them.
func (e *UnencodableError) List() string {
	const mostNamed = 12
	words := e.Words
	if len(words) > mostNamed {
		words = append(words[:mostNamed:mostNamed], fmt.Sprintf("… (+%d)", len(words)-mostNamed))
	}
	return Printable(strings.Join(words, ", "))
}

// windowsForms maps characters that JIS has to the code points under which x/text knows them.
var windowsForms = strings.NewReplacer("〜", "～", "−", "－", "‖", "∥", "—", "―", "¢", "￠", "£", "￡", "¬", "￢")

// Encode turns text with LF line ends into a file's bytes. Only UTF-16 gets a byte order mark.
// The error is an [*UnencodableError].
func (s Style) Encode(text string) ([]byte, error) {
	switch s.LineEnd {
	case CRLF:
		text = strings.ReplaceAll(text, "\n", "\r\n")
	case CR:
		text = strings.ReplaceAll(text, "\n", "\r")
	case LF:
	}
	if s.Encoding == ShiftJIS || s.Encoding == EUCJP {
		text = windowsForms.Replace(text)
	}
	data, err := s.Encoding.codec().NewEncoder().Bytes([]byte(text))
	if err != nil {
		return nil, &UnencodableError{Encoding: s.Encoding, Words: unencodableWords(text, s.Encoding)}
	}
	return data, nil
}

func unencodableWords(text string, e Encoding) []string {
	var words []string
	encoder := e.codec().NewEncoder()
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r <= ' ' || r == '"' }) {
		if _, err := encoder.String(word); err != nil {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}
