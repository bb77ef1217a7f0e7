package i18n

import (
	"bytes"
	"errors"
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

func TestCausesAreTranslatedPartByPart(t *testing.T) {
	book := newPhrasebook(catalog(t, "nb", causeCatalogs...))
	for english, want := range map[string]string{
		`castle "Oslo": expected a whole number for food, found the end of the file`:     `borg "Oslo": ventet et heltall for food, fant slutten av filen`,
		`general "a, found b": expected a name, found "the size: expected a, found b"`:   `general "a, found b": ventet et navn, fant "the size: expected a, found b"`,
		`board 2's ships: "H99" is 3 wide and 2 high, and so lies off the 10 × 10 board`: `skipene på brett 2: "H99" er 3 bredt og 2 høyt, og stikker dermed utenfor brettet på 10 × 10`,
		`turn: expected 1 or 2, found "100%s"; the line is ignored`:                      `turn: ventet 1 eller 2, fant "100%s"; linjen hoppes over`,
		`can't write /a/map.dat: no space left on device`:                                `kan ikke skrive /a/map.dat: disken er full`,
		`can't write a.txt: the drive or its cable is gone`:                              `kan ikke skrive a.txt: the drive or its cable is gone`,
		`nobody foresaw this`: `nobody foresaw this`,
	} {
		if got := book.translate(english); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestCauseCatalogsHaveEveryPhraseOfFileio(t *testing.T) {
	phrases := slices.Sorted(maps.Keys(catalog(t, "nb", causeCatalogs...)))
	for _, name := range folders() {
		translated := catalog(t, name, causeCatalogs...)
		if !slices.Equal(phrases, slices.Sorted(maps.Keys(translated))) {
			t.Errorf("%s/causes.json and nb/causes.json have different phrases", name)
		}
		for english, translation := range translated {
			if translation == "" || !maps.Equal(placeholders(english), placeholders(translation)) {
				t.Errorf("%s/causes.json: the placeholders of %q are not those of %q", name, translation, english)
			}
		}
	}
	// A literal may be only part of a phrase, as some messages are joined from several.
	withoutVerbs := func(format string) string { return verbSyntax.ReplaceAllString(format, "%") }
	known, prose := withoutVerbs(strings.Join(phrases, "\n")), regexp.MustCompile(`\b[a-z]{2,} | [a-z]{2,}`)
	for node, place := range sourceNodes(t, fileioFolder) {
		text, _ := literal(node)
		if prose.MatchString(text) && !isFileContent(text, filepath.Base(place.Filename)) && !strings.Contains(known, withoutVerbs(text)) {
			t.Errorf("*/causes.json lack %q, from %s", text, place)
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
	random, messages := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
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
				messages[source.Printable(finding.Message)] = true
			}
		}
	}
	if len(messages) < 100 {
		t.Fatalf("only %d different messages were provoked", len(messages))
	}
	book := newPhrasebook(catalog(t, "ja", causeCatalogs...))
	quoted, english := regexp.MustCompile(`<.*>|".*"`), regexp.MustCompile(`[a-z]+ [a-z\d]|expected|found`)
	for message := range messages {
		if got := book.translate(message); got == message || english.MatchString(quoted.ReplaceAllString(got, "")) {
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
