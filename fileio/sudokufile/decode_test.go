package sudokufile_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gridwork/core/sudoku"
	"gridwork/fileio/source"
	"gridwork/fileio/sudokufile"
)

var (
	puzzles  = sudoku.CoursePuzzles()
	first    = puzzles[0].String()
	second   = puzzles[1].String()
	solution = "147582693862739451593614872928145367736928145451367928684273519379451286215896734"
	zeros    = strings.ReplaceAll(first, ".", "0")
)

// rows writes a puzzle's nine rows with a format for the row's number and its nine cells.
func rows(puzzle, format, empty string) string {
	var text strings.Builder
	for y := range 9 {
		args := []any{y + 1}
		for _, c := range puzzle[9*y : 9*y+9] {
			args = append(args, strings.ReplaceAll(string(c), ".", empty))
		}
		fmt.Fprintf(&text, format+"\n", args...)
	}
	return text.String()
}

func separated(separator string) string { return "%[2]s" + strings.Repeat(separator+"%s", 8) }

func decode(text string) (sudokufile.File, error) { return sudokufile.Decode(strings.NewReader(text)) }

func forms() map[string]string {
	const framed = "| %[2]s %s %s | %s %s %s | %s %s %s |"
	return map[string]string{
		"zeros":               zeros,
		"other empty marks":   strings.NewReplacer("....", "_*xX").Replace(first),
		"padded":              "\n \t" + first + "  \r\n\r\n\x1a",
		"full width":          strings.NewReplacer(".", "．", "2", "２").Replace(first),
		"comment and rating":  "# mine\n" + first + " 1.2 # Easy\n",
		"hash before":         "0000183b305c " + zeros + "  1.2\n",
		"long hash":           first + "\t" + strings.Repeat("ab12", 16),
		"groups of nine":      strings.ReplaceAll(rows(first, separated(""), "0"), "\n", " "),
		"dashes for empties":  strings.ReplaceAll(first, ".", "-"),
		"slashes":             strings.ReplaceAll(strings.TrimSpace(rows(first, separated(""), ".")), "\n", "/"),
		"quoted in a reply":   "> Try this:\n>\n" + rows(first, "> > "+framed, "."),
		"markdown":            strings.Repeat("| ", 10) + "\n" + strings.Repeat("|---", 9) + "|\n" + rows(first, "| "+separated(" | ")+" |", " "),
		"81 fields":           strings.Join(strings.Split(zeros, ""), ","),
		"three bands":         first[:27] + "\n" + first[27:54] + "\n" + first[54:],
		"euler":               "Grid 01\n" + rows(first, separated(""), "0"),
		"title and date":      "Sudoku of 25 December\n2026-12-25\n\n" + rows(first, separated(" "), ".") + "Any help is welcome!",
		"double spaced":       rows(first, separated("")+"\n", "."),
		"forum":               "*-----------*\n" + rows(first, "|%[2]s%s%s|%s%s%s|%s%s%s|", ".") + "*-----------*",
		"dotted borders":      ".-------.-------.-------.\n" + rows(first, framed, ".") + "'-------'-------'-------'",
		"stars for empties":   rows(first, framed, "*"),
		"frame of stars":      strings.Repeat("*", 25) + "\n" + rows(first, strings.ReplaceAll(framed, "|", "*"), "."),
		"box drawing":         "┌───────┬───────┐\n" + rows(first, strings.ReplaceAll(framed, "|", "│"), "·"),
		"numbered":            "    1 2 3   4 5 6   7 8 9\n" + rows(first, "%d "+framed, "."),
		"numbered, no spaces": rows(first, "%d %s%s%s|%s%s%s|%s%s%s", "."),
		"r and c labels":      "   c1 c2 c3 c4 c5 c6 c7 c8 c9\n" + rows(first, "r%d "+framed, "."),
		"nested arrays":       "[\n" + rows(first, "  ["+separated(", ")+"],", "0") + "]",
		"commas":              rows(first, separated(","), ""),
		"tabs":                rows(first, separated("\t"), ""),
		"quoted":              rows(first, `"`+separated(`";"`)+`"`, ""),
		"spare cells":         "Title,,,,,,,,,\n,,,,,,,,,\n" + rows(first, separated(",")+",", "") + ",,,,,,,,,\n",
		"sheet with labels":   ",A,B,C,D,E,F,G,H,I\n" + rows(first, "%d,"+separated(","), ""),
		"puzzle column":       "id,solution,puzzle,clues\n7," + solution + "," + zeros + ",36\n",
		"unnamed columns":     zeros + ";" + solution,
		"solution section":    "[Puzzle]\n" + rows(first, separated(""), ".") + "[Solution]\n" + rows(solution, separated(""), "."),
		"opensudoku":          `<?xml version="1.0" encoding="ISO-8859-1"?>` + "\n<opensudoku><name>A & B</name><!-- <game data='1'/> -->\n<game data='" + zeros + "'/></opensudoku>",
	}
}

