package view

import (
	"context"
	"slices"

	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell/store"
	"gridwork/ui/internal/sudoku/lesson"
	"gridwork/ui/internal/sudoku/model"
	"gridwork/ui/internal/sudoku/text"
	"gridwork/ui/internal/theme"
)

// mastery counts, for each technique, the exercises that were right with no bad mark and no help.
type mastery map[tutor.Technique]int

var masteryRecord = store.Record[mastery]{Name: "sudoku-mastery", Version: 1}

const toMaster = 3

// nextToLearn returns the first technique from one on that is not mastered, going round to the easiest.
func (m mastery) nextToLearn(from tutor.Technique) tutor.Technique {
	all := tutor.Techniques()
	start := slices.Index(all, from)
	for _, t := range slices.Concat(all[start:], all[:start]) {
		if m[t] < toMaster {
			return t
		}
	}
	return from
}

func (m mastery) text(t tutor.Technique) string {
	if m[t] >= toMaster {
		return tr.T("Mastered")
	}
	return tr.F("%d of %d", m[t], toMaster)
}

// showLessons opens at the technique that is drawn, or else at the next to learn.
func (v *view) showLessons() {
	if hint := bind.Get(v.model.Hint()); hint != nil && hint.Explained && slices.Contains(tutor.Techniques(), hint.Step.Technique) {
		v.learn(hint.Step.Technique, false)
		return
	}
	v.learn(masteryRecord.Load(v.window.Store()).nextToLearn(tutor.HiddenSingle), true)
}

func (v *view) withExample(t tutor.Technique, show func(draw func())) {
	work := func(ctx context.Context) (lesson.Exercise, error) { return lesson.Example(ctx, t) }
	prepare(v, "", work, func(example lesson.Exercise, _ error) { // it fails only if it is cancelled
		show(func() { v.model.Exhibit(example.Board, example.Steps[0]) })
	})
}

func (v *view) learn(first tutor.Technique, listing bool) {
	v.withExample(first, func(draw func()) {
		v.open(study{topic: v.lessons(), chosen: slices.Index(tutor.Techniques(), first), listing: listing}, draw)
	})
}

func (v *view) lessons() *topic {
	all, known, mastered := tutor.Techniques(), masteryRecord.Load(v.window.Store()), 0
	t := &topic{
		title: tr.T("Learn"), cardShare: 0.66, phases: []model.Phase{model.Studying},
		draw: func(i int) { v.withExample(all[i], func(draw func()) { draw() }) },
		describe: func(hint *model.Hint) message {
			m := v.stepMessage(hint)
			if hint.Link == 0 {
				m.aside, m.text = "", text.Lesson(hint.Step.Technique)+"\n\n"+tr.F("On this board: %s", m.text)
			}
			m.main = cardButton{tr.T("Practise"), v.actions.practise}
			return m
		},
	}
	for _, technique := range all {
		e := entry{group: text.Level(technique.Score().Level()), name: func() string { return text.Technique(technique) }}
		if known[technique] > 0 {
			e.detail = known.text(technique)
		}
		if known[technique] >= toMaster {
			mastered++
		}
		t.entries = append(t.entries, e)
	}
	t.caption = tr.F("%d of %d techniques mastered", mastered, len(all))
	return t
}

// practise sets the next exercise in a technique.
func (v *view) practise(technique tutor.Technique) {
	round, random := v.rounds[technique], v.forkRandom()
	work := func(ctx context.Context) (lesson.Exercise, error) {
		return lesson.Practice(ctx, technique, round, random)
	}
	prepare(v, "", work, func(exercise lesson.Exercise, _ error) { // it fails only if it is cancelled
		v.practised, v.rounds[technique] = technique, round+1
		task := tr.T("Strike out candidates")
		if exercise.Places() {
			task = tr.T("Enter the digit")
		}
		caption := masteryRecord.Load(v.window.Store()).text(technique) + " · " + task
		v.open(study{topic: v.practice(caption, false)}, func() { v.model.Practise(exercise) })
	})
}

func (v *view) practice(caption string, justMastered bool) *topic {
	return &topic{
		title: text.Technique(v.practised), caption: caption, practice: true,
		phases: []model.Phase{model.Practising, model.Studying},
		describe: func(hint *model.Hint) message {
			if hint == nil {
				return v.attemptMessage()
			}
			m := v.stepMessage(hint)
			m.main = cardButton{tr.T("Next"), v.actions.nextExercise}
			if bind.Get(v.model.Attempt()).Verdict != nil {
				m.title, m.shade = tr.T("Right!"), theme.Success
			}
			if justMastered {
				m.title, m.main = tr.T("Right, and mastered!"), cardButton{tr.T("Next Lesson"), v.actions.nextLesson}
			}
			return m
		},
	}
}

func (v *view) check() {
	attempt := v.model.Check()
	if !attempt.Over || attempt.Faulted {
		return
	}
	known, err := masteryRecord.Update(v.window.Store(), func(known *mastery) {
		if *known == nil {
			*known = mastery{}
		}
		(*known)[v.practised]++
	})
	if err != nil {
		v.window.Fail(tr.T("Your progress could not be stored"), err)
	}
	bind.Set(v.study, study{topic: v.practice(known.text(v.practised), known[v.practised] == toMaster)})
}

func (v *view) nextLesson() {
	v.learn(masteryRecord.Load(v.window.Store()).nextToLearn(v.practised), false)
}

// attemptMessage says what to do, or why the marks are not right yet.
func (v *view) attemptMessage() message {
	attempt := bind.Get(v.model.Attempt())
	if attempt.Verdict == nil {
		return message{title: tr.T("Find it"), shade: theme.Ink, text: text.Task(attempt.Places) + "\n\n" + text.Lesson(v.practised)}
	}
	m := message{title: tr.T("Not quite"), shade: theme.Danger, urgent: true, main: cardButton{tr.T("Try Again"), v.actions.retry}}
	switch verdict, n := attempt.Verdict, v.notation(); verdict.Outcome {
	case lesson.Wrong:
		m.text = n.WrongMark(verdict.Mark, attempt.Places)
	case lesson.Unrelated:
		m.text = n.UnrelatedMark(verdict.Mark, attempt.Places)
	default:
		m.title, m.shade, m.main.label = tr.T("Right so far"), theme.Warning, tr.T("Go On")
		m.text = tr.N(verdict.Missing, "The same pattern removes %d more candidate.", "The same pattern removes %d more candidates.")
	}
	return m
}
