// Package applet reads and edits the HTML page that ties a scenario's data file to its tile sheet.
package applet

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"gridwork/fileio/source"
)

// Key names one of an applet's values.
type Key string

// The values that a W.C.P. applet takes. Width and Height are attributes, and the rest are parameters.
const (
	Data     Key = "data"
	Image    Key = "image"
	TileSize Key = "imagesize"
	FontName Key = "fontname"
	FontSize Key = "fontsize"
	Width    Key = "width"
	Height   Key = "height"
)

// Parameters of our own. An applet never asks for them.
const (
	Author   Key = "author"
	Briefing Key = "briefing"
)

// Applet is one applet of a page.
type Applet struct {
	page   string
	tag    span
	last   span // its last parameter, or else its tag
	values map[Key]value
}

// span is where a tag is in the page.
type span struct{ start, end int }

type value struct {
	text string
	tag  span
}

// Recognize reports whether a text is an HTML page.
func Recognize(text source.Text) bool {
	const headLength = 64 << 10
	head := strings.ToLower(text.Content[:min(len(text.Content), headLength)])
	return slices.ContainsFunc([]string{"<applet", "<html", "<!doctype html", "<param "}, func(tag string) bool {
		return strings.Contains(head, tag)
	})
}

// Find returns the applets of a page, in order.
func Find(page string) []Applet {
	var applets []Applet
	inside := false
	tokens := html.NewTokenizer(strings.NewReader(page))
	for tag := (span{}); tokens.Next() != html.ErrorToken; {
		tag = span{tag.end, tag.end + len(tokens.Raw())}
		token := tokens.Token()
		opens := token.Type == html.StartTagToken || token.Type == html.SelfClosingTagToken
		container := token.Data == "applet" || token.Data == "object"
		switch {
		case opens && container:
			a := Applet{page: page, tag: tag, last: tag, values: map[Key]value{}}
			a.set(Width, attribute(token, string(Width)), tag)
			a.set(Height, attribute(token, string(Height)), tag)
			applets, inside = append(applets, a), true
		case opens && token.Data == "param" && inside:
			applets[len(applets)-1].addParameter(token, tag)
		case token.Type == html.EndTagToken && container:
			inside = false
		}
	}
	return applets
}

func (a *Applet) addParameter(token html.Token, tag span) {
	a.last = tag
	switch key := Key(strings.ToLower(attribute(token, "name"))); key {
	case "font":
		a.set(FontName, attribute(token, "value"), tag)
	case Data, Image, TileSize, FontName, FontSize, Author, Briefing:
		a.set(key, attribute(token, "value"), tag)
	default:
	}
}

func (a *Applet) set(key Key, text string, tag span) { a.values[key] = value{text, tag} }

func attribute(token html.Token, name string) string {
	for _, attribute := range token.Attr {
		if attribute.Key == name {
			return strings.TrimSpace(attribute.Val)
		}
	}
	return ""
}

// Get returns a value, or "" if the applet has none.
func (a Applet) Get(key Key) string { return a.values[key].text }

// Position returns where the tag with a value is, or else the applet's own.
func (a Applet) Position(key Key) source.Position {
	v, ok := a.values[key]
	if !ok {
		v.tag = a.tag
	}
	return source.Text{Content: a.page}.PositionAt(v.tag.start)
}
