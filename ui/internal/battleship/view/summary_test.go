package view

import "testing"

func TestASummaryHasTheLevelAndProgress(t *testing.T) {
	v := open(t, duel+againstCadet)
	v.tap(v.page.enemy, "A1")
	want(t, "summary", summarize(v.Document()), "Cadet · 1 shot, 0 of 1 sunk")
}
