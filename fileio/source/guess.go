package source

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"
)

// guessSample bounds the work of a guess. It is counted from the first byte that isn't ASCII.
const guessSample = 64 << 10

// sureLead is the lead in plausibility, about two characters' worth, up to which a guess is in doubt.
const sureLead = 8

// guessEncoding trusts a byte order mark, then valid UTF-8, and then the reading that looks most like text.
// Rival is another that looks nearly as good and has no invalid byte, or else [Detect].
func guessEncoding(data []byte) (best, rival Encoding) {
	if marked := markedEncoding(data); marked != Detect {
		return marked, Detect
	}
	if wide := unmarkedUTF16(data); wide != Detect {
		return wide, Detect
	}
	if utf8.Valid(data) {
		return UTF8, Detect
	}
	start := max(bytes.IndexFunc(data, func(r rune) bool { return r >= utf8.RuneSelf })-1, 0)
	sample := data[start:min(len(data), start+guessSample)]

	ranked := []Encoding{UTF8, ShiftJIS, EUCJP, Windows1252}
	scores := map[Encoding]int{}
	for _, candidate := range ranked {
		scores[candidate] = plausibility(sample, candidate)
	}
	slices.SortStableFunc(ranked, func(a, b Encoding) int { return scores[b] - scores[a] })
	for _, candidate := range ranked[1:] {
		if scores[ranked[0]]-scores[candidate] > sureLead {
			break
		}
		if _, firstInvalid := toUTF8(data, candidate); firstInvalid < 0 {
			return ranked[0], candidate
		}
	}
	return ranked[0], Detect
}

func markedEncoding(data []byte) Encoding {
	switch {
	case bytes.HasPrefix(data, []byte(byteOrderMark)):
		return UTF8
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return UTF16LE
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return UTF16BE
	}
	return Detect
}

// unmarkedUTF16 looks for the zero half of ASCII characters, which fill most of every format.
func unmarkedUTF16(data []byte) Encoding {
	head := data[:min(len(data), 4096)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch enough := len(head) / 8; {
	case zeros[1] > enough && zeros[1] > 4*zeros[0]:
		return UTF16LE
	case zeros[0] > enough && zeros[0] > 4*zeros[1]:
		return UTF16BE
	}
	return Detect
}

// plausibility scores a reading. Invalid bytes only count against it, so that a file with one
// damaged byte is reported as that, and not read as nonsense in another encoding.
func plausibility(sample []byte, e Encoding) int {
	decoded, _ := e.codec().NewDecoder().Bytes(sample) // decoders replace bad bytes and don't fail
	runes := append(append([]rune{' '}, []rune(string(decoded))...), ' ')
	score := 0
	for i, r := range runes {
		if r >= utf8.RuneSelf {
			score += runeScore(runes[i-1], r, runes[i+1], e)
		}
	}
	return score
}

func runeScore(before, r, after rune, e Encoding) int {
	inLatinWord := isASCIILetter(before) || isASCIILetter(after)
	if e == EUCJP { // both of its bytes are above ASCII, so "A軍" can't be "Håp"
		inLatinWord = inLatinWord && (unicode.IsLower(before) || unicode.IsLower(after))
	}
	switch {
	case r == utf8.RuneError || unicode.IsControl(r):
		return -8
	case e == UTF8:
		return 8 // other encodings rarely make a valid sequence by chance
	case e == Windows1252:
		return latinScore(before, r, after)
	case isHalfWidthKana(r) && isHalfWidthKana(after) && e == EUCJP:
		return 6 // as Shift_JIS they would be kanji that all share their first byte
	case isHalfWidthKana(r) && isHalfWidthKana(after):
		return 1 // rare, but what EUC-JP looks like as Shift_JIS
	case isHalfWidthKana(r):
		return 0
	case unicode.Is(unicode.Han, r) && inLatinWord:
		return -1 // what "blåbær" looks like as Shift_JIS
	case unicode.In(r, unicode.Hiragana, unicode.Katakana):
		return 5
	}
	return 4
}

func latinScore(before, r, after rune) int {
	isSmall := func(r rune) bool { return r >= utf8.RuneSelf && r <= unicode.MaxLatin1 && unicode.IsLower(r) }
	switch {
	case isSmall(r) && (isSmall(before) && isASCIILetter(after) || isASCIILetter(before) && isSmall(after)):
		return 1 // two in a row, as in "Håøya"
	case before >= utf8.RuneSelf || after >= utf8.RuneSelf:
		return -1
	case r > 0xFF && unicode.IsLetter(r):
		return -1 // ƒ, Š and Œ are lead bytes of Shift_JIS
	case unicode.IsLetter(r) && (isASCIILetter(before) || isASCIILetter(after)):
		return 2
	}
	return 1
}

func isHalfWidthKana(r rune) bool { return r >= '｡' && r <= 'ﾟ' }

func isASCIILetter(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }
