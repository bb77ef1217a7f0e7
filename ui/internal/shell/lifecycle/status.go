// Package lifecycle is what a model tells the shell about its document. It imports no Fyne.
package lifecycle

import "gridwork/core/history"

// Policy is what becomes of a part's work when its window closes or gets another document.
type Policy uint8

// The policies.
const (
	Editor Policy = iota // the work lives in the user's file, and its autosave is only for a crash
	Game                 // it is put away unasked, and continued later
)

// Stage is how far a game has come. An editor has no stages.
type Stage uint8

// The stages of a game.
const (
	Untouched Stage = iota // nothing would be lost by dropping it
	InProgress
	Finished
)

// Status is what the document life cycle needs to know of any model.
type Status struct {
	Revision         history.Revision
	CanUndo, CanRedo bool
	Stage            Stage
}

// StatusOf returns the status that follows from a history.
func StatusOf[S any](h history.History[S], stage Stage) Status {
	return Status{Revision: h.Revision(), CanUndo: h.CanUndo(), CanRedo: h.CanRedo(), Stage: stage}
}
