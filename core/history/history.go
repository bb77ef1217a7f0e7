// Package history is undo and redo over immutable states.
//
// A [History] is itself immutable and shares its steps with the one it was made from, so
// keeping a copy, or handing one to another goroutine, costs two pointers.
package history

import (
	"slices"
	"sync/atomic"
)

// Revision identifies one step of one history. Undo and redo come back to the same revision, so a
// document is modified exactly when its revision differs from the one that was saved.
type Revision uint64

var lastRevision atomic.Uint64

type step[S any] struct {
	state    S
	revision Revision
	before   *step[S]
}

type undone[S any] struct {
	step  *step[S]
	later *undone[S]
}

// History is a line of states with a place in it. Make one with [New] or [Restore].
type History[S any] struct {
	present *step[S]
	future  *undone[S]
}

// New returns a history that holds only its first state.
func New[S any](first S) History[S] {
	return after(nil, first)
}

// Restore is the inverse of [History.States]. The states must not be empty.
func Restore[S any](states []S, current int) History[S] {
	h := New(states[0])
	for _, state := range states[1:] {
		h = h.Push(state)
	}
	for range len(states) - 1 - current {
		h = h.Undo()
	}
	return h
}

func after[S any](before *step[S], state S) History[S] {
	revision := Revision(lastRevision.Add(1))
	return History[S]{present: &step[S]{state: state, revision: revision, before: before}}
}

// Current returns the present state.
func (h History[S]) Current() S { return h.present.state }

// Revision identifies the present state.
func (h History[S]) Revision() Revision { return h.present.revision }

// Push adds a step and forgets what could have been redone.
func (h History[S]) Push(state S) History[S] { return after(h.present, state) }

// CanUndo reports whether there is an earlier state.
func (h History[S]) CanUndo() bool { return h.present.before != nil }

// CanRedo reports whether there is an undone state.
func (h History[S]) CanRedo() bool { return h.future != nil }

// Undo goes back a step, if there is one.
func (h History[S]) Undo() History[S] {
	if !h.CanUndo() {
		return h
	}
	return History[S]{present: h.present.before, future: &undone[S]{step: h.present, later: h.future}}
}

// Redo goes forward a step, if there is one.
func (h History[S]) Redo() History[S] {
	if !h.CanRedo() {
		return h
	}
	return History[S]{present: h.future.step, future: h.future.later}
}

// States returns every state, oldest first and undone ones included, and the index of the present one.
func (h History[S]) States() (states []S, current int) {
	for s := h.present; s != nil; s = s.before {
		states = append(states, s.state)
	}
	slices.Reverse(states)
	current = len(states) - 1
	for u := h.future; u != nil; u = u.later {
		states = append(states, u.step.state)
	}
	return states, current
}
