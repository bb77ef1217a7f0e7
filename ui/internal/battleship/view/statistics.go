package view

import (
	"strconv"

	"fyne.io/fyne/v2/widget"

	"gridwork/core/battleship"
	"gridwork/ui/internal/battleship/text"
	"gridwork/ui/internal/battleship/view/sea"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell/store"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// score is the person's results against one level.
type score struct {
	Games int `json:"games"`
	Wins  int `json:"wins"`
	Shots int `json:"shots"`
	Hits  int `json:"hits"`
}

type scores map[battleship.Level]score

var scoresRecord = store.Record[scores]{Name: "battleship-statistics", Version: 1}

func (v *view) record(m battleship.Match) {
	shots, hits := m.Game().Target(m.Lineup.Side).Tally()
	winner, _ := m.Game().Winner()
	_, err := scoresRecord.Update(v.window.Store(), func(all *scores) {
		if *all == nil {
			*all = scores{}
		}
		s := (*all)[m.Lineup.Level]
		s.Games, s.Shots, s.Hits = s.Games+1, s.Shots+shots, s.Hits+hits
		if winner == m.Lineup.Side {
			s.Wins++
		}
		(*all)[m.Lineup.Level] = s
	})
	if err != nil {
		v.window.Fail(tr.T("The statistics could not be stored"), err)
	}
}

func (v *view) showStatistics() {
	table := widgets.Column(8, widgets.NewTableRow(theme.Muted, tr.T("Level"), tr.T("Games"), tr.T("Wins"), tr.T("Accuracy")), widget.NewSeparator())
	all := scoresRecord.Load(v.window.Store())
	for _, level := range battleship.Levels() {
		s, accuracy := all[level], "–"
		if s.Shots > 0 {
			accuracy = tr.F("%s%%", sea.Percent(float64(s.Hits)/float64(s.Shots)))
		}
		table.Add(widgets.NewTableRow(theme.Ink, text.LevelName(level), strconv.Itoa(s.Games), strconv.Itoa(s.Wins), accuracy))
	}
	v.window.Ask(widgets.Question{
		Title:   tr.T("Statistics"),
		Message: tr.T("Whole games against the computer count, unless a shot was undone or the heat map was shown."),
		Content: table, Choices: []widgets.Choice{widgets.Done()},
	})
}
