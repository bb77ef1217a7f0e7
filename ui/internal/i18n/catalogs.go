// Package i18n holds Gridwork's Norwegian and Japanese, and gives them to Fyne's lang.
// A catalog maps each English text to its translation. The tests say what one lacks.
package i18n

import (
	"embed"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"gridwork/ui/internal/i18n/tr"
)

//go:embed */*.json
var catalogs embed.FS

// folderOf gives Bokmål to readers of Nynorsk too, rather than English.
var folderOf = map[string]string{"ja": "ja", "nb": "nb", "nn": "nb", "no": "nb"}

// The catalogs in each language's folder.
var (
	windowCatalogs = []string{"common", "sudoku", "battleship", "scenario"}
	causeCatalogs  = []string{"causes"}
)

// FollowSystem makes windows speak the system's language, if Gridwork has it.
func FollowSystem() error {
	language, _, _ := strings.Cut(lang.SystemLocale().LanguageString(), "-")
	folder, ok := folderOf[language]
	if !ok {
		return nil
	}
	texts, err := readCatalogs(folder, windowCatalogs)
	if err != nil {
		return err
	}
	causes, err := readCatalogs(folder, causeCatalogs)
	if err != nil {
		return err
	}
	if err := addToFyne(texts, fyne.Locale(language)); err != nil {
		return err
	}
	tr.Use(remembering(func(english string) string { return lang.L(english) }))
	systemPhrases = sync.OnceValue(func() phrasebook { return newPhrasebook(causes) })
	return nil
}

func readCatalogs(folder string, names []string) (map[string]string, error) {
	texts := map[string]string{}
	for _, name := range names {
		path := folder + "/" + name + ".json"
		data, err := catalogs.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if err := json.Unmarshal(data, &texts); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return texts, nil
}

// addToFyne writes each message in its long form, as in the short one lang takes a text
// such as "Id" or "Other" for a keyword.
func addToFyne(texts map[string]string, locale fyne.Locale) error {
	type message struct {
		Other string `json:"other"`
	}
	messages := make(map[string]message, len(texts))
	for english, translation := range texts {
		messages[english] = message{translation}
	}
	data, err := json.Marshal(messages)
	if err != nil {
		return err
	}
	return lang.AddTranslationsForLocale(data, locale)
}

// remembering is needed because lang runs a template for every lookup, and status lines ask often.
func remembering(translate func(string) string) func(string) string {
	var known sync.Map
	return func(english string) string {
		translated, ok := known.Load(english)
		if !ok {
			translated, _ = known.LoadOrStore(english, translate(english))
		}
		return translated.(string)
	}
}
