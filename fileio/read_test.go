package fileio_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"gridwork/core/sudoku"
	"gridwork/fileio"
	"gridwork/fileio/source"
)

const smallField = "field\n1\ngrass 1 1 0 0 3 1 2 3\n1 1\n1 1\n"

var firstPuzzle = sudoku.CoursePuzzles()[0]

func read(text string) (fileio.Opened, error) {
	return fileio.Read(strings.NewReader(text), nil, "file", source.Detect)
}

func TestATitleIsOnlyATitle(t *testing.T) {
	for _, title := range []string{
		firstPuzzle.String(), strings.Repeat(firstPuzzle.String(), 2), "10", "<applet code=x>", "<map>",
		"GIF89a war", "%PDF-", `{\rtf`, "\x1b[2J\a",
	} {
		opened, err := read(title + "\r" + smallField)
		if s, _ := opened.Document.(fileio.Scenario); s.Scenario.Title != title || err != nil {
			t.Errorf("%q came back as %q, %v", title, s.Scenario.Title, err)
		}
		if _, err := read(title + "\n" + smallField + "castle x y"); err == nil || !strings.Contains(err.Error(), `7:10: error: castle "x"`) {
			t.Errorf("%q over a damaged scenario: %v", title, err)
		}
	}
}

func TestAHeadingOverAPuzzleIsOnlyAHeading(t *testing.T) {
	for _, heading := range []string{"Field", "Field 1", "Sudoku\nfield 12", "# from <applet code=Sudoku.class>", "<html><pre>", "P01", "10"} {
		text := heading + "\n" + firstPuzzle.String() + "\n"
		opened, err := read(text)
		if s, ok := opened.Document.(fileio.Sudoku); !ok || s.Games[0].Board().Clues() != firstPuzzle {
			t.Errorf("%q: %v", heading, err)
		}
		for puzzle, err := range fileio.ScanPuzzles(strings.NewReader(text), "file", source.Detect) {
			if puzzle != firstPuzzle {
				t.Errorf("%q in a stream: %v", heading, err)
			}
		}
	}
}

func TestAnEncodingInDoubtIsSaidToBe(t *testing.T) {
	text := "\xe9\xe6\n" + smallField // 鱶 in Shift_JIS, and 蜀 in EUC-JP
	const want = "file:1:1: warning: the text was read as Shift_JIS, but could as well be EUC-JP"
	if opened, err := read(text); len(opened.Findings) != 1 || opened.Findings[0].Error() != want {
		t.Errorf("got %v, %v", opened.Findings, err)
	}
	opened, err := fileio.Read(strings.NewReader(text), nil, "file", source.EUCJP)
	if s, _ := opened.Document.(fileio.Scenario); s.Scenario.Title != "蜀" || len(opened.Findings) > 0 {
		t.Errorf("got %q, %v, %v", s.Scenario.Title, opened.Findings, err)
	}
}

// FuzzRead covers what lies between the formats: whatever is read is saved as a file that is
// recognized as the same kind, and that saves to the same bytes.
func FuzzRead(f *testing.F) {
	samples, _ := filepath.Glob("testdata/*/*")
	for _, name := range samples {
		if data, err := os.ReadFile(name); err == nil && filepath.Ext(name) != ".json" {
			f.Add(data)
		}
	}
	f.Add([]byte("title\n" + smallField))
	f.Fuzz(func(t *testing.T, data []byte) {
		opened, err := read(string(data))
		if err != nil {
			if _, ok := errors.AsType[source.Finding](err); !ok || strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("the error is no printable finding: %q", err)
			}
			return
		}
		saved := savedInUTF8(t, opened.Document)
		again, err := fileio.Read(bytes.NewReader(saved), nil, "file", source.UTF8)
		if err != nil || again.Document.Kind() != opened.Document.Kind() {
			t.Fatalf("the %s file %q came back as %T, %v", opened.Document.Kind(), saved, again.Document, err)
		}
		if resaved := savedInUTF8(t, again.Document); !bytes.Equal(saved, resaved) {
			t.Fatalf("%q came back as %q", saved, resaved)
		}
	})
}

func savedInUTF8(t *testing.T, document fileio.Document) []byte {
	t.Helper()
	if s, ok := document.(fileio.Scenario); ok {
		document = s.WithEncoding(source.UTF8)
	}
	files, err := document.Files(fileio.NoFolder, "file")
	if err != nil {
		t.Fatal(err)
	}
	return files[0].Data
}
