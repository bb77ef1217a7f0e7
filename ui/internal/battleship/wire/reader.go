package wire

import (
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// The limits of a message.
const (
	MaxBytes = 16 << 10
	MaxDepth = 8 // of elements, with the outermost
)

// A message past a limit.
var (
	ErrTooLong = errors.New("a message is too long")
	ErrTooDeep = errors.New("a message is nested too deeply")
)

// Reader cuts a stream into messages.
type Reader struct{ scanner *bufio.Scanner }

// NewReader returns a reader that never holds more than one message of the greatest size.
func NewReader(r io.Reader) Reader {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, MaxBytes)
	scanner.Split(func(data []byte, _ bool) (int, []byte, error) {
		const closing = "</kmessage>"
		at := bytes.Index(data, []byte(closing))
		if at < 0 {
			return 0, nil, nil
		}
		return at + len(closing), data[:at+len(closing)], nil
	})
	return Reader{scanner}
}

// Next returns the next message, which may be [Unreadable]. After an error there is no other.
func (r Reader) Next() (Message, error) {
	if r.scanner.Scan() {
		return decode(r.scanner.Bytes())
	}
	switch err := r.scanner.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return Message{}, ErrTooLong
	case err != nil:
		return Message{}, err
	}
	return Message{}, io.EOF
}

func decode(data []byte) (Message, error) {
	// KNavalBattle may write in its locale's encoding. Map turns such bytes into U+FFFD.
	data = bytes.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, data)
	if isTooDeep(data) {
		return Message{}, ErrTooDeep
	}
	var e envelope
	xmlErr := xml.Unmarshal(data, &e)
	number, numberErr := strconv.Atoi(strings.TrimSpace(e.Type.Number))
	m := Message{Kind: Unreadable}
	if xmlErr == nil && numberErr == nil && number >= 0 && number < len(kindNames) {
		m = e.Message
		m.Kind, m.Nickname, m.Chat = Kind(number), Clean(m.Nickname, MaxName), Clean(m.Chat, MaxChat)
		if e.Extension != nil {
			m.Extension = *e.Extension
		}
	}
	return m, nil
}

func isTooDeep(data []byte) bool {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	for depth := 0; depth <= MaxDepth; {
		token, err := decoder.RawToken()
		if err != nil {
			return false
		}
		switch token.(type) {
		case xml.StartElement:
			depth++
		case xml.EndElement:
			depth--
		}
	}
	return true
}
