package startheap

import (
	"runtime/debug"
	"testing"
)

func TestTheCollectorRestsOnlyDuringTheStart(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(80))
	limit := debug.SetMemoryLimit(-1)
	During(func() {
		Reserve()
		if percent := debug.SetGCPercent(-1); percent != -1 {
			t.Errorf("it runs at %d%% during the start", percent)
		}
	})
	if percent, after := debug.SetGCPercent(80), debug.SetMemoryLimit(-1); percent != 80 || after != limit {
		t.Errorf("afterwards it runs at %d%% with a limit of %d, want 80%% and %d", percent, after, limit)
	}
}
