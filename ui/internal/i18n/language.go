package i18n

import (
	"encoding/json"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"gridwork/fileio/source"
	"gridwork/ui/internal/i18n/tr"
)

// folderOf gives Bokmål to readers of Nynorsk too, rather than English.
var folderOf = map[string]string{"ja": "ja", "nb": "nb", "nn": "nb", "no": "nb"}

// fyneKeys are those of Fyne's own dialogs and text fields, which has neither language.
var fyneKeys = []string{
	"Advanced", "Cancel", "Confirm", "Copy", "Create Folder", "Cut", "Enter filename", "Error", "Favourites", "File", "Folder",
	"New Folder", "No", "OK", "Open", "Paste", "Quit", "Redo", "Save", "Select all", "Show Hidden Files", "Undo", "Yes",
	"file.name", "file.parent",
}

var current catalog

// FollowSystem makes windows speak the system's language, if Gridwork has it.
func FollowSystem() error {
	language, _, _ := strings.Cut(lang.SystemLocale().LanguageString(), "-")
	folder, ok := folderOf[language]
	if !ok {
		return nil
	}
	c, err := readCatalog(folder)
	if err != nil {
		return err
	}
	use(c)
	return addToFyne(c, fyne.Locale(language))
}

func use(c catalog) {
	current = c
	tr.Use(c.text)
	tr.UsePlurals(c.plural)
	source.KeepPhrases()
}

func addToFyne(c catalog, locale fyne.Locale) error {
	texts := map[string]string{}
	for _, key := range fyneKeys {
		texts[key] = c.text(key)
	}
	data, err := json.Marshal(texts)
	if err != nil {
		return err
	}
	return lang.AddTranslationsForLocale(data, locale)
}
