package source

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestFindingsThatReadTheSameAreEqual(t *testing.T) {
	at := Position{Line: 2, Column: 3}
	literal := Finding{Position: at, Message: "size: expected 9, found 8"}
	for _, made := range []Finding{
		Expected(at, "size", "9", "8"), Errorf(at, "size: expected %d, found %v", 9, 8), Errorf(at, "size: expected 9, found %s", []byte("8")),
	} {
		if made != literal || !cmp.Equal(made, literal) {
			t.Errorf("%#v differs from %#v", made, literal)
		}
	}
}

func TestAKeptPhraseIsTranslatedAndLeavesTheFindingComparable(t *testing.T) {
	KeepPhrases()
	t.Cleanup(func() { keepPhrases.Store(false) })
	finding := Warningf(Position{}, "%s are %v", "cells", []int{1, 2})
	catalog := strings.NewReplacer("are", "er", "cells", "rutene").Replace
	if got := finding.Phrase.Translate(catalog); got != "rutene er [1 2]" || finding.Message != "cells are [1 2]" {
		t.Errorf("%q is translated as %q", finding.Message, got)
	}
	if seen := map[Finding]bool{finding: true}; !seen[finding] {
		t.Error("the finding differs from itself")
	}
	if data, err := json.Marshal(finding); err != nil || strings.Contains(string(data), "Phrase") {
		t.Errorf("JSON: %s, %v", data, err)
	}
}
