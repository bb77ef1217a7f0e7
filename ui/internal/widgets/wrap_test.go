package widgets

import (
	"slices"
	"testing"
	"unicode/utf8"
)

func TestLinesEndWhereUnicodeAllows(t *testing.T) {
	runes := func(line string) float32 { return float32(utf8.RuneCountInString(line)) }
	for text, want := range map[string][]string{
		"":                    {""},
		"to be or not":        {"to be", "or not"},
		"an unbreakable word": {"an", "unbrea", "kable", "word"},
		"one\n\ntwo":          {"one", "", "two"},
		"数字を入れる。次へ、進む。": {"数字を入れ", "る。次へ、進", "む。"},
		"ここで押す「保存」です":   {"ここで押す", "「保存」です"},
		"行 3 に 5 を入れます": {"行 3 に", "5 を入れま", "す"},
	} {
		if got := wrap(text, 6, runes); !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
}
