package battleshipfile_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gridwork/core/battleship"
	"gridwork/core/battleship/opponent"
	"gridwork/fileio/battleshipfile"
	"gridwork/fileio/source"
)

const small = "5\nX...X....................\nD21,H32\nD00,H03\n.X.......................\nD12\nD40\n"

func decode(tb testing.TB, text string) battleshipfile.File {
	tb.Helper()
	file, err := battleshipfile.Decode(strings.NewReader(text))
	if err != nil {
		tb.Fatalf("%v in:\n%s", err, text)
	}
	return file
}

func encode(tb testing.TB, m battleship.Match) string {
	tb.Helper()
	var text strings.Builder
	if err := battleshipfile.Encode(&text, m); err != nil {
		tb.Fatal(err)
	}
	return text.String()
}

func contents(tb testing.TB, patterns ...string) map[string]string {
	tb.Helper()
	files := make(map[string]string)
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				tb.Fatal(err)
			}
			files[path] = string(data)
		}
	}
	return files
}

func TestFormsReadAsTheCleanFile(t *testing.T) {
	for name, text := range map[string]string{
		"clean":                    small,
		"short lines":              "5\nx...x\nD21,H32\nD00,H03\n.x\nD12\nD40",
		"spaces and commas":        " 5 \n\n\tX...X\nD21, H32,\nD00 , H03 ,\n\n.X\nD12,\nD40,\n\n",
		"comments":                 "// title\n5// size 9\nX...X // X..\nD21,H32 // U13\nD00,H03\n.X\n// note\nD12\nD40 //",
		"ships in the other case":  "5\nX...X\nD21,H32\nd00,h03\n.X\nD12\nD40",
		"no size":                  strings.TrimPrefix(small, "5\n"),
		"the size twice":           "5\nX...X\nD21,H32\nD00,H03\n5\n.X\nD12\nD40",
		"one line, the size twice": "5 X...X D21,H32 D00,H03 5 .X D12 D40",
		"a row a line":             "5\nX . . . X\n. . . . .\nD21,H32\nD00,H03\n.X...\n.....\nD12\nD40",
		"from a word processor":    "５\nX…X\nＤ２１，H32\nD00,H03\n.X\nD12\nD40",
		"one line":                 "5 // size X...X D21, H32 // board 1 types D00,H03 // ships .X D12 D40 // U13 ..X",
		"one line, final commas":   "5 X...X D21,H32, D00,H03, .X D12, D40,",
		"one line under a comment": "// a game\n5 X...X D21,H32 D00,H03 .X D12 D40\n",
	} {
		t.Run(name, func(t *testing.T) {
			file := decode(t, text)
			if diff := cmp.Diff(small, encode(t, file.Match)); diff != "" || file.Warnings != nil {
				t.Error(diff, file.Warnings)
			}
			if !battleshipfile.Recognize(source.Text{Content: text}) {
				t.Error("not recognized")
			}
		})
	}
}

func TestErrorsNameTheirPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"27\nD21\nD00\nD21\nD00":             `1:1: error: the size: "27" is past the limit of 26 × 26`,
		"99999999999999999999\nD21\nD00":     `past the limit`,
		"0\nD21\nD00\nD21\nD00":              `1:1: error: the size: expected a number from 1 to 26, found "0"`,
		"ten\nD21\nD00\nD21\nD00":            `1:1: error: the size: expected a number from 1 to 26, found "ten"`,
		"D21\nD00\nD21\nD00":                 `1:1: error: the size: there is no size line, and no shots line`,
		"..X..\nD21\nD00\nD21\nD00":          `has 5 cells, which is no square`,
		"2\n..X.X\nD21\nD00\nD21\nD00":       `2:5: error: board 1's shots: more shots than the 4 cells`,
		"5\n..O..\nD21\nD00\nD21\nD00":       `2:3: error: board 1's shots: expected "X" or ".", found "O"`,
		"5\nD21,D12\nD00\nD21\nD00":          `2:5: error: board 1's ship types: "D12" defines its letter a second time`,
		"5\nD21\nD00\nD20\nD00":              `4:1: error: board 2's ship types: "D20" has a side of zero`,
		"5\nD21\nD00\nU21\nD00":              `5:1: error: board 2's ships: "D00" has an undefined type`,
		"5\nD21\nD40\nD21\nD00":              `3:1: error: board 1's ships: "D40" is 2 wide and 1 high, and so lies off the 5 × 5 board`,
		"5\nD21\nD00, D10\nD21\nD00":         `3:6: error: board 1's ships: "D10" overlaps "D00"`,
		"5\nD21\nD0\nD21\nD00":               `3:1: error: board 1's ships: expected a type's letter, an x and a y, such as H20, found "D0"`,
		"5\nD21\nD00\nD21\n":                 `4:4: error: board 2's ships: expected a type's letter, an x and a y, such as H20, found the end`,
		"5\nD21\nD00\n6\nD21\nD00":           `4:1: error: board 2's size: expected 5, as for board 1, found "6"`,
		"10\n..X..":                          `2:6: error: board 1's ship types: expected a letter`,
		"5\nD21\nD00\nD21\nD00\nwho\x1b[2Js": `6:1: error: after board 2: expected the end of the file or a // comment, found "who\x1b[2Js"`,
	} {
		_, err := battleshipfile.Decode(strings.NewReader(text))
		if _, ok := errors.AsType[source.Finding](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
		if !battleshipfile.Recognize(source.Text{Content: text}) {
			t.Errorf("%q is not recognized", text)
		}
	}
}

