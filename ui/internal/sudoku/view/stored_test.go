package view

import (
	"testing"

	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/shell/store/storetest"
)

func TestRecordsOfVersion1Open(t *testing.T) {
	s := storetest.Version1(t)
	if got := optionsRecord.Load(s); got != (options{Check: 1, DigitFirst: true, HideClock: true, Level: tutor.Hard, Letter: true}) {
		t.Errorf("the options are %+v", got)
	}
	if got := timesRecord.Load(s); got[tutor.Easy] != (levelTimes{Solved: 1, Timed: 1, BestSeconds: 95, TotalSeconds: 95}) {
		t.Errorf("the times are %+v", got)
	}
}
