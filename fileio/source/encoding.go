package source

import (
	"strings"

	"gridwork/fileio/internal/phrase"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

// Encoding is how a file's bytes stand for characters.
type Encoding uint8

// The encodings that are read and written.
const (
	Detect Encoding = iota // when reading, found from the bytes; when writing, UTF-8
	UTF8
	UTF16LE
	UTF16BE
	ShiftJIS
	EUCJP
	Windows1252
)

var encodings = [...]struct {
	name  string
	codec encoding.Encoding
}{
	Detect:      {"auto", unicode.UTF8},
	UTF8:        {"UTF-8", unicode.UTF8},
	UTF16LE:     {"UTF-16LE", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)},
	UTF16BE:     {"UTF-16BE", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)},
	ShiftJIS:    {"Shift_JIS", japanese.ShiftJIS},
	EUCJP:       {"EUC-JP", japanese.EUCJP},
	Windows1252: {"Windows-1252", charmap.Windows1252},
}

var encodingsByName = map[string]Encoding{
	"auto": Detect, "utf8": UTF8, "utf16": UTF16LE, "utf16le": UTF16LE, "utf16be": UTF16BE,
	"shiftjis": ShiftJIS, "sjis": ShiftJIS, "cp932": ShiftJIS, "windows31j": ShiftJIS, "eucjp": EUCJP,
	"windows1252": Windows1252, "cp1252": Windows1252, "latin1": Windows1252, "iso88591": Windows1252,
}

// String returns the encoding's usual name.
func (e Encoding) String() string { return encodings[e].name }

// MarshalText returns the encoding's usual name.
func (e Encoding) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText accepts an encoding's names in any case, with or without their dashes.
func (e *Encoding) UnmarshalText(name []byte) error {
	found, ok := encodingsByName[strings.NewReplacer("-", "", "_", "").Replace(strings.ToLower(string(name)))]
	if !ok {
		return phrase.F("%s is not one of utf-8, utf-16, shift_jis, euc-jp and windows-1252", Quote(string(name)))
	}
	*e = found
	return nil
}

func (e Encoding) codec() encoding.Encoding { return encodings[e].codec }

func (e Encoding) isUnicode() bool { return e <= UTF16BE }
