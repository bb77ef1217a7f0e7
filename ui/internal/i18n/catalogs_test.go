package i18n

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2/lang"

	"gridwork/ui/internal/i18n/tr"
)

func mustRead(t *testing.T, folder string) catalog {
	t.Helper()
	c, err := readCatalog(folder)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func folders() (all []string) {
	for _, language := range Languages() {
		if language != English {
			all = append(all, string(language))
		}
	}
	return all
}

// entries returns those of the files of a folder that are, or are not, causes.json.
func entries(t *testing.T, folder string, causes bool) map[string]message {
	t.Helper()
	messages := map[string]message{}
	paths, _ := fs.Glob(files, folder+"/*.json")
	for _, name := range paths {
		if (path.Base(name) == "causes.json") != causes {
			continue
		}
		file := map[string]message{}
		if err := readFile(name, file); err != nil {
			t.Fatal(err)
		}
		for english, m := range file {
			if _, twice := messages[english]; twice {
				t.Errorf("%s has %q, and so has another catalog", name, english)
			}
			messages[english] = m
		}
	}
	return messages
}

var verbSyntax = regexp.MustCompile(`%([-+0 #]*\d*(?:\.\d+)?)(?:\[(\d+)\])?([a-zA-Z%])`)

// placeholders says how each argument is printed, whatever the order in the sentence.
func placeholders(format string) map[int]string {
	found, argument := map[int]string{}, 0
	for _, verb := range verbSyntax.FindAllStringSubmatch(format, -1) {
		style := verb[1] + verb[3]
		if style == "%" {
			continue
		}
		argument++
		if index, err := strconv.Atoi(verb[2]); err == nil {
			argument = index
		}
		if !strings.HasSuffix(found[argument], style) {
			found[argument] += style
		}
	}
	return found
}

func TestPlaceholdersMayMoveButNotChange(t *testing.T) {
	english := placeholders("%s has %d, or %.1f%%")
	for translation, want := range map[string]bool{
		"%[2]d %.1[3]f%% %[1]s": true, "%s %d": false, "%d %s %.1f": false, "%s %d %f": false, "%s %d %.1f %s": false,
	} {
		if got := maps.Equal(english, placeholders(translation)); got != want {
			t.Errorf("%q matches: %v, want %v", translation, got, want)
		}
	}
}

func TestEveryCatalogHasExactlyTheTextsInUse(t *testing.T) {
	used := usedTexts(t)
	for _, folder := range folders() {
		c, texts := mustRead(t, folder), entries(t, folder, false)
		for _, english := range slices.Sorted(maps.Keys(used)) {
			if texts[english].Other == "" {
				t.Errorf("%s lacks %q, from %s", folder, english, used[english].place)
				continue
			}
			forms := []string{c.text(english)}
			if used[english].plural {
				forms = pluralForms(t, c, english)
			}
			for _, form := range forms {
				if !maps.Equal(placeholders(english), placeholders(form)) {
					t.Errorf("%s: the placeholders of %q are not those of %q", folder, form, english)
				}
			}
		}
		for english := range texts {
			if _, ok := used[english]; !ok {
				t.Errorf("%s has %q, which nothing uses", folder, english)
			}
		}
	}
}

func pluralForms(t *testing.T, c catalog, english string) (forms []string) {
	t.Helper()
	for count := range 200 {
		form, ok := c.plural(english, count)
		if !ok {
			t.Errorf(`%q has no form for %d; write it as {"one": …, "other": …}`, c.text(english), count)
			break
		}
		forms = append(forms, form)
	}
	return slices.Compact(forms)
}

func TestNoCauseIsAlsoAWindowsText(t *testing.T) {
	for _, folder := range folders() {
		texts := entries(t, folder, false)
		for english, cause := range entries(t, folder, true) {
			if text, ok := texts[english]; ok && text != cause {
				t.Errorf("%s: %q is %q in causes.json and %q elsewhere", folder, english, cause.Other, text.Other)
			}
		}
	}
}

func TestACountChoosesItsLanguagesForm(t *testing.T) {
	t.Cleanup(func() { use(catalog{}) })
	for folder, want := range map[string]string{"": "0 tiles, 1 tile, 2 tiles", "nb": "0 fliser, 1 flis, 2 fliser", "ja": "タイル0枚, タイル1枚, タイル2枚"} {
		use(catalog{})
		if folder != "" {
			use(mustRead(t, folder))
		}
		var got []string
		for count := range 3 {
			got = append(got, tr.N(count, "%d tile", "%d tiles"))
		}
		if got := strings.Join(got, ", "); got != want {
			t.Errorf("%q: got %q, want %q", folder, got, want)
		}
	}
}

func TestWindowsAndFyneSpeakTheChosenLanguageOrTheSystems(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only here does the environment set the language")
	}
	t.Cleanup(func() { use(catalog{}) })
	t.Setenv("LANGUAGE", "")
	for _, c := range []struct {
		locale       string
		chosen, want Language
	}{
		{"ja_JP.UTF-8", System, "ja"}, {"nb_NO.UTF-8", System, "nb"}, {"nn_NO", System, "nb"}, {"no_NO", System, "nb"},
		{"de_DE.UTF-8", System, English}, {"de_DE.UTF-8", "ja", "ja"}, {"en_US.UTF-8", "nb", "nb"},
		{"ja_JP.UTF-8", English, English}, {"ja_JP.UTF-8", "nb", "nb"}, {"nb_NO.UTF-8", "tlh", "nb"},
	} {
		t.Setenv("LC_ALL", c.locale)
		if err := Speak(c.chosen); err != nil {
			t.Fatal(err)
		}
		want := mustRead(t, string(c.want))
		if got, want := Cause(errors.New("the file is empty")), want.text("the file is empty"); got != want {
			t.Errorf("%v: the cause is %q, want %q", c, got, want)
		}
		if got := tr.N(1, "%d tile", "%d tiles"); c.want == "nb" && got != "1 flis" {
			t.Errorf("%v: one tile is %q", c, got)
		}
		for _, english := range fyneKeys {
			if ours, fynes, want := tr.T(english), lang.L(english), want.text(english); ours != want || fynes != want {
				t.Fatalf("%v: %q is %q to us and %q to Fyne, want %q", c, english, ours, fynes, want)
			}
		}
	}
}
