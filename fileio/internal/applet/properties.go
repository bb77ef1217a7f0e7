package applet

import (
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"gridwork/core/scenario"
	"gridwork/fileio/source"
)

type number struct {
	key   Key
	value *int
	most  int
}

func numbers(p *scenario.Properties) []number {
	return []number{
		{Width, &p.AppletWidth, scenario.MaxAppletSide}, {Height, &p.AppletHeight, scenario.MaxAppletSide},
		{TileSize, &p.TileSize, scenario.MaxTileSize}, {FontSize, &p.FontSize, scenario.MaxFontSize},
	}
}

// Properties returns the applet's sizes, font, author and briefing. A value that is missing has its default, as does
// one that can't be used, which also gets a warning.
func (a Applet) Properties() (scenario.Properties, []source.Finding) {
	p := scenario.DefaultProperties()
	p.Author, p.Briefing = a.Get(Author), a.Get(Briefing)
	var warnings []source.Finding
	for _, n := range numbers(&p) {
		text := a.Get(n.key)
		value, err := strconv.Atoi(strings.TrimSuffix(width.Narrow.String(text), "px"))
		if err == nil && value >= 1 && value <= n.most {
			*n.value = value
		} else if text != "" && !strings.HasSuffix(text, "%") {
			warnings = append(warnings, source.Warningf(a.Position(n.key),
				"%s: expected a number from 1 to %d, found %s; using %d", n.key, n.most, source.Quote(text), *n.value))
		}
	}
	name, known := a.Get(FontName), false
	if p.Font, known = scenario.FontNamed(name); !known && name != "" {
		warnings = append(warnings, source.Warningf(a.Position(FontName),
			"%s: expected one of %v, found %s; using %s", FontName, scenario.Fonts(), source.Quote(name), p.Font))
	}
	return p, warnings
}

// WithProperties sets the values that differ from what the page means now.
// If complete, it also writes the sizes and the font that the page leaves out.
func (a Applet) WithProperties(p scenario.Properties, complete bool) Applet {
	old, _ := a.Properties()
	if p.Font != old.Font || complete && a.Get(FontName) == "" {
		a = a.With(FontName, p.Font.String())
	}
	before := numbers(&old)
	for i, n := range numbers(&p) {
		if *n.value != *before[i].value || complete && a.Get(n.key) == "" {
			a = a.With(n.key, strconv.Itoa(*n.value))
		}
	}
	return a.With(Author, p.Author).With(Briefing, p.Briefing)
}
