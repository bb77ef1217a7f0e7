package view

import (
	"context"
	"slices"

	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/sudoku/model"
)

// topic is a list of things to see on the board: All Steps, the Solution Path or the lessons.
type topic struct {
	title, caption string
	entries        []entry // at least one, unless it is practice
	folds          bool    // only the chosen entry's group is open
	cardShare      float32 // of the panel, where there is room for both the list and the card
	practice       bool    // the pad is needed, and the list is not

	phases   []model.Phase // it closes in any other
	draw     func(entry int)
	describe func(*model.Hint) message
	changed  func() // after each change of the game; may be nil
}

type entry struct {
	group, detail string
	name          func() string // which is asked only of those in view
}

// groupEnd returns the index after the group that an entry is in.
func (t *topic) groupEnd(i int) int {
	group := t.entries[i].group
	for i < len(t.entries) && t.entries[i].group == group {
		i++
	}
	return i
}

// study is the open topic, if there is one.
type study struct {
	*topic
	chosen  int
	listing bool // in a small window the list shows, and not the card
}

// prepare does a study's slow work, in place of any that is under way.
func prepare[T any](v *view, label string, work func(context.Context) (T, error), done func(T, error)) {
	v.stopPreparing()
	v.stopPreparing = shell.Run(v.window, shell.Task[T]{
		Label: label, ForThisRevision: true, Done: done,
		Work: func(ctx context.Context, _ func(float64)) (T, error) { return work(ctx) },
	})
}

// open shows a topic. Its first drawing may change the phase, which the last topic must not see.
func (v *view) open(s study, draw func()) {
	bind.Set(v.study, study{})
	draw()
	bind.Set(v.study, s)
}

func (v *view) choose(entry int, listing bool) {
	s := bind.Get(v.study)
	s.chosen, s.listing = min(max(entry, 0), len(s.entries)-1), listing
	s.draw(s.chosen)
	bind.Set(v.study, s)
}

func (v *view) browsing() bool {
	s := bind.Get(v.study)
	return s.topic != nil && !s.practice
}

func (v *view) chooseNext(by int) { v.choose(bind.Get(v.study).chosen+by, false) }

// chooseGroup goes to the start of the next group, or of this or the last one.
func (v *view) chooseGroup(forwards bool) {
	s := bind.Get(v.study)
	if forwards {
		v.choose(s.groupEnd(s.chosen), false)
		return
	}
	group := s.entries[max(s.chosen-1, 0)].group
	v.choose(slices.IndexFunc(s.entries, func(e entry) bool { return e.group == group }), false)
}

func (v *view) showList() {
	s := bind.Get(v.study)
	if s.practice {
		v.learn(v.practised, true)
		return
	}
	s.listing = true
	bind.Set(v.study, s)
}

func (v *view) closeStudy() {
	v.stopPreparing()
	bind.Set(v.study, study{})
	v.model.BackToGame()
}

// followGame keeps the open topic true to the game.
func (v *view) followGame() {
	switch s := bind.Get(v.study); {
	case s.topic == nil:
	case !slices.Contains(s.phases, v.summary().Phase):
		v.closeStudy()
	case s.changed != nil:
		s.changed()
	}
}
