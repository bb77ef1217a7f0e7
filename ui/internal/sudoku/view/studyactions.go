package view

import (
	"fyne.io/fyne/v2"

	"gridwork/core/sudoku/solver"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell/action"
	"gridwork/ui/internal/sudoku/model"
)

// studyActions are those of the tutor's lists, lessons and chains.
type studyActions struct {
	allSteps, path, learn, showList, closeStudy *action.Action
	lastLink, nextLink, apply, playFrom         *action.Action

	practise, check, reveal, retry, nextExercise, nextLesson *action.Action
}

func bare(key fyne.KeyName) []action.Key { return action.Keys(action.Bare(key)) }

func (v *view) walking() bool {
	return bind.Get(v.model.Hint()).CanWalk() && v.summary().Phase != model.Paused
}

func (v *view) makeStudyActions() studyActions {
	studying := func() bool { return bind.Get(v.study).topic != nil }
	practising := v.in(model.Practising)
	// onCard makes an action that can be run only while the card offers it, as a second click may come too late.
	onCard := func(label string, run func()) *action.Action {
		a := &action.Action{Label: label, Run: run}
		a.Enabled = func() bool { return v.message().main.action == a }
		return a
	}
	return studyActions{
		allSteps: &action.Action{Label: tr.T("All Steps"), Icon: icon("steps"), Keys: bare(fyne.KeyA), Run: v.showAllSteps, Enabled: v.model.IsInPlay},
		path: &action.Action{
			Label: tr.T("Solution Path"), Caption: tr.T("Path"), Icon: icon("path"), Keys: bare(fyne.KeyS), Run: v.showPath,
			Enabled: func() bool {
				return (v.model.IsInPlay() || v.model.Game().Board().IsSolved()) && v.summary().Puzzle.Verdict == solver.OneSolution
			},
		},
		learn:      &action.Action{Label: tr.T("Learn"), Icon: icon("learn"), Keys: bare(fyne.KeyL), Run: v.showLessons},
		showList:   &action.Action{Label: tr.T("Back to the List"), Run: v.showList, Enabled: studying},
		closeStudy: &action.Action{Label: tr.T("Back to the Game"), Keys: bare(fyne.KeyEscape), Run: v.closeStudy, Enabled: studying},
		lastLink:   &action.Action{Label: tr.T("Previous Link of a Chain"), Keys: bare(fyne.KeyLeft), Run: func() { v.model.Walk(-1) }, Enabled: v.walking},
		nextLink:   &action.Action{Label: tr.T("Next Link of a Chain"), Keys: bare(fyne.KeyRight), Run: func() { v.model.Walk(1) }, Enabled: v.walking},
		check: &action.Action{
			Label: tr.T("Check"), Keys: enterKeys(), Run: v.check,
			Enabled: func() bool { a := bind.Get(v.model.Attempt()); return practising() && a.Marks > 0 && a.Verdict == nil },
		},
		reveal: &action.Action{Label: tr.T("Show Me"), Keys: bare(fyne.KeyH), Run: v.model.Reveal, Enabled: practising},

		apply:        onCard(tr.T("Apply"), v.model.ApplyHint),
		playFrom:     onCard(tr.T("Play From Here"), v.model.PlayFromExhibit),
		practise:     onCard(tr.T("Practise"), func() { v.practise(bind.Get(v.model.Hint()).Step.Technique) }),
		retry:        onCard(tr.T("Try Again"), v.model.Retry),
		nextExercise: onCard(tr.T("Next"), func() { v.practise(v.practised) }),
		nextLesson:   onCard(tr.T("Next Lesson"), v.nextLesson),
	}
}

// studyKeys are in no menu.
func (v *view) studyKeys() action.Group {
	a := v.actions
	main := func() *action.Action { return v.message().main.action }
	return action.Group{
		a.lastLink, a.nextLink, a.closeStudy, a.check, a.reveal,
		{Label: tr.T("Previous in the Tutor's List"), Keys: bare(fyne.KeyUp), Run: func() { v.chooseNext(-1) }, Enabled: v.browsing},
		{Label: tr.T("Next in the Tutor's List"), Keys: bare(fyne.KeyDown), Run: func() { v.chooseNext(1) }, Enabled: v.browsing},
		{Label: tr.T("Previous Group in the List"), Keys: action.Keys(action.Shift(fyne.KeyUp)), Run: func() { v.chooseGroup(false) }, Enabled: v.browsing},
		{Label: tr.T("Next Group in the List"), Keys: action.Keys(action.Shift(fyne.KeyDown)), Run: func() { v.chooseGroup(true) }, Enabled: v.browsing},
		{
			Label: tr.T("Press the Tutor's Button"), Keys: enterKeys(), Enabled: func() bool { return bind.Get(v.study).topic != nil && main() != nil },
			Run: func() {
				if v.card.content.Visible() {
					main().Run()
				} else { // the list covers it
					v.chooseNext(0)
				}
			},
		},
	}
}
