package applet_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"gridwork/core/scenario"
	"gridwork/fileio/internal/applet"
)

const oldPage = `<HTML><!-- <applet><param name=data value=no.dat></applet> -->
<P>Welcome &amp; play<APPLET code=WCP.class WIDTH = '100%' Height=300>
<PARAM VALUE=a.dat NAME=Data><param name='font' value=serif>
<param name="imagesize" value="big"/>
No Java here.</APPLET><param name=fontsize value=99>`

func TestValuesAreReadFromOldHTML(t *testing.T) {
	applets := applet.Find(oldPage)
	if len(applets) != 1 || applets[0].Get(applet.Data) != "a.dat" {
		t.Fatalf("got %v", applets)
	}
	want := scenario.DefaultProperties()
	want.Font, want.AppletHeight = scenario.Serif, 300
	got, warnings := applets[0].Properties()
	if got != want || len(warnings) != 1 || !strings.HasPrefix(warnings[0].Error(), `4:1: warning: imagesize: expected a number`) {
		t.Errorf("got %+v with %v", got, warnings)
	}
}

func TestAnUpdateChangesOnlyWhatDiffers(t *testing.T) {
	a := applet.Find(oldPage)[0]
	p, _ := a.Properties()
	p.Font, p.AppletHeight, p.FontSize = scenario.Symbol, 480, 12
	want := strings.NewReplacer("Height=300", `Height="480"`, "value=serif", `value="Symbol"`,
		`"big"/>`, `"big"/>`+"\n"+`<param name="fontsize" value="12">`).Replace(oldPage)
	if got := a.WithProperties(p, false).Page(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

var keys = []applet.Key{applet.Data, applet.Image, applet.TileSize, applet.FontName, applet.FontSize, applet.Width, applet.Height}

// changesOneValue reports whether setting each key gives it that value and leaves the others.
func changesOneValue(a applet.Applet, text string) bool {
	for _, key := range keys {
		changed := a.With(key, text)
		for _, other := range keys {
			if got := changed.Get(other); other == key && got != text || other != key && got != a.Get(other) {
				return false
			}
		}
	}
	return true
}

func TestTextStaysText(t *testing.T) {
	text := rapid.StringOf(rapid.RuneFrom([]rune(`"'<>&/\=;#`), unicode.Letter))
	rapid.Check(t, func(t *rapid.T) {
		if a := applet.New("</title><applet>" + text.Draw(t, "title")); !changesOneValue(a, text.Draw(t, "value")) || len(applet.Find(a.Page())) != 1 {
			t.Fatal("a value or the title was read as markup")
		}
	})
}

func FuzzFind(f *testing.F) {
	f.Add(oldPage)
	f.Add("<object width=><param name=image value>")
	f.Fuzz(func(t *testing.T, page string) {
		if applets := applet.Find(page); len(applets) > 0 && utf8.ValidString(page) && !changesOneValue(applets[0], `a "表" <b>`) {
			t.Fatal("an update changed another value")
		}
	})
}
