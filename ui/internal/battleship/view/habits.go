package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwork/core/battleship"
	"gridwork/core/battleship/opponent"
	"gridwork/ui/internal/battleship/model"
	"gridwork/ui/internal/battleship/view/sea"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/shell/store"
	"gridwork/ui/internal/widgets"
)

var habitsRecord = store.Record[opponent.Habits]{Name: "battleship-habits", Version: 1}

// learn notes where the person's ships lay in a finished game, once however often its end is undone and played again.
func (v *view) learn(m battleship.Match) {
	if v.borrowed || v.learnt {
		return
	}
	v.learnt = true
	home := m.Game().Home(m.Lineup.Side)
	v.changeHabits(func(h *opponent.Habits) { *h = h.With(home.Size(), home.Ships()) })
}

func (v *view) changeHabits(change func(*opponent.Habits)) (stored bool) {
	_, err := habitsRecord.Update(v.window.Store(), change)
	if err != nil {
		v.window.Fail(tr.T("What the admiral has learnt could not be stored"), err)
	}
	return err == nil
}

func (v *view) forgetHabits() {
	stored := v.changeHabits(func(h *opponent.Habits) { *h = opponent.Habits{} })
	if stored {
		v.game.ForgetHabits()
		v.window.Notify(shell.Notice{Text: tr.T("The admiral has forgotten your fleets")})
	}
}

// showHabits shows what is known of the size of board that was last played on.
func (v *view) showHabits() {
	habits := habitsRecord.Load(v.window.Store())
	question := widgets.Question{
		Title:   tr.T("What the Admiral Has Learnt"),
		Message: tr.T("Nothing yet. After each finished game against the computer, the admiral notes where your ships lay."),
		Choices: []widgets.Choice{widgets.Done()},
	}
	if len(habits.Layouts) > 0 {
		size := habits.Layouts[len(habits.Layouts)-1].Size
		games := len(slices.DeleteFunc(slices.Clone(habits.Layouts), func(l opponent.Layout) bool { return l.Size != size }))
		question.Message = tr.N(games, "It has found no habit in your %d fleet on %d × %d, and plays as usual.",
			"It has found no habit in your %d fleets on %d × %d, and plays as usual.", size, size)
		if chances := habits.Chances(size); chances != nil {
			question.Message = tr.N(games, "From your %d fleet on %d × %d, it expects a ship on each cell this often, in percent.",
				"From your %d fleets on %d × %d, it expects a ship on each cell this often, in percent.", size, size)
			question.Content = chanceChart(size, chances)
		}
		question.Choices = slices.Insert(question.Choices, 0, widgets.Choice{Label: tr.T("Forget It All"), Role: widgets.Destructive, Run: v.forgetHabits})
	}
	v.window.Ask(question)
}

func chanceChart(size int, chances []float64) fyne.CanvasObject {
	chart := sea.New(model.ChanceSea(size, chances), func() bool { return false })
	side := chart.Fit(290)
	return container.NewCenter(widgets.Inset(0, 6, widgets.AtLeast(side, side, chart)))
}
