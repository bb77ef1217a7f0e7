package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridwork/core/battleship"
	"gridwork/ui/internal/battleship/model"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/shell/action"
)

type actions struct {
	create, play, savePosition, rematch     *action.Action
	turn, shuffle, ready, takeOver, fire    *action.Action
	heat, review, otherSide, endReview      *action.Action
	previous, next, log, statistics, manual *action.Action
	habits                                  *action.Action
}

func (v *view) during(phases ...model.Phase) func() bool {
	return func() bool { return slices.Contains(phases, v.phase()) }
}

func (v *view) hasMatch() bool { return !v.during(model.NoBattle, model.InLobby)() }

func (v *view) newActions() actions {
	key := func(name fyne.KeyName) []action.Key { return action.Keys(action.Bare(name)) }
	placing, reviewing, ready := v.during(model.FleetPlacing), v.during(model.Reviewing), v.during(model.PositionReady)
	return actions{
		create:       &action.Action{Label: tr.T("New Game…"), Run: v.New},
		savePosition: &action.Action{Label: tr.T("Save…"), Icon: theme.DocumentSaveIcon(), Enabled: ready, Run: v.window.SaveAs},
		play:         &action.Action{Label: tr.T("Play…"), Enabled: ready, Run: func() { v.askLineup(v.game.Match(), v.start) }},
		rematch: &action.Action{
			Label: tr.T("Rematch"), Icon: theme.MediaReplayIcon(), Keys: action.Keys(action.Ctrl(fyne.KeyR)), Run: v.rematch,
			Enabled: func() bool {
				return v.phase() != model.NoBattle && (!v.summary().Networked || v.summary().Remote.CanRematch())
			},
		},
		turn: &action.Action{
			Label: tr.T("Turn Ship"), Caption: tr.T("Turn"), Icon: theme.ViewRefreshIcon(), Keys: key(fyne.KeyR),
			Enabled: placing, Run: v.placement.turn,
		},
		shuffle: &action.Action{
			Label: tr.T("Shuffle Ships"), Caption: tr.T("Shuffle"), Icon: shuffleIcon, Keys: key(fyne.KeyS),
			Enabled: placing, Run: v.placement.shuffle,
		},
		ready: &action.Action{
			Label: tr.T("Ready"), Icon: theme.ConfirmIcon(), Run: v.placement.finish,
			Enabled: func() bool { return placing() && !v.placement.isBlocked() },
		},
		takeOver: &action.Action{Label: tr.T("Show My Fleet"), Icon: theme.VisibilityIcon(), Enabled: v.during(model.HandingOver), Run: v.game.TakeOver},
		fire: &action.Action{
			Label: tr.T("Fire"), Run: v.shots.fire, Enabled: v.shots.canFire,
		},
		heat: &action.Action{
			Label: tr.T("Heat Map"), Icon: heatIcon, Keys: key(fyne.KeyH),
			Enabled: func() bool { return v.during(model.Aiming, model.AwaitingComputer)() && !v.summary().Networked },
			Checked: func() bool { return v.summary().Heat }, Run: v.shots.toggleHeat,
		},
		review: &action.Action{
			Label: tr.T("Review Shots"), Caption: tr.T("Review"), Icon: chartIcon, Keys: key(fyne.KeyV),
			Enabled: func() bool { return v.canReview(v.summary().Viewer) }, Checked: reviewing, Run: v.toggleReview,
		},
		otherSide: &action.Action{
			Label: tr.T("Review the Other Side"), Caption: tr.T("Other Side"), Keys: key(fyne.KeyO),
			Enabled: func() bool { return v.canReview(v.summary().Viewer.Other()) }, Run: func() { v.startReview(v.summary().Viewer.Other()) },
		},
		endReview:  &action.Action{Label: tr.T("Done"), Enabled: reviewing, Run: v.game.EndReview},
		previous:   v.stepAction(tr.T("Previous"), theme.NavigateBackIcon(), -1),
		next:       v.stepAction(tr.T("Next"), theme.NavigateNextIcon(), 1),
		log:        &action.Action{Label: tr.T("Log of Shots"), Keys: key(fyne.KeyL), Run: v.showLog, Enabled: v.hasMatch},
		statistics: &action.Action{Label: tr.T("Statistics"), Icon: theme.ListIcon(), Run: v.showStatistics},
		habits:     &action.Action{Label: tr.T("What the Admiral Has Learnt"), Run: v.showHabits},
		manual:     &action.Action{Label: tr.T("How to Play"), Run: v.showHowToPlay},
	}
}

func (v *view) canReview(p battleship.Player) bool {
	return v.during(model.BattleOver, model.Reviewing)() && len(v.game.Match().Game().LastVolley(p).Shots) > 0
}

func (v *view) Controls() shell.Controls {
	a, n := v.actions, v.network
	animations := &action.Action{
		Label: tr.T("Animations"), Checked: v.animated,
		Run: func() { v.window.ChangeSettings(func(s *shell.Settings) { s.NoAnimations = !s.NoAnimations }) },
	}
	return shell.Controls{
		Menus: []action.Menu{{Title: tr.T("Game"), Groups: []action.Group{
			{a.turn, a.shuffle}, {a.heat, a.review, a.otherSide, a.log}, {n.chat, n.resign, n.reconnect, n.leave},
			{a.rematch, a.statistics, a.habits}, {animations},
		}}},
		Help:    action.Group{a.manual},
		Toolbar: []action.Group{{a.heat, a.review}, {a.rematch, a.statistics}},
		KeyHelp: []action.KeyHelp{
			{Keys: tr.T("Arrows"), Does: tr.T("Move the sight or the ship, or step through a review")},
			{Keys: "Enter", Does: tr.T("Fire, or finish placing")},
			{Keys: tr.T("Space"), Does: tr.T("Take the next ship, or show your fleet after a handover")},
		},
	}
}

func (v *view) animated() bool { return !v.window.Settings().NoAnimations }

func icon(name, path string) fyne.Resource {
	svg := `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24"><path fill="#000" d="` + path + `"/></svg>`
	return theme.NewThemedResource(fyne.NewStaticResource("battleship-"+name+".svg", []byte(svg)))
}

var (
	shuffleIcon = icon("shuffle", "M2 6h5.5l8.5 10h2v-3l4.5 4-4.5 4v-3h-3L6.5 8H2zM2 16h4.5l2.3-2.7 1.3 1.6L7.5 18H2zM12.4 9.1L15 6h3V3l4.5 4L18 11V8h-2l-2.3 2.7z")
	heatIcon    = icon("heat", "M4 4h3v3H4zM10 3.5h4v4h-4zM17 4h3v3h-3zM3.5 10h4v4h-4zM8.8 8.8h6.4v6.4H8.8zM16.5 10h4v4h-4zM4 17h3v3H4zM10 16.5h4v4h-4zM17 17h3v3h-3z")
	chartIcon   = icon("chart", "M3 19h18v2H3zM4.5 12H8v5.5H4.5zM10.25 4h3.5v13.5h-3.5zM16 8.5h3.5v9H16z")
)
