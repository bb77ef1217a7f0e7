package editor

import (
	"testing"

	"gridwork/ui/internal/shell/store/storetest"
)

func TestRecordsOfVersion1Open(t *testing.T) {
	s := storetest.Version1(t)
	if !advice.Load(s).JapaneseFont {
		t.Error("the advice would be given again")
	}
}
