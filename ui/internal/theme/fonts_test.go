package theme

import (
	"bytes"
	"testing"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"github.com/go-text/typesetting/font"
)

func TestLightenedFontsKeepTheirSpacesAndKerning(t *testing.T) {
	lightenFonts()
	parse := func(resource fyne.Resource) *font.Face {
		face, err := font.ParseTTF(bytes.NewReader(resource.Content()))
		if err != nil {
			t.Fatal(err)
		}
		// A space takes the font of the sign before it.
		if _, ok := face.NominalGlyph(' '); !ok {
			t.Errorf("%s has no space", resource.Name())
		}
		return face
	}
	if _, ok := parse(fynetheme.DefaultEmojiFont()).NominalGlyph('😀'); ok {
		t.Error("the emoji are still there")
	}
	for _, resource := range []fyne.Resource{fynetheme.DefaultTextFont(), fynetheme.DefaultTextBoldFont()} {
		if face := parse(resource); len(face.GSUB.Lookups) > 0 || len(face.GPOS.Lookups) == 0 {
			t.Errorf("%s has %d substitutions and %d positionings", resource.Name(), len(face.GSUB.Lookups), len(face.GPOS.Lookups))
		}
	}
}
