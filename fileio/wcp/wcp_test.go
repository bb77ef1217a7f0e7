package wcp_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/fileio/internal/scenariotest"
	"gridwork/fileio/source"
	"gridwork/fileio/wcp"
)

const clean = `Two towns
field
1
plain 1 1 0 7 3 1 2 3
2 2
4 1
castle
"1軍" 5 0 1 1 9 0 0 0 1 2 3 4 -5
end
general
1 Ann 1 2 3 4 5
end
weapon
end
nation
Red 1 1 1 9 9 9
5
First 1 2 3 4 5 1 0 0
1
end
`

func decode(tb testing.TB, text string) scenario.Scenario {
	tb.Helper()
	s, _, err := wcp.Decode(source.Text{Content: text})
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func encode(tb testing.TB, s scenario.Scenario) string {
	tb.Helper()
	data, err := wcp.Encode(s, source.Style{})
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func TestOtherFormsReadAsTheCleanOne(t *testing.T) {
	title, body, _ := strings.Cut(clean, "\n")
	for name, text := range map[string]string{
		"clean":            clean,
		"one line":         title + "\n" + strings.ReplaceAll(body, "\n", " "),
		"a word a line":    title + "\n" + strings.ReplaceAll(body, " ", "\n"),
		"commas":           title + "\n" + strings.ReplaceAll(body, " ", ", "),
		"ideographic":      title + "\n" + strings.ReplaceAll(body, " ", "　"),
		"blank and padded": "\n\n \t" + strings.ReplaceAll(clean, "\n", " \t\n\n "),
		"upper case":       strings.NewReplacer("field", "FIELD", "end", "End", "castle", "CASTLE").Replace(clean),
		"full width":       strings.NewReplacer("4 -5", "４，－５", "2 2\n", "２、+2.0\n").Replace(clean),
		"bare number name": strings.Replace(clean, `"1軍"`, "1軍", 1),
		"quoted word":      strings.Replace(clean, "Ann", `"Ann"`, 1),
		"split runs":       strings.Replace(clean, "4 1\n", "1 1 0 8 3 1\n", 1),
		"missing section":  strings.Replace(clean, "weapon\nend\n", "", 1),
		"another order":    strings.Replace(clean, "weapon\nend\n", "", 1) + "weapon end",
		"overshoot":        strings.Replace(clean, "4 1\n", "99999999999 1\n", 1),
		"end after runs":   strings.Replace(clean, "4 1\n", "4 1 end\n", 1),
	} {
		if diff := cmp.Diff(clean, encode(t, decode(t, text))); diff != "" || !wcp.Recognize(source.Text{Content: text}) {
			t.Errorf("%s: not recognized, or differs:\n%s", name, diff)
		}
	}
}

func TestErrorsNameThePlaceTheRecordAndTheCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"field", "feild", `2:1: error: after the title: expected "field", found "feild"`},
		{"Ann 1 2", "Ann 1 two", `11:9: error: general "Ann": expected a whole number for strategy, found "two"`},
		{"Ann 1 2", "Ann 1 2.5", `found "2.5"`},
		{"Ann 1 2", "Ann 1 2147483648", `expected a number from -2147483648 to 2147483647 for strategy`},
		{"4 1\n", "3 1\n", `7:1: error: map, after 3 of its 4 cells: expected the length of a run, found "castle"`},
		{"4 1\n", "-4 1\n", `6:1: error: map, after 0 of its 4 cells`},
		{"4 1\n", "4 1 2 1\n", `6:5: error: after the map's last cell: expected "castle" or`},
		{"2 2\n", "2 4097\n", `5:3: error: map: the height is "4097", which is past the limit of 4096`},
		{"2 2\n", "0 2\n", `expected a number from 1 to 4096 for the width, found "0"`},
		{"field\n1", "field\n65536", `past the limit of 65535`},
		{`"1軍"`, `"1軍`, `8:1: error: castle 1: the name's quotes are not closed`},
		{"-5\nend", "-5", `9:1: error: castle section: expected another castle or "end", found "general"`},
		{"\n1\nend\n", "\n1\n", `19:2: error: nation section: expected another nation or "end", found the end of the file`},
		{"weapon", "general", `13:1: error: there is a second "general" section`},
		{"weapon\n", "weapon\n" + strings.Repeat("1 a 1 1 1 1 1 1\n", 65536), `more troop types than the limit of 65535`},
	} {
		text := source.Text{Content: strings.Replace(clean, c.old, c.new, 1)}
		if _, _, err := wcp.Decode(text); err == nil || !strings.Contains(err.Error(), c.want) || !wcp.Resembles(text) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestCommentsStayWithTheirRecords(t *testing.T) {
	s := decode(t, strings.NewReplacer("1 Ann 1 2", "// above\n1 Ann 1 2// inside\n", "3 4 5\nend", "3 4 5 // beside\n//last\nend").Replace(clean))
	want := scenario.Comments{Above: []string{" above", " inside"}, Beside: " beside"}
	if diff := cmp.Diff(want, s.Generals[0].Comments); diff != "" {
		t.Error(diff)
	}
	if text := encode(t, s); !strings.Contains(text, "// inside\n1 Ann 1 2 3 4 5 // beside\n//last\nend\n") {
		t.Error(text)
	}
}

func TestNamesAreBareOnlyWhenJavaReadsThemAsOneWord(t *testing.T) {
	for name, want := range map[string]string{
		"a-1.b": "a-1.b", "表": "表", "１軍": "１軍", "End": `"End"`, "": `""`, "a b": `"a b"`, "a　b": `"a　b"`,
		"a_b": `"a_b"`, `a"\`: `"a\"\\"`, "a//b": `"a//b"`, "a\nb": `"a\012b"`,
	} {
		s := decode(t, clean)
		s.Generals[0].Name = name
		if text := encode(t, s); !strings.Contains(text, "\n1 "+want+" 1 2 3 4 5\n") {
			t.Errorf("%q is not written as %s in\n%s", name, want, text)
		}
	}
}

func TestAnyScenarioReadsBackTheSame(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		s := scenariotest.Any().Draw(rt, "scenario")
		if diff := scenariotest.Diff(s, decode(t, encode(t, s))); diff != "" {
			rt.Fatal(diff)
		}
	})
}

func FuzzDecode(f *testing.F) {
	typed, err := os.ReadFile("../testdata/scenario/chuhan-typed.dat")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(typed)
	f.Add([]byte(clean))
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := source.Decode(data, source.UTF8)
		if err != nil {
			return
		}
		s, _, err := wcp.Decode(text)
		if err != nil {
			return
		}
		if text, err = source.Decode([]byte(encode(t, s)), source.UTF8); err != nil {
			t.Fatal(err)
		}
		if diff := scenariotest.Diff(s, decode(t, text.Content)); diff != "" {
			t.Fatal(diff)
		}
	})
}

// BenchmarkFile shows that the time for a cell doesn't grow with the map.
func BenchmarkFile(b *testing.B) {
	for _, side := range []int{256, 1024, 4096} {
		s, random := standard.Blank("", side, side), rand.New(rand.NewPCG(1, 1))
		draft := s.Map.Draft()
		for i := range side * side {
			draft.Set(scenario.Point{X: i % side, Y: i / side}, scenario.TerrainID(1+random.IntN(7)))
		}
		s.Map = draft.Grid()
		text := encode(b, s)
		run := func(name string, work func()) {
			b.Run(fmt.Sprintf("%s/%d", name, side), func(b *testing.B) {
				for b.Loop() {
					work()
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*side*side), "ns/cell")
			})
		}
		run("read", func() { decode(b, text) })
		run("write", func() { encode(b, s) })
	}
}
