package view

import (
	"testing"
)

// A phone's layout has no room for the log, so its list is never shown.
func TestALogThatWasNeverShownTakesShots(t *testing.T) {
	v := open(t, duel+againstCadet)
	v.tap(v.page.enemy, "C3")
	hidden := newShotLog(func() {})
	hidden.set(v.logEntries())
	want(t, "the first shot", hidden.entries[len(hidden.entries)-1].Cell, at("C3"))
}
