package source

import (
	"bufio"
	"bytes"
	"io"
	"iter"
	"strings"
	"unicode/utf8"
)

const (
	byteOrderMark = "\uFEFF"
	dosEndOfFile  = "\x1a"
)

// Text is a decoded file.
type Text struct {
	Content string // valid UTF-8 with LF line ends, and no byte order mark or final 0x1A
	Style   Style
	Rival   Encoding // one that fits the bytes nearly as well as the one that was guessed, or else [Detect]
}

// Read decodes all of r, up to [MaxFileSize]. Errors in the text are of type [Finding].
func Read(r io.Reader, e Encoding) (Text, error) {
	data, err := ReadAll(r)
	if err != nil {
		return Text{}, err
	}
	return Decode(data, e)
}

// Decode turns a file's bytes into text. Its error is a [Finding] at the first invalid byte.
func Decode(data []byte, e Encoding) (Text, error) {
	rival := Detect
	if e == Detect {
		e, rival = guessEncoding(data)
	}
	content, firstInvalid := toUTF8(data, e)
	if firstInvalid >= 0 {
		before := Text{Content: normalize(content[:firstInvalid])}
		return Text{}, Errorf(before.PositionAt(len(before.Content)),
			"found bytes that are not valid %s; the file is damaged or in another encoding", e)
	}
	return Text{Content: normalize(content), Style: Style{Encoding: e, LineEnd: firstLineEnd(content)}, Rival: rival}, nil
}

func toUTF8(data []byte, e Encoding) (content string, firstInvalid int) {
	if e == UTF8 && utf8.Valid(data) {
		return string(data), -1
	}
	decoded, _ := e.codec().NewDecoder().Bytes(data) // decoders replace bad bytes and don't fail
	if e != UTF8 && e.isUnicode() && len(data)%2 == 0 {
		return string(decoded), -1 // here U+FFFD may be what the author wrote
	}
	if e == ShiftJIS { // x/text reads the unassigned byte 0x80, but can't write it again
		return string(decoded), bytes.IndexAny(decoded, "\uFFFD\u0080")
	}
	return string(decoded), bytes.IndexRune(decoded, utf8.RuneError)
}

func normalize(content string) string {
	content = strings.TrimLeft(content, byteOrderMark)
	// An editor that knows nothing of the end mark adds its final newline after it.
	end := len(strings.TrimRight(content, dosEndOfFile+" \t\r\n"))
	if strings.Contains(content[end:], dosEndOfFile) {
		content = content[:end] + strings.ReplaceAll(content[end:], dosEndOfFile, "")
	}
	return strings.ReplaceAll(strings.ReplaceAll(content, "\r\n", "\n"), "\r", "\n")
}

func firstLineEnd(content string) LineEnd {
	switch i := strings.IndexAny(content, "\r\n"); {
	case i < 0 || content[i] == '\n':
		return LF
	case strings.HasPrefix(content[i:], "\r\n"):
		return CRLF
	}
	return CR
}

// Lines yields each line with its number, without its line end.
func (t Text) Lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(t.Content) {
			number++
			if !yield(number, strings.TrimSuffix(line, "\n")) {
				return
			}
		}
	}
}

// PositionAt returns the position of a byte of Content. It takes time in proportion to the offset.
func (t Text) PositionAt(offset int) Position {
	before := t.Content[:offset]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	return Position{Line: strings.Count(before, "\n") + 1, Column: utf8.RuneCountInString(before[lineStart:]) + 1}
}

// Excerpt returns the line of a position, cut to what is near the column if it is long.
func (t Text) Excerpt(at Position) string {
	const reach = 45
	for number, line := range t.Lines() {
		if number != at.Line {
			continue
		}
		var excerpt strings.Builder
		column, first := 0, max(at.Column-reach, 1)
		for _, r := range line {
			switch column++; {
			case column == first-1:
				excerpt.WriteRune('…')
			case column > first+2*reach:
				return Printable(excerpt.String() + "…")
			case column >= first:
				excerpt.WriteString(strings.ReplaceAll(string(r), "\t", " "))
			}
		}
		return Printable(excerpt.String())
	}
	return ""
}

// ScanLines returns a scanner over the decoded lines of a stream of any length. The encoding is
// guessed from the first bytes that arrive, and invalid bytes become U+FFFD.
func ScanLines(r io.Reader, e Encoding) *bufio.Scanner {
	buffered := bufio.NewReaderSize(r, guessSample)
	if e == Detect {
		_, _ = buffered.Peek(2) // fills the buffer; the scanner meets any error again
		head, _ := buffered.Peek(buffered.Buffered())
		e, _ = guessEncoding(head)
	}
	scanner := bufio.NewScanner(e.codec().NewDecoder().Reader(buffered))
	scanner.Buffer(make([]byte, guessSample), MaxFileSize)
	scanner.Split(splitLine)
	return scanner
}

func splitLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	switch {
	case end < 0 && atEOF && len(data) > 0:
		end, advance = len(data), len(data)
	case end < 0, data[end] == '\r' && end+1 == len(data) && !atEOF:
		return 0, nil, nil
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		advance = end + 2
	default:
		advance = end + 1
	}
	return advance, bytes.TrimSuffix(bytes.TrimPrefix(data[:end], []byte(byteOrderMark)), []byte(dosEndOfFile)), nil
}