func TestNoSudokuIsClaimed(t *testing.T) {
	const puzzle = ".....2..38.273.45....6..87.9.8..5367..6...1..4513..9.8.84..3....79.512.62..8....."
	texts := contents(t, "../testdata/sudoku/*", "../../../shared/public/sudoku-files/*")
	texts["named"] = "P01\n" + puzzle + "\nP02\n" + puzzle + "\n// H32,U13\n"
	texts["numbered"] = "1\n.........\n" + puzzle[9:]
	texts["x for empty"] = strings.Repeat("x12 x45 xxx\n", 9)
	texts["headers"] = "#A10\n#B12\n# H32,U13\n" + strings.Repeat(".", 81)
	texts["empty"] = strings.Repeat(".........\n", 9)
	texts["commented"] = puzzle + " // H32,U13 H20,U63"
	for name, text := range texts {
		if battleshipfile.Recognize(source.Text{Content: text}) {
			t.Errorf("%s is claimed", name)
		}
	}
}

func TestVersionOne(t *testing.T) {
	text := contents(t, "testdata/version-1.txt")[filepath.FromSlash("testdata/version-1.txt")]
	file := decode(t, text)
	m := file.Match
	want := battleship.Lineup{Mode: battleship.VersusComputer, Level: battleship.Admiral, Names: [2]string{`Åse "//"`}}
	if m.Lineup != want || m.Seed != 77 || !m.Assisted || !m.CanUndo() || len(m.Redo().Game().Log()) != 4 || file.Warnings != nil {
		t.Errorf("got %+v with %v", m, file.Warnings)
	}
	for _, space := range []string{" ", "\t", "\u00a0"} {
		spaced := strings.NewReplacer(`Åse `, `Åse `, " ", space).Replace(text)
		if diff := cmp.Diff(text, encode(t, decode(t, spaced).Match)); diff != "" {
			t.Errorf("with %q for a space: %s", space, diff)
		}
	}
}

func TestTheSevenLinesWin(t *testing.T) {
	const extras = "// gridwork 1\n// opponent cadet\n// side 1\n// turn 2\n// shots 1:A1 2:B1 1:E1\n"
	if file := decode(t, small+extras); file.Warnings != nil || len(file.Match.Game().Log()) != 3 {
		t.Fatalf("the unedited file has %v", file.Warnings)
	}
	for name, edited := range map[string]string{
		"a shot removed": strings.Replace(small, "X...X", "....X", 1),
		"a shot added":   strings.Replace(small, "X...X", "X.X.X", 1),
	} {
		file := decode(t, edited+extras)
		if len(file.Warnings) != 1 || file.Warnings[0].Line != 12 || file.Warnings[0].Severity != source.Warning {
			t.Errorf("%s: warnings %v", name, file.Warnings)
		}
		if got := encode(t, file.Match); got != edited+"// gridwork 1\n// opponent cadet\n// side 1\n" {
			t.Errorf("%s: read as\n%s", name, got)
		}
	}
}

func TestANewerVersionIsMarked(t *testing.T) {
	file := decode(t, small+"// gridwork 2\n// rules mines\n")
	if !file.Newer || len(file.Warnings) != 1 || encode(t, file.Match) != small {
		t.Errorf("got %+v", file)
	}
}

// state is everything that a player could notice of a match.
type state struct {
	Lineup               battleship.Lineup
	Text                 string
	Log, Undone, UndoLog []battleship.Volley
	Aimed                []battleship.Cell
	Undoing, Redoing     []battleship.Ship
	Turn                 battleship.Player
	Rules                battleship.Rules
	InBattle, Counts     bool
}