func TestEveryFormReadsAsTheCleanFile(t *testing.T) {
	for name, text := range forms() {
		file, err := decode(text)
		if err != nil || len(file.Games) != 1 || len(file.Findings) != 0 || file.Games[0].Board() != sudoku.NewBoard(puzzles[0]) {
			t.Errorf("%s: %d games, %v, %v\n%s", name, len(file.Games), file.Findings, err, text)
		}
		if decoded, _ := source.Decode([]byte(text), source.Detect); !sudokufile.Recognize(decoded) {
			t.Errorf("%s is not recognized", name)
		}
	}
}

func TestEmptyRowsThatBelongToThePuzzle(t *testing.T) {
	want := strings.Repeat(".", 9) + first[9:72] + strings.Repeat(".", 9)
	for _, format := range []string{separated(","), separated("\t"), separated(""), separated(" ")} {
		empty := map[bool]string{false: "."}[strings.ContainsAny(format, ",\t")]
		if file, err := decode(rows(want, format, empty)); err != nil || file.Games[0].Board().Clues().String() != want {
			t.Errorf("%q: %v", format, err)
		}
	}
}

func TestEntriesAndNotesInGrids(t *testing.T) {
	start := sudoku.NewBoard(puzzles[0])
	entered, plain := start.WithEntry(0, 2), rows(first, separated(" "), ".")
	noted, groups := start.FillNotes(), make([]string, 81)
	for p := range sudoku.CellCount {
		if noted.Cell(p).Notes().Len() == 1 {
			noted = noted.WithEntry(p, noted.Cell(p).Notes().First())
			groups[p] = "u"
		}
		groups[p] += strings.Trim(noted.Cell(p).Digit().String(), ".") + noted.Cell(p).Notes().String()
	}
	var sdx, console string
	for row := range slices.Chunk(groups, 9) {
		sdx += strings.Join(row, " ") + "\n"
	}
	for y, row := range slices.Collect(slices.Chunk([]byte(first), 9)) {
		console += fmt.Sprint(y+1, " | ", strings.ReplaceAll(strings.ReplaceAll("("+strings.Join(strings.Split(string(row), ""), ") (")+")", "(.)", " . "), "(2) ", "(2)*"), " |\n")
	}
	for text, want := range map[string]sudoku.Board{
		sdx:                       noted,
		strings.Join(groups, " "): noted,
		strings.Replace(console, " . ", " 2*", 1) + "  a b c d e f g h i": entered,
		"[Puzzle]\n" + plain + "[State]\n2" + plain[1:]:                   entered,
		first + "\n 0, 0, 2 \n5;0;2\n1,1,0":                               entered,
		plain + "0,0,2":                                                   entered,
	} {
		if file, err := decode(text); err != nil || len(file.Games) != 1 || file.Games[0].Board() != want {
			t.Errorf("%v from\n%s", err, text)
		}
	}
}

