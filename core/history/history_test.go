package history_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwork/core/history"
)

func TestHistoryBehavesLikeAListWithACursor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h, want, at := history.New(0), []int{0}, 0
		t.Repeat(map[string]func(*rapid.T){
			"push": func(t *rapid.T) {
				state := rapid.Int().Draw(t, "state")
				h, want, at = h.Push(state), append(want[:at+1], state), at+1
			},
			"undo":    func(*rapid.T) { h, at = h.Undo(), max(at-1, 0) },
			"redo":    func(*rapid.T) { h, at = h.Redo(), min(at+1, len(want)-1) },
			"restore": func(*rapid.T) { h = history.Restore(h.States()) },
			"": func(t *rapid.T) {
				states, current := h.States()
				if !slices.Equal(states, want) || current != at || h.Current() != want[at] {
					t.Fatalf("got %v at %d, want %v at %d", states, current, want, at)
				}
				if h.CanUndo() != (at > 0) || h.CanRedo() != (at < len(want)-1) {
					t.Fatalf("at %d of %d: CanUndo %v, CanRedo %v", at, len(want), h.CanUndo(), h.CanRedo())
				}
			},
		})
	})
}

func TestRevisionReturnsWithUndoAndRedoOnly(t *testing.T) {
	saved := history.New("a").Push("b")
	if got := saved.Undo().Redo().Revision(); got != saved.Revision() {
		t.Errorf("undo and redo gave revision %d, want %d", got, saved.Revision())
	}
	for name, h := range map[string]history.History[string]{
		"undo": saved.Undo(), "same step again": saved.Undo().Push("b"),
	} {
		if h.Revision() == saved.Revision() {
			t.Errorf("%s kept the saved revision", name)
		}
	}
}
