package view

import (
	"context"

	"fyne.io/fyne/v2"

	"gridwork/core/battleship"
	"gridwork/core/battleship/coach"
	"gridwork/ui/internal/battleship/model"
	"gridwork/ui/internal/battleship/view/sea"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/shell/action"
)

// asGood is how close to the best chance a shot counts as the best, since drawn chances are not exact.
const asGood = 0.01

func (v *view) toggleReview() {
	if v.phase() == model.Reviewing {
		v.game.EndReview()
	} else {
		v.startReview(v.summary().Viewer)
	}
}

func (v *view) startReview(p battleship.Player) {
	m := v.game.Match()
	shell.Run(v.window, shell.Task[[]coach.Step]{
		Label: tr.T("Weighing each shot…"), ForThisRevision: true,
		Work: func(ctx context.Context, report func(float64)) ([]coach.Step, error) {
			return coach.Review(ctx, m.Game(), p, coachSource(m), report)
		},
		Done: func(steps []coach.Step, _ error) { // it fails only when cancelled
			v.game.StartReview(p, steps)
			v.page.focusMainSea() // where the arrows step
		},
	})
}

func (v *view) stepAction(label string, icon fyne.Resource, by int) *action.Action {
	return &action.Action{
		Label: label, Icon: icon, Run: func() { v.game.GoToStep(v.summary().Step + by) },
		Enabled: func() bool { return v.summary().Step+by >= 0 && v.summary().Step+by < len(v.game.Review()) },
	}
}

func (v *view) reviewKey(key fyne.KeyName) (used bool) {
	switch step, isArrow := arrow(key); {
	case isArrow:
		v.game.GoToStep(v.summary().Step + step.X + step.Y)
	case key == fyne.KeyHome:
		v.game.GoToStep(0)
	case key == fyne.KeyEnd:
		v.game.GoToStep(len(v.game.Review()))
	case key == fyne.KeyEscape:
		v.game.EndReview()
	default:
		return false
	}
	return true
}

func (v *view) reviewHeadline() (title, detail string) {
	steps, at := v.game.Review(), v.summary().Step
	step := steps[at]
	title = tr.F("Shot %d of %d, %s: %s", at+1, len(steps), step.Shot.Cell, resultText(step.Shot))
	if step.BestChance-step.Chance < asGood {
		return title, tr.F("Its chance was %s%%, as good as any.", sea.Percent(step.Chance))
	}
	return title, tr.F("Its chance was %s%%. The best was %s, with %s%%.", sea.Percent(step.Chance), step.Best, sea.Percent(step.BestChance))
}

func reviewSummary(steps []coach.Step) string {
	var chance, best float64
	asGoodAsAny := 0
	for _, step := range steps {
		chance, best = chance+step.Chance, best+step.BestChance
		if step.BestChance-step.Chance < asGood {
			asGoodAsAny++
		}
	}
	n := float64(len(steps))
	return tr.F("%d of %d shots were at the best cell. On average a shot had a chance of %s%%, and the best cell %s%%.",
		asGoodAsAny, len(steps), sea.Percent(chance/n), sea.Percent(best/n))
}
