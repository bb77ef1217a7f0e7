package wcp_test

import (
	"errors"
	"fmt"
	"testing"

	"gridwork/core/scenario"
	"gridwork/core/scenario/problems"
	"gridwork/fileio/source"
	"gridwork/fileio/wcp"
)

func TestJavasCommentsAndQuotesAreReadWhereNothingElseFits(t *testing.T) {
	const numbers = " 1 1 0 0 2 1 2 3"
	for terrains, want := range map[string]string{
		"field\n1\n/ one slash\nSea" + numbers:             `Sea [" one slash"] ""`,
		"/* a\n b */ field 1 Sea" + numbers + "/ c":        `Sea [] " c"`,
		"field\n1\n/* a\n b */\nSea" + numbers + "/* c */": `Sea [" a" " b"] " c"`,
		"field\n1\n/* open\nSea" + numbers:                 `Sea ["* open"] ""`,
		"field\n1\n'Deep \"Sea\\'s'" + numbers:             `Deep "Sea's [] ""`,
		"field\n1\n'Word'" + numbers:                       `'Word' [] ""`,
		"field\n1\n/Word" + numbers:                        `/Word [] ""`,
		"field\n1\n/*A/B*/" + numbers:                      `/*A/B*/ [] ""`,
		"field\n1\n'Deep Sea' 1 x":                         `terrain "Deep Sea": expected a whole number for move, found "x"`,
	} {
		text := source.Text{Content: "T\n" + terrains + "\n2 1\n2 1\n"}
		s, _, err := wcp.Decode(text)
		var got string
		if finding, refused := errors.AsType[source.Finding](err); refused {
			got = finding.Message
		} else {
			got = fmt.Sprintf("%s %q %q", s.Terrains[0].Name, s.Terrains[0].Comments.Above, s.Terrains[0].Comments.Beside)
			site := problems.Site{Ref: scenario.Ref{Kind: scenario.KindTerrain}, Field: problems.MoveField}
			if s.Map.Width() != 2 || !wcp.Recognize(text) || wcp.Locate(text, []problems.Site{site})[site].Line < 3 {
				t.Errorf("%q is not read whole", terrains)
			}
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", terrains, got, want)
		}
	}
}