func checkRoundTrip(tb testing.TB, m battleship.Match) {
	tb.Helper()
	stateOf := func(m battleship.Match) state {
		game := m.Game()
		placer, _ := m.Placer()
		return state{
			m.Lineup, encode(tb, m), game.Log(), m.Undone(), m.Undo().Game().Log(), m.Aimed(),
			m.Undo().Undo().Game().Home(placer).Ships(), m.Redo().Redo().Game().Home(placer).Ships(),
			game.Turn(), game.Rules(), m.InBattle(), m.Counts(),
		}
	}
	again := decode(tb, encode(tb, m))
	if diff := cmp.Diff(stateOf(m), stateOf(again.Match)); diff != "" || again.Warnings != nil {
		tb.Fatal(diff, again.Warnings)
	}
}

func TestEveryMomentOfAGameComesBack(t *testing.T) {
	for seed := range uint64(24) {
		rng := rand.New(rand.NewPCG(seed, 0))
		rules := battleship.Rules{Apart: seed&1 != 0, ShotAgain: seed&2 != 0, Salvo: seed&4 != 0}
		lineup := battleship.Lineup{Mode: battleship.Mode(seed % 3)}
		if lineup.Mode == battleship.VersusComputer {
			lineup.Side = battleship.Player(rng.IntN(2))
		}
		m, err := battleship.NewMatch(battleship.Setup{Size: 5, Fleet: battleship.CourseFleet(), Rules: rules}, lineup, rng)
		if err != nil {
			t.Fatal(err)
		}
		for ; !m.Game().IsOver(); checkRoundTrip(t, m) {
			switch game := m.Game(); {
			case rng.IntN(6) == 0:
				m = m.Undo()
			case !m.InBattle() && rng.IntN(5) > 0:
				m, _ = m.Shuffle(rng)
			case !m.InBattle():
				checkRoundTrip(t, m)
				m = m.Ready()
			default:
				m, _ = m.Aim(opponent.Choose(battleship.Cadet, game.Target(game.Turn()).Knowledge(rules), 1, rng)[0])
			}
		}
	}
}

func TestPlacingComesBackWithItsUndo(t *testing.T) {
	text := contents(t, "testdata/version-1-placing.txt")[filepath.FromSlash("testdata/version-1-placing.txt")]
	file := decode(t, text)
	if diff := cmp.Diff(text, encode(t, file.Match)); diff != "" || file.Warnings != nil {
		t.Error(diff, file.Warnings)
	}
	for want, m := range map[string]battleship.Match{
		"\nD21,H32\nD00,H03\n//": file.Match.Undo().Undo(), "\nD12,H32\nD40,H03\n//": file.Match.Undo(), "\nD12,H23\nD40,H00\n//": file.Match.Redo(),
	} {
		if got := encode(t, m); !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
	for _, edit := range [][2]string{{"A1-B1", "A1-C1"}, {"A1-B1", "A4-B4"}, {"A1-B1", "E1-F1"}, {"A1-B1 ", ""}} {
		edited := decode(t, strings.Replace(text, edit[0], edit[1], 1))
		if m := edited.Match; len(edited.Warnings) != 1 || m.CanUndo() || !m.CanRedo() {
			t.Errorf("%q: undo %v, redo %v, warnings %v", edit, m.CanUndo(), m.CanRedo(), edited.Warnings)
		}
	}
}

func TestALongPlacingKeepsItsLatestSteps(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	m, _ := battleship.NewMatch(battleship.ClassicSetup(), battleship.Lineup{}, rng)
	for range 1010 {
		m, _ = m.Shuffle(rng)
	}
	checkRoundTrip(t, m)
	if earlier, _ := decode(t, encode(t, m)).Match.Layouts(); len(earlier) != 1000 {
		t.Errorf("%d steps are kept", len(earlier))
	}
}

func FuzzDecode(f *testing.F) {
	for _, text := range contents(f, "../testdata/battleship/*.txt", "testdata/*.txt") {
		f.Add(text)
	}
	f.Add("5\nD21\nD00\nD21\nD00\n// gridwork 1\n// opponent person\n// placing 2\n")
	f.Add("5\nD21\nD00,D02\nD21\nD00,D02\n// gridwork 1\n// rules salvo again\n// aimed 1:C3\n")
	f.Fuzz(func(t *testing.T, text string) {
		battleshipfile.Recognize(source.Text{Content: text})
		if file, err := battleshipfile.Decode(strings.NewReader(text)); err == nil {
			checkRoundTrip(t, file.Match)
		} else if _, ok := errors.AsType[source.Finding](err); !ok {
			t.Errorf("the error has no place: %v", err)
		}
	})
}
