package source_test

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"gridwork/fileio/source"
)

func encode(t *testing.T, text string, style source.Style) []byte {
	t.Helper()
	data, err := style.Encode(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEncodingAndLineEndsAreDetected(t *testing.T) {
	unicodes := []source.Encoding{source.UTF8, source.UTF16LE, source.UTF16BE}
	japanese := append([]source.Encoding{source.ShiftJIS, source.EUCJP}, unicodes...)
	western := append([]source.Encoding{source.Windows1252}, unicodes...)
	for text, encodings := range map[string][]source.Encoding{
		"楚漢戦争\nfield\n":              japanese,
		"海 10 99\n":                  japanese,
		"表 ソ 能\n":                    japanese,
		"テスト\nひらがな\n":                japanese,
		"map 1\n山 3\n川 4\n":          japanese,
		"A軍 1\nB軍 2\n草原 3\n":         japanese,
		"1　劉邦　７２\n":                  japanese,
		"ﾃｽﾄ\n":                      {source.ShiftJIS},
		"北A\n":                       {source.EUCJP},
		"Håøya\n":                    western,
		"Ação\n":                     western,
		"10 // størrelse\n":          western,
		"// blåbær går på brettet\n": western,
		"# Énigme déjà résolue\n":    western,
		"// “quoted” – it’s 5 €\n":   western,
		"// Ødelagt skip\n":          western,
		"// größe\n":                 western,
		"// høyde på øya\n":          western,
	} {
		for _, encoding := range encodings {
			for _, end := range []source.LineEnd{source.LF, source.CRLF, source.CR} {
				want := source.Text{Content: text, Style: source.Style{Encoding: encoding, LineEnd: end}}
				if got, err := source.Decode(encode(t, text, want.Style), source.Detect); got.Content != text || got.Style != want.Style || err != nil {
					t.Errorf("got %+v, %v; want %+v", got, err, want)
				}
			}
		}
	}
}

func TestAnyTextComesBackInItsStyle(t *testing.T) {
	letters := map[source.Encoding]string{
		source.UTF8: "æ樊😀", source.UTF16LE: "æ樊😀", source.UTF16BE: "æ樊😀",
		source.ShiftJIS: "表ソ能ｱ　", source.EUCJP: "表ソ能ｱ　", source.Windows1252: "æøå€“",
	}
	rapid.Check(t, func(t *rapid.T) {
		style := source.Style{
			Encoding: rapid.SampledFrom(slices.Sorted(maps.Keys(letters))).Draw(t, "encoding"),
			LineEnd:  rapid.SampledFrom([]source.LineEnd{source.LF, source.CRLF, source.CR}).Draw(t, "line end"),
		}
		content := rapid.StringOf(rapid.RuneFrom([]rune("a1 \t\n\"\\~"+letters[style.Encoding]))).Draw(t, "text") + "\n"
		data, encodeErr := style.Encode(content)
		got, err := source.Decode(data, style.Encoding)
		if got != (source.Text{Content: content, Style: style}) || err != nil || encodeErr != nil {
			t.Fatalf("got %+v, %v, %v", got, encodeErr, err)
		}
	})
}

func TestEveryCharacterThatIsReadCanBeWritten(t *testing.T) {
	for encoding, prefixes := range map[source.Encoding][]string{source.ShiftJIS: {""}, source.EUCJP: {"", "\x8f"}, source.Windows1252: {""}} {
		for _, prefix := range prefixes {
			for pair := 0x8000; pair <= 0xFFFF; pair++ {
				data := append([]byte(prefix), byte(pair>>8), byte(pair))
				text, err := source.Decode(data, encoding)
				if err != nil {
					continue
				}
				if again, _ := source.Decode(encode(t, text.Content, text.Style), encoding); again.Content != text.Content {
					t.Errorf("%s: % x is %q, but came back as %q", encoding, data, text.Content, again.Content)
				}
			}
		}
	}
}

func TestMarksAtEitherEndAreDropped(t *testing.T) {
	for _, data := range []string{"\xef\xbb\xbfab\n", "ab\r\n\x1a", "ab\x1a\r\n", "a\x00b\x00\n\x00", "\x00a\x00b\x00\n"} {
		if got, err := source.Decode([]byte(data), source.Detect); got.Content != "ab\n" || err != nil {
			t.Errorf("%q gave %q, %v", data, got.Content, err)
		}
	}
}

func TestADamagedByteIsReportedAtItsPlace(t *testing.T) {
	for _, encoding := range []source.Encoding{source.UTF8, source.ShiftJIS, source.EUCJP} {
		data := append(encode(t, "楚漢戦争の地図\n草原と森と山\n海 ", source.Style{Encoding: encoding}), 0xFF, ' ')
		_, err := source.Decode(data, source.Detect)
		finding, _ := errors.AsType[source.Finding](err)
		if finding.Position != (source.Position{Line: 3, Column: 3}) || !strings.Contains(finding.Message, encoding.String()) {
			t.Errorf("%s: got %v", encoding, err)
		}
	}
}

func TestAReplacementCharacterThatWasWrittenIsText(t *testing.T) {
	for _, encoding := range []source.Encoding{source.UTF8, source.UTF16LE} {
		if got, err := source.Decode(encode(t, "a\uFFFD", source.Style{Encoding: encoding}), source.Detect); got.Content != "a\uFFFD" {
			t.Errorf("%s: got %q, %v", encoding, got.Content, err)
		}
	}
}

func TestUnencodableWordsAreNamed(t *testing.T) {
	_, err := source.Style{Encoding: source.ShiftJIS}.Encode("1 劉邦\n2 \"樊噲\"\n3 酈食其 樊噲")
	unencodable, ok := errors.AsType[*source.UnencodableError](err)
	if !ok || !slices.Equal(unencodable.Words, []string{"樊噲", "酈食其"}) {
		t.Errorf("got %v", err)
	}
}

func TestJISCharactersAreWrittenInTheirWindowsForms(t *testing.T) {
	got := encode(t, "〜−‖—¢£¬", source.Style{Encoding: source.ShiftJIS})
	if want := []byte("\x81\x60\x81\x7c\x81\x61\x81\x5c\x81\x91\x81\x92\x81\xca"); !bytes.Equal(got, want) {
		t.Errorf("got % x, want % x", got, want)
	}
}

func TestScanLinesReadsAStreamAsDecodeReadsAFile(t *testing.T) {
	for _, encoding := range []source.Encoding{source.UTF8, source.UTF16LE, source.UTF16BE} {
		data := encode(t, "one\r\n\ntwo\rthree\x1a", source.Style{Encoding: encoding})
		var got []string
		for lines := source.ScanLines(iotest.OneByteReader(bytes.NewReader(data)), source.Detect); lines.Scan(); {
			got = append(got, lines.Text())
		}
		if want := []string{"one", "", "two", "three"}; !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", encoding, got, want)
		}
	}
}

func TestExcerptOfALongLineIsRoundTheColumn(t *testing.T) {
	text := source.Text{Content: "first\n" + strings.Repeat("a", 500) + "X" + strings.Repeat("b", 500)}
	got := text.Excerpt(source.Position{Line: 2, Column: 501})
	if want := "…" + strings.Repeat("a", 45) + "X" + strings.Repeat("b", 45) + "…"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestFindingsNeverCarryControlCharacters(t *testing.T) {
	finding := source.Expected(source.Position{Line: 2, Column: 5}, "castle 1", "a number", source.Quote("\x1b[2J\u009b\u202e"))
	finding.File = "a\x07.dat"
	if got, want := finding.Error(), `a\a.dat:2:5: error: castle 1: expected a number, found "\x1b[2J\u009b\u202e"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"a\r\nb", "\xff\xfea\x00", "\x8aC 1", "\xb3\xa4", "st\xf8rrelse", "\xef\xbb\xbf\x1a"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := source.Decode(data, source.Detect)
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("the message has a control character: %q", err)
			}
			return
		}
		if !utf8.ValidString(text.Content) || strings.Contains(text.Content, "\r") {
			t.Fatalf("the text is not normalised: %q", text.Content)
		}
		again, err := source.Decode(encode(t, text.Content, text.Style), text.Style.Encoding)
		if again.Content != text.Content || err != nil {
			t.Fatalf("%q came back as %q, %v", text.Content, again.Content, err)
		}
	})
}

func TestAFewWordsLeaveNoDoubt(t *testing.T) {
	for encoding, text := range map[source.Encoding]string{
		source.ShiftJIS: "海 1\n草原 2\n森 3\n", source.EUCJP: "海 1\n草原 2\n森 3\n", source.Windows1252: "blåbær på øya\n",
	} {
		if got, err := source.Decode(encode(t, text, source.Style{Encoding: encoding}), source.Detect); got.Content != text || got.Rival != source.Detect {
			t.Errorf("%s: got %+v, %v", encoding, got, err)
		}
	}
}

func TestALoneWordIsReadRightlyOrDoubted(t *testing.T) {
	for encoding, words := range map[source.Encoding][]string{
		source.ShiftJIS:    {"北A", "海", "ｱｲｳ", "七宍", "A軍"},
		source.EUCJP:       {"ｱｲ", "ｶﾀｶﾅﾉﾅﾏｴ", "海", "北A"},
		source.Windows1252: {"ÆØÅ", "Øy", "ÅÅ", "é", "ØÆØÅ"},
	} {
		for _, word := range words {
			got, err := source.Decode(encode(t, "1 "+word+" 2\n", source.Style{Encoding: encoding}), source.Detect)
			if err != nil || got.Style.Encoding != encoding && got.Rival == source.Detect {
				t.Errorf("%s in %s was silently read as %q, %v", word, encoding, got.Content, err)
			}
		}
	}
}