func TestErrorsSayWhereAndWhy(t *testing.T) {
	grid, sheet := rows(first, separated(""), "."), rows(first, separated(","), "")
	for text, want := range map[string]string{
		first[:80]:                                "1:81: error: puzzle: expected 81 cells, found 80",
		first[:30]:                                "1:1: error: puzzle: expected 81 cells, found 30",
		"\n " + first[:9] + "é" + first[10:]:      `2:11: error: puzzle: expected a digit, or "." for an empty cell, found "é"`,
		grid[10:]:                                 "1:1: error: grid: expected 9 rows, found 8",
		grid[:12] + grid[13:]:                     "2:1: error: row 2 of the grid: expected 9 cells, found 8",
		grid[:12] + "?" + grid[13:]:               `2:3: error: row 2 of the grid: expected a digit`,
		first + "\n0,9,1":                         `2:3: error: entry: expected a row from 0 to 8, found "9"`,
		first + "\n0,0,12":                        `2:5: error: entry: expected a value from 1 to 9, found "12"`,
		first + "\n0,0":                           `2:1: error: entry: expected x,y,value, found "0,0"`,
		first + "\n5,0,3":                         "2:1: error: entry: expected a cell with no clue, found the clue 2",
		"a,b\n" + first + "," + second:            "2:83: error: several columns could be the puzzle",
		"puzzle,solution\n," + solution:           "2:1: error: puzzle: expected 81 cells, found 0",
		zeros[:79] + "," + solution:               "1:80: error: puzzle: expected 81 cells, found 79",
		strings.Replace(sheet, "2", "unknown", 1): `1:6: error: row 1 of the grid: expected a digit, or "." for an empty cell, found "unknown"`,
		strings.Replace(sheet, "3", "#N/A", 1):    `1:10: error: row 1 of the grid: expected a digit`,
		"quizzes\n2.0038E+75":                     "a spreadsheet has rounded",
		"<opensudoku>\n <game data='12'/>":        `2:2: error: game: expected 81 cells in its data, found "12"`,
		"<opensudoku>\n<game data='":              "2:1: error: OpenSudoku file: unexpected EOF",
		strings.Repeat(first+"\n", 65536):         "65536:1: error: the file has more puzzles than the limit of 65,535",

		",,,,,,,,\n" + sheet[strings.Index(sheet, "\n")+1:] + ",,,,,,,,\n": "unclear which empty ones belong",
		rows(first, ",%[3]s,%s,%s,%s,%s,%s,%s,%s,", ""):                    "unclear whether the empty first or last one",
	} {
		_, err := decode(text)
		if finding, ok := errors.AsType[source.Finding](err); !ok || !strings.Contains(finding.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestABadLineOfAListCostsOnlyItself(t *testing.T) {
	text := first + "\nnonsense\n" + first[:79] + "\n12345\n" + second + "\n"
	var got []string
	for puzzle, err := range sudokufile.Scan(strings.NewReader(text), source.Detect) {
		if finding, ok := errors.AsType[source.Finding](err); ok {
			got = append(got, fmt.Sprint(finding.Line))
		} else {
			got = append(got, puzzle.String())
		}
	}
	if want := []string{first, "2", "3", "4", second}; !slices.Equal(got, want) {
		t.Errorf("scanned %q", got)
	}
	if file, err := decode(text); err != nil || len(file.Games) != 2 || len(file.Findings) != 3 || file.Native {
		t.Errorf("decoded %d games, %v, %v", len(file.Games), file.Findings, err)
	}
}

func TestOnlyOurOwnFormIsNative(t *testing.T) {
	for text, want := range map[string]bool{
		first + "\n0,0,6\n# gridwork 1\n# seconds 5": true,
		first + " #Easy":                false,
		"# from the paper\n" + first:    false,
		first + second:                  false,
		rows(first, separated(""), "."): false,
	} {
		if file, err := decode(text); err != nil || file.Native != want {
			t.Errorf("native is %v (%v) for\n%s", file.Native, err, text)
		}
	}
}

// These are our own puzzles, laid out as the public files are.
func TestOtherProgramsCollections(t *testing.T) {
	both := func(format, empty string) string {
		return strings.ReplaceAll(fmt.Sprintf(format, first)+fmt.Sprintf(format, second), ".", empty)
	}
	for name, text := range map[string]string{
		"Project Euler": "Grid 01\n" + rows(first, separated(""), "0") + "Grid 02\n" + rows(second, separated(""), "0"),
		"OpenSudoku": "<?xml version=\"1.0\"?>\n<opensudoku>\n <name>two</name>\n <comment></comment>\n" +
			both(" <game data='%s' />\n", "0") + "</opensudoku>\n",
		"HoDoKu": both("%s #Medium\r\n", "."),
		"sdm":    both("%s\n", "0"),
	} {
		file, err := decode(text)
		if err != nil || len(file.Games) != 2 || len(file.Findings) != 0 {
			t.Fatalf("%s: %d games, %v, %v", name, len(file.Games), file.Findings, err)
		}
		for i, game := range file.Games {
			if got := game.Board().Clues(); got != puzzles[i] {
				t.Errorf("%s: puzzle %d is %v", name, i+1, got)
			}
		}
	}
}

func TestPublicFiles(t *testing.T) {
	for name, want := range map[string]int{
		"euler_p096.txt": 50, "gs6-medium.opensudoku": 100, "hodoku_batch_Medium.txt": 20,
		"snow2005.sdm": 100, "test.ss": 1, "xwingtest.sdk": 1,
	} {
		data, err := os.ReadFile("../../../shared/public/sudoku-files/" + name)
		if err != nil {
			t.Skip(err)
		}
		if file, err := decode(string(data)); err != nil || len(file.Games) != want || len(file.Findings) != 0 {
			t.Errorf("%s: %d games, %v, %v", name, len(file.Games), file.Findings, err)
		}
	}
}
