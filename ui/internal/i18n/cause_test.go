package i18n

import (
	"bytes"
	"errors"
	"go/ast"
	"go/types"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridwork/fileio"
	"gridwork/fileio/source"
)

const fileioFolder = "../../../fileio"

func readError(content string) error {
	opened, err := fileio.Read(strings.NewReader(content), nil, "file", 0)
	if err == nil {
		return opened.Findings[0]
	}
	return err
}

func TestCausesAreTranslatedPartByPart(t *testing.T) {
	source.KeepPhrases()
	norwegian := mustRead(t, "nb")
	full := &fs.PathError{Op: "write", Path: "/a/.map.tmp", Err: errors.New("no space left on device")}
	for want, err := range map[string]error{
		`terreng "castle": ventet et heltall for id, fant slutten av filen`:                            readError("Title\nfield 1\ncastle"),
		`terreng "a": ventet et heltall for id, fant "100%s"`:                                          readError("Title\nfield 1\na 100%s"),
		`skipene på brett 2: "H99" er 3 bredt og 2 høyt, og stikker dermed utenfor brettet på 10 × 10`: readError("10\nH32\nH00\nH32\nH99\n"),
		`kan ikke skrive map: disken er full`:                                                          &fileio.WriteError{Path: "map", Err: full},
		`kan ikke skrive a.txt: the cable is gone`:                                                     &fileio.WriteError{Path: "a.txt", Err: errors.New("the cable is gone")},
		`/a/.map.tmp: disken er full`:                                                                  full,
		`楚 kan ikke skrives i Windows-1252, men i UTF-8`:                                               &source.UnencodableError{Encoding: source.Windows1252, Words: []string{"楚"}},
		`nobody foresaw this`:                                                                          errors.New("nobody foresaw this"),
	} {
		if got := norwegian.cause(err); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

// othersCauses are the common errors of the system and of Go's decoders.
var othersCauses = []string{
	"disk quota exceeded", "file does not exist", "file name too long", "file too large", "input/output error",
	"no space left on device", "no such file or directory", "not a directory", "operation not permitted",
	"permission denied", "read-only file system", "unexpected EOF",
}

func TestCauseCatalogsHaveExactlyThePhrasesOfFileio(t *testing.T) {
	prose, used := regexp.MustCompile(`\b[a-z]{2,} | [a-z]{2,}`), map[string]bool{}
	for _, folder := range []string{"../shell", "../../../core/campaign"} { // whose errors are also shown as causes
		for node := range sourceNodes(t, folder) {
			text, _ := literal(node)
			used[text] = true
		}
	}
	phrases := entries(t, "nb", true)
	for node, place := range sourceNodes(t, fileioFolder) {
		if call, ok := node.(*ast.CallExpr); ok && types.ExprString(call.Fun) == "fmt.Errorf" && filepath.Base(place.Filename) != "phrase.go" {
			t.Errorf("%s: use phrase.F, as what fmt.Errorf makes can't be translated", place)
		}
		text, _ := literal(node)
		used[text] = true
		if _, ok := phrases[text]; !ok && prose.MatchString(text) && !isFileContent(text, filepath.Base(place.Filename)) {
			t.Errorf("*/causes.json lack %q, from %s", text, place)
		}
	}
	for english := range phrases {
		if !used[english] && !slices.Contains(othersCauses, english) {
			t.Errorf("*/causes.json have %q, which nothing uses", english)
		}
	}
	for _, folder := range folders() {
		translated := entries(t, folder, true)
		if !slices.Equal(slices.Sorted(maps.Keys(phrases)), slices.Sorted(maps.Keys(translated))) {
			t.Errorf("%s/causes.json and nb/causes.json have different phrases", folder)
		}
		for english, m := range translated {
			if m.Other == "" || !maps.Equal(placeholders(english), placeholders(m.Other)) {
				t.Errorf("%s/causes.json: the placeholders of %q are not those of %q", folder, m.Other, english)
			}
		}
	}
}

// isFileContent tells the literals that go into files from those that go into messages.
func isFileContent(text, goFile string) bool {
	return strings.ContainsAny(text, "<=\n") || text == "unknown terrain" || goFile == "scenariotest.go" ||
		goFile == "encode.go" && strings.Count(text, " ") < 2
}

func TestNoEnglishIsLeftInWhatDamagedFilesReport(t *testing.T) {
	samples, err := filepath.Glob(fileioFolder + "/testdata/*/*")
	if err != nil {
		t.Fatal(err)
	}
	source.KeepPhrases()
	random, messages := rand.New(rand.NewPCG(1, 2)), map[string]source.Finding{}
	for _, path := range samples {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for range 60 {
			opened, err := fileio.Read(bytes.NewReader(damaged(data, random)), nil, filepath.Base(path), 0)
			if finding, ok := errors.AsType[source.Finding](err); ok {
				opened.Findings = []source.Finding{finding}
			}
			for _, finding := range opened.Findings {
				messages[finding.Message] = finding
			}
		}
	}
	if len(messages) < 100 {
		t.Fatalf("only %d different messages were provoked", len(messages))
	}
	japanese := mustRead(t, "ja")
	quoted, english := regexp.MustCompile(`<.*>|".*"`), regexp.MustCompile(`[a-z]+ [a-z\d]|expected|found|%!`)
	for message, finding := range messages {
		if got := (catalog{}).cause(finding); got != message {
			t.Errorf("%s\nis in English %s", message, got)
		}
		if got := source.Printable(japanese.cause(finding)); got == message || english.MatchString(quoted.ReplaceAllString(got, "")) {
			t.Errorf("%s\nbecomes %s", message, got)
		}
	}
}

// damaged cuts a file short, or replaces a few of its bytes.
func damaged(data []byte, random *rand.Rand) []byte {
	at, junk := random.IntN(len(data)), []string{"", "z", "0", "9", "-1", "99999999999", " ", "\n", " end "}
	if random.IntN(5) == 0 {
		return data[:at]
	}
	return slices.Concat(data[:at], []byte(junk[random.IntN(len(junk))]), data[min(at+random.IntN(4), len(data)):])
}
