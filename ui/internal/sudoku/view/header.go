package view

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/solver"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/sudoku/model"
	"gridwork/ui/internal/sudoku/text"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// header names the puzzle and shows the clock. While a puzzle is entered, it gives the verdict.
type header struct {
	view                   *view
	title, progress, clock *widgets.Text
	pause                  *widgets.Button
	pauseBox, content      *fyne.Container
}

func newHeader(v *view) *header {
	h := &header{view: v, title: widgets.NewTitle(""), progress: widgets.NewText("", theme.Muted), clock: widgets.NewTitle("")}
	h.title.Shrinks, h.progress.Shrinks = true, true
	h.clock.Style.Bold, h.clock.Align = false, fyne.TextAlignTrailing
	h.pause = widgets.NewButton("", fynetheme.MediaPauseIcon(), func() { v.tap(v.actions.pause) })
	h.pauseBox = container.NewCenter(widgets.AtLeast(widgets.TouchSize, widgets.TouchSize, h.pause))
	timing := widgets.Row(10, h.clock, h.pauseBox)
	h.content = widgets.AtLeast(0, widgets.TouchSize, container.NewBorder(nil, nil, nil, timing, widgets.Inset(2, 0, widgets.Column(-2, h.title, h.progress))))
	bind.Watch(v.model.Clock(), func(elapsed time.Duration) {
		longer := len(clockText(elapsed)) != len(h.clock.Text)
		h.clock.SetText(clockText(elapsed))
		if longer {
			h.content.Refresh()
		}
	})
	bind.OnChange(h.update, v.model.Summary(), v.daily, v.clockHidden())
	return h
}

func (h *header) update() {
	s := h.view.summary()
	h.title.Text, h.title.Shade = verdict(s.Puzzle), theme.Ink
	switch empty := s.Remaining[sudoku.Empty]; {
	case s.Phase == model.Entering:
		h.progress.Text = tr.N(int(sudoku.CellCount)-empty, "%d clue", "%d clues")
		if empty == int(sudoku.CellCount) {
			h.progress.Text = tr.T("Choose a cell, then its clue")
		}
		h.title.Text, h.title.Shade = liveVerdict(s.Puzzle)
	case s.Phase == model.Solved:
		h.progress.Text = tr.T("Solved")
	case empty == 0:
		h.progress.Text = tr.T("Full, but not right yet")
	default:
		h.progress.Text = tr.N(empty, "%d cell to go", "%d cells to go")
	}
	if bind.Get(h.view.daily) {
		h.title.Text = tr.T("Daily puzzle")
	}
	h.clock.Hidden = s.Phase == model.Entering || bind.Get(h.view.options).HideClock
	h.pauseBox.Hidden = s.Phase == model.Entering || s.Phase == model.Solved
	h.pause.Icon = fynetheme.MediaPauseIcon()
	if s.Phase == model.Paused {
		h.pause.Icon = fynetheme.MediaPlayIcon()
	}
	h.content.Refresh()
}

// verdict is a puzzle's level, or why it has none.
func verdict(puzzle model.Puzzle) string {
	switch puzzle.Verdict {
	case solver.NoSolution:
		return tr.T("No solution")
	case solver.ManySolutions:
		return tr.T("Several solutions")
	default:
		return text.Level(puzzle.Rating.Score.Level())
	}
}

func liveVerdict(puzzle model.Puzzle) (string, theme.Shade) {
	switch {
	case puzzle.Clues == sudoku.Grid{}:
		return tr.T("Your own puzzle"), theme.Ink
	case puzzle.Verdict == solver.OneSolution:
		return tr.F("One solution: %s", verdict(puzzle)), theme.Success
	case puzzle.Verdict == solver.NoSolution:
		return verdict(puzzle), theme.Danger
	}
	return verdict(puzzle), theme.Warning
}

func clockText(elapsed time.Duration) string {
	seconds := int(elapsed / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
