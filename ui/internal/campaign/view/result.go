package view

import (
	"gridwork/core/campaign"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/campaign/match"
	"gridwork/ui/internal/campaign/text"
	"gridwork/ui/internal/campaign/view/panel"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/widgets"
)

func (v *view) showResult() {
	m, _ := v.game.Match()
	v.window.Ask(widgets.Question{
		Title: verdict(m), Message: outcome(m), Width: 600, Content: panel.NewChart(v.window.Canvas(), m.Game, 220),
		Choices: []widgets.Choice{
			{Label: tr.T("Close"), Role: widgets.Cancelling},
			{Label: tr.T("Replay"), Run: v.replay},
			{Label: tr.T("Play Again…"), Role: widgets.Default, Run: v.playAgain},
		},
	})
}

func verdict(m match.Match) string {
	winner, over := m.Game.Result()
	switch people := m.People(); {
	case over && winner == campaign.NoNation:
		return tr.T("A draw")
	case !over || len(people) == 1 && people[0] != winner:
		return tr.T("Defeat")
	case len(people) == 1:
		return tr.T("Victory!")
	default:
		return tr.F("Victory for %s", text.Nation(m.Game, winner))
	}
}

func outcome(m match.Match) string {
	if _, over := m.Game.Result(); over {
		return text.Result(m.Game)
	}
	return tr.F("The war goes on without you, from turn %d.", m.Game.Turn())
}

func (v *view) replay() {
	bind.Set(v.game.Paused(), false)
	v.game.Deselect()
	v.panel.Reset(true)
	v.seek(0)
}

// replayIndex is the shown turn's place among those that can be replayed.
func (v *view) replayIndex() int {
	m, _ := v.game.Match()
	return v.shown().Game.Turn() - m.TurnStarts()[0].Game.Turn()
}

func (v *view) seek(index int) {
	v.director.halt()
	v.game.Replay(index)
	v.director.proceed()
}

func (v *view) endReplay() {
	v.director.halt()
	bind.Set(v.game.Paused(), false)
	v.game.EndReplay()
}
