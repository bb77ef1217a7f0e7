package fileio

import (
	"bytes"
	"strings"

	"gridwork/fileio/source"
	"gridwork/fileio/wcp"
)

const whatWeRead = "a Sudoku, a Battleship game or a scenario"

var signatures = []struct{ prefix, what string }{
	{"\x89PNG", "a PNG picture"},
	{"GIF87a", "a GIF picture"},
	{"GIF89a", "a GIF picture"},
	{"\xff\xd8\xff", "a JPEG picture"},
	{"II*\x00", "a TIFF picture"},
	{"MM\x00*", "a TIFF picture"},
	{"%PDF-", "a PDF document"},
	{"{\\rtf", "a rich text document"},
	{"\xd0\xcf\x11\xe0", "a Word or Excel document"},
	{"PK\x03\x04", "a zip archive (as .xlsx, .docx and .jar files are)"},
	{"PK\x05\x06", "an empty zip archive"},
	{"\x1f\x8b", "a gzip archive"},
	{"7z\xbc\xaf", "a 7-Zip archive"},
	{"Rar!\x1a", "a RAR archive"},
	{"\x7fELF", "a program"},
	{"\xca\xfe\xba\xbe", "a compiled Java class"},
}

// foreignKind says what a file is, if it is not text.
func foreignKind(data []byte) (what string, ok bool) {
	for _, signature := range signatures {
		if bytes.HasPrefix(data, []byte(signature.prefix)) {
			return signature.what, !isScenarioData(data)
		}
	}
	// Text has no run of zero bytes this long, not even in UTF-16. The signatures
	// below could be the start of a title, so they count only in binary data.
	switch head := data[:min(len(data), 4096)]; {
	case !bytes.Contains(head, []byte{0, 0, 0}):
		return "", false
	case bytes.HasPrefix(head, []byte("BM")):
		return "a BMP picture", true
	case bytes.HasPrefix(head, []byte("MZ")):
		return "a Windows program", true
	case bytes.HasPrefix(head, []byte("RIFF")) && bytes.Contains(head, []byte("WEBP")):
		return "a WebP picture", true
	}
	return "binary data", true
}

// isScenarioData tells a data file whose title happens to start as a signature does.
func isScenarioData(data []byte) bool {
	return wcp.Recognize(source.Text{Content: strings.ReplaceAll(string(data[:min(len(data), 1<<16)]), "\r", "\n")})
}

func notOurs(what string) source.Finding {
	return source.Errorf(source.Position{}, "this is %s, not %s", what, whatWeRead)
}

func unrecognized(text source.Text) source.Finding {
	rest := strings.TrimSpace(text.Content)
	firstLine, _, _ := strings.Cut(rest, "\n")
	return source.Errorf(text.PositionAt(strings.Index(text.Content, firstLine)),
		"expected %s, found text that starts %s", whatWeRead, source.Quote(firstLine))
}
