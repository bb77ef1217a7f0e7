//go:build linux

package e2e

import (
	"strings"
	"testing"
)

func TestWindowTitleFollowsTheLocale(t *testing.T) {
	for locale, want := range map[string]string{
		"en_GB.UTF-8": "Battleship", "nb_NO.UTF-8": "Slagskip", "ja_JP.UTF-8": "海戦ゲーム", "fi_FI.UTF-8": "Battleship",
	} {
		t.Run(locale, func(t *testing.T) {
			d := newDesktop(t)
			d.env = []string{"LC_ALL=" + locale}
			d.start(d.sample("battleship/course.txt"))
			if title := d.window("Gridwork").title(); !strings.Contains(title, want) {
				t.Errorf("the title is %q, without %q", title, want)
			}
		})
	}
}

func TestCommandsPrintTheSameInEveryLocale(t *testing.T) {
	d := newDesktop(t)
	sudoku, battleship, scenario := d.sample("sudoku/four.txt"), d.sample("battleship/course.txt"), d.sample("scenario/chuhan.dat")
	d.write("cut.dat", "Cut short\nfield 2\nsea 1\n")
	d.write("problem.dat", "No terrain 7\nfield 1\nsea 1 1 0 0 2 0 0 0\n1 1\n1 7\n")
	for _, command := range []struct {
		args    []string
		english string
	}{
		{[]string{"sudoku", "explain", sudoku}, "the only place left for"},
		{[]string{"check", "cut.dat"}, "found the end of the file"},
		{[]string{"check", "problem.dat"}, "unknown terrain id 7"},
		{[]string{"show", sudoku}, "Puzzle 1"},
		{[]string{"show", battleship}, "afloat"},
		{[]string{"show", scenario}, "Castles:"},
	} {
		output := func(locale string) string {
			d.env = []string{"LC_ALL=" + locale}
			printed, _ := d.command(binary, command.args...).CombinedOutput() // check fails on these files
			return string(printed)
		}
		want := output("C")
		if !strings.Contains(want, command.english) {
			t.Errorf("%v printed no %q:\n%s", command.args, command.english, want)
		}
		for _, locale := range []string{"nb_NO.UTF-8", "ja_JP.UTF-8"} {
			if got := output(locale); got != want {
				t.Errorf("%v under %s printed:\n%s\nand not:\n%s", command.args, locale, got, want)
			}
		}
	}
}

func TestLetterKeysWorkOnLayoutsWithoutLatinLetters(t *testing.T) {
	for _, layout := range []string{"ru", "gr"} {
		t.Run(layout, func(t *testing.T) {
			d := newDesktop(t)
			check(t, d.command("setxkbmap", layout).Run())
			d.start(d.sample("sudoku/first.txt"))
			w := d.window("Sudoku")
			const keyH = "43" // by its place, as no key is H
			w.keys(keyH, keyH)
			d.waitFor("a hint", func() bool { return strings.Contains(d.autosaved(), "# hints 1") })
		})
	}
}

func TestTheLanguageOfTheSettingsOverridesTheSystems(t *testing.T) {
	d := newDesktop(t)
	d.env = []string{"LC_ALL=ja_JP.UTF-8"}
	d.write(".config/fyne/app.gridwork/settings.json", `{"version": 1, "data": {"language": "nb"}}`)
	d.start(d.sample("battleship/course.txt"))
	if title := d.window("Gridwork").title(); !strings.Contains(title, "Slagskip") {
		t.Errorf("the title is %q", title)
	}
}
