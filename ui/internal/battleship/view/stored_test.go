package view

import (
	"testing"

	"gridwork/core/battleship"
	"gridwork/ui/internal/shell/store/storetest"
)

func TestRecordsOfVersion1Open(t *testing.T) {
	s := storetest.Version1(t)
	want(t, "the score against the cadet", scoresRecord.Load(s)[battleship.Cadet], score{Games: 1, Wins: 1, Shots: 3, Hits: 2})
	options := optionsRecord.Load(s)
	want(t, "the level", options.Lineup.Level, battleship.Captain)
	want(t, "the first ship of their own", options.Own[0], battleship.Shape{Length: 3, Beam: 2})
}
