package view

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2/widget"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/solver"
	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell/store"
	"gridwork/ui/internal/sudoku/text"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// levelTimes is the games that were solved at one level. Only those without hints are timed.
type levelTimes struct {
	Solved       int `json:"solved"`
	Timed        int `json:"timed"`
	BestSeconds  int `json:"bestSeconds"`
	TotalSeconds int `json:"totalSeconds"`
}

type times map[tutor.Level]levelTimes

var timesRecord = store.Record[times]{Name: "sudoku-times", Version: 1}

func (t levelTimes) best() string { return t.text(t.BestSeconds) }

func (t levelTimes) average() string { return t.text(t.TotalSeconds / max(t.Timed, 1)) }

func (t levelTimes) text(seconds int) string {
	if t.Timed == 0 {
		return "–"
	}
	return clockText(time.Duration(seconds) * time.Second)
}

// isTimed reports whether a game was played without hints, and all of it against the clock.
func isTimed(game sudoku.Game) bool {
	boards, _ := game.Boards()
	return game.Hints == 0 && boards[0].Entries() == sudoku.Grid{}
}

// solved celebrates, and counts the game.
func (v *view) solved(firstTime bool) {
	if !v.window.Settings().NoAnimations {
		v.board.Celebrate()
	}
	game, puzzle := v.model.Game(), v.summary().Puzzle
	if !firstTime || puzzle.Verdict != solver.OneSolution {
		return // it has been counted, or has no level
	}
	level, seconds := puzzle.Rating.Score.Level(), int(game.Elapsed/time.Second)
	_, err := timesRecord.Update(v.window.Store(), func(all *times) {
		t := (*all)[level]
		t.Solved++
		if isTimed(game) {
			v.newRecord = t.Timed == 0 || seconds < t.BestSeconds
			if v.newRecord {
				t.BestSeconds = seconds
			}
			t.Timed, t.TotalSeconds = t.Timed+1, t.TotalSeconds+seconds
		}
		if *all == nil {
			*all = times{}
		}
		(*all)[level] = t
	})
	if err != nil {
		v.window.Fail(tr.T("Your time could not be stored"), err)
	}
	v.update()
}

func (v *view) praise() string {
	game, puzzle := v.model.Game(), v.summary().Puzzle
	took, t := clockText(game.Elapsed), timesRecord.Load(v.window.Store())[puzzle.Rating.Score.Level()]
	switch {
	case game.Hints > 0:
		return tr.N(game.Hints, "Well done. With %d hint, it took you %s.", "Well done. With %d hints, it took you %s.", took)
	case v.newRecord && t.BestSeconds == int(game.Elapsed/time.Second):
		return tr.F("%s is your best time at this level!", took)
	case t.Timed > 0 && puzzle.Verdict == solver.OneSolution:
		return tr.F("Well done. It took you %s. At this level your best is %s, and your average %s.", took, t.best(), t.average())
	}
	return tr.F("Well done. It took you %s.", took)
}

func (v *view) showTimes() {
	table := widgets.Column(6, widgets.NewTableRow(theme.Muted, tr.T("Level"), tr.T("Solved"), tr.T("Best"), tr.T("Average")), widget.NewSeparator())
	all := timesRecord.Load(v.window.Store())
	for level := range tutor.LevelCount {
		table.Add(widgets.NewTableRow(theme.Ink, text.Level(level), fmt.Sprint(all[level].Solved), all[level].best(), all[level].average()))
	}
	v.window.Ask(widgets.Question{
		Title: tr.T("Best Times"), Message: tr.T("Games with hints count as solved, but not towards the times."),
		Content: table, Width: 520, Choices: []widgets.Choice{widgets.Done()},
	})
}
