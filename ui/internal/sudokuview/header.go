package sudokuview

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/solver"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/model"
	"gridwork/ui/internal/sudokutext"
	"gridwork/ui/internal/tr"
)

// header names the puzzle and shows the clock. While a puzzle is entered, it gives the verdict.
type header struct {
	view                   *view
	title, progress, clock *kit.Text
	pause                  *kit.Button
	pauseBox, content      *fyne.Container
}

func newHeader(v *view) *header {
	h := &header{view: v, title: kit.NewTitle(""), progress: kit.NewText("", look.Muted), clock: kit.NewTitle("")}
	h.title.Shrinks, h.progress.Shrinks = true, true
	h.clock.Style.Bold, h.clock.Align = false, fyne.TextAlignTrailing
	h.pause = kit.NewButton("", theme.MediaPauseIcon(), func() { v.tap(v.actions.pause) })
	h.pauseBox = container.NewCenter(kit.AtLeast(kit.TouchSize, kit.TouchSize, h.pause))
	timing := kit.Row(10, h.clock, h.pauseBox)
	h.content = kit.AtLeast(0, kit.TouchSize, container.NewBorder(nil, nil, nil, timing, kit.Inset(2, 0, kit.Column(-2, h.title, h.progress))))
	model.Watch(v.model.Clock(), func(elapsed time.Duration) {
		longer := len(clockText(elapsed)) != len(h.clock.Text)
		if h.clock.SetText(clockText(elapsed)); longer {
			h.content.Refresh()
		}
	})
	return h
}

func (h *header) update() {
	s := h.view.summary()
	h.title.Text, h.title.Shade = verdict(s.Puzzle), look.Ink
	switch empty := s.Remaining[sudoku.Empty]; {
	case s.Phase == model.SudokuEntering:
		h.progress.Text = tr.N(int(sudoku.CellCount)-empty, "%d clue", "%d clues")
		if empty == int(sudoku.CellCount) {
			h.progress.Text = tr.T("Choose a cell, then its clue")
		}
		h.title.Text, h.title.Shade = liveVerdict(s.Puzzle)
	case s.Phase == model.SudokuSolved:
		h.progress.Text = tr.T("Solved")
	case empty == 0:
		h.progress.Text = tr.T("Full, but not right yet")
	default:
		h.progress.Text = tr.N(empty, "%d cell to go", "%d cells to go")
	}
	if h.view.daily {
		h.title.Text = tr.T("Daily puzzle")
	}
	h.clock.Hidden = s.Phase == model.SudokuEntering || h.view.options.HideClock
	h.pauseBox.Hidden = s.Phase == model.SudokuEntering || s.Phase == model.SudokuSolved
	if h.pause.Icon = theme.MediaPauseIcon(); s.Phase == model.SudokuPaused {
		h.pause.Icon = theme.MediaPlayIcon()
	}
	h.content.Refresh()
}

// verdict is a puzzle's level, or why it has none.
func verdict(puzzle model.SudokuPuzzle) string {
	switch puzzle.Verdict {
	case solver.NoSolution:
		return tr.T("No solution")
	case solver.ManySolutions:
		return tr.T("Several solutions")
	default:
		return sudokutext.Level(puzzle.Rating.Score.Level())
	}
}

func liveVerdict(puzzle model.SudokuPuzzle) (string, look.Shade) {
	switch {
	case puzzle.Clues == sudoku.Grid{}:
		return tr.T("Your own puzzle"), look.Ink
	case puzzle.Verdict == solver.OneSolution:
		return tr.F("One solution: %s", verdict(puzzle)), look.Success
	case puzzle.Verdict == solver.NoSolution:
		return verdict(puzzle), look.Danger
	}
	return verdict(puzzle), look.Warning
}

func clockText(elapsed time.Duration) string {
	seconds := int(elapsed / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
