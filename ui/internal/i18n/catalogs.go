// Package i18n holds Gridwork's Norwegian and Japanese, and gives them to package tr and to Fyne.
// A catalog maps each English text to its translation. The tests say what one lacks.
package i18n

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

//go:embed */*.json
var files embed.FS

// message is an entry as Fyne's catalogs have it: a text, or an object of plural forms.
type message goi18n.Message

func (m *message) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &m.Other)
	}
	return json.Unmarshal(data, (*goi18n.Message)(m))
}

// catalog is all the files of one language. The zero catalog is English.
type catalog struct {
	messages map[string]message

	// plurals is the library behind Fyne's lang.N, which itself knows only the system's language.
	plurals *goi18n.Localizer
}

func readCatalog(folder string) (catalog, error) {
	messages := map[string]message{}
	paths, _ := fs.Glob(files, folder+"/*.json") // the pattern is sound
	for _, path := range paths {
		if err := readFile(path, messages); err != nil {
			return catalog{}, err
		}
	}
	tag := language.Make(folder)
	bundle := goi18n.NewBundle(tag)
	for english, m := range messages {
		m.ID = english
		if err := bundle.AddMessages(tag, (*goi18n.Message)(&m)); err != nil {
			return catalog{}, err
		}
	}
	return catalog{messages, goi18n.NewLocalizer(bundle)}, nil
}

func readFile(path string, into map[string]message) error {
	data, err := files.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, &into); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func (c catalog) text(english string) string {
	if m, ok := c.messages[english]; ok {
		return m.Other
	}
	return english
}

func (c catalog) plural(many string, count int) (form string, ok bool) {
	if _, ok := c.messages[many]; !ok {
		return "", false
	}
	form, err := c.plurals.Localize(&goi18n.LocalizeConfig{MessageID: many, PluralCount: count, TemplateParser: template.IdentityParser{}})
	return form, err == nil
}
