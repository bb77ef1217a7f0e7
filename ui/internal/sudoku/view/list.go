package view

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/sudoku"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/sudoku/model"
	"gridwork/ui/internal/sudoku/view/board"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

func builtIn() (games []sudoku.Game) {
	for _, clues := range sudoku.CoursePuzzles() {
		games = append(games, sudoku.NewGame(sudoku.NewBoard(clues)))
	}
	return games
}

// chooseFromList goes back to the last file with many puzzles, or else offers the built-in ones.
func (v *view) chooseFromList() {
	if v.list == nil {
		v.askFromList(builtIn(), v.replace)
	} else {
		v.askFromList(v.list, v.replace)
	}
}

// puzzleList is a list whose arrow keys choose, and whose Enter and Escape reach the dialog.
type puzzleList struct {
	widget.List
	window   *shell.Window
	games    []sudoku.Game
	chosen   int
	verdicts map[int]string // of the rows that have been shown; empty until it is known
}

func (v *view) askFromList(games []sudoku.Game, play func(sudoku.Game)) {
	l := &puzzleList{window: v.window, games: games, verdicts: map[int]string{}}
	preview := board.NewPicture()
	l.Length, l.CreateItem, l.UpdateItem, l.HideSeparators = func() int { return len(games) }, newPuzzleRow, l.fillRow, true
	l.OnSelected = func(i widget.ListItemID) {
		l.chosen = i
		preview.SetBoard(games[i].Board())
	}
	l.ExtendBaseWidget(l)

	window := v.window.Canvas().Size()
	side := min(max(window.Height-200, 120), 290)
	content := widgets.AtLeast(0, side, l)
	if window.Width >= 560 {
		content = container.NewBorder(nil, nil, nil, widgets.AtLeast(side+12, side, preview), content)
	}
	v.window.Ask(widgets.Question{
		Title: tr.N(len(games), "Choose from %d puzzle", "Choose from %d puzzles"), Content: content, Width: 620, Focus: l,
		Choices: []widgets.Choice{widgets.Cancel(), {Label: tr.T("Play"), Role: widgets.Default, Run: func() { play(games[l.chosen]) }}},
	})
	playing := func(game sudoku.Game) bool { return game.Board().Puzzle() == v.summary().Puzzle.Puzzle }
	l.Select(max(slices.IndexFunc(games, playing), 0))
}

func newPuzzleRow() fyne.CanvasObject {
	name, level := widgets.NewText("", theme.Ink), widgets.NewText("", theme.Muted)
	level.Align = fyne.TextAlignTrailing
	return widgets.Arrange(func() fyne.Size { return fyne.NewSize(160, widgets.TouchSize) }, func(size fyne.Size) {
		inner := widgets.AreaOf(size).Inset(14, 0)
		inner.Put(name)
		inner.Put(level)
	}, name, level)
}

func (l *puzzleList) fillRow(i widget.ListItemID, row fyne.CanvasObject) {
	if _, asked := l.verdicts[i]; !asked {
		l.verdicts[i] = ""
		puzzle := l.games[i].Board().Puzzle()
		shell.Run(l.window, shell.Task[model.Puzzle]{
			Work: func(context.Context, func(float64)) (model.Puzzle, error) {
				return model.Assess(puzzle), nil
			},
			Done: func(puzzle model.Puzzle, _ error) {
				l.verdicts[i] = title(puzzle)
				l.RefreshItem(i)
			},
		})
	}
	texts := row.(*fyne.Container).Objects
	texts[0].(*widgets.Text).SetText(tr.F("Puzzle %d", i+1))
	texts[1].(*widgets.Text).SetText(l.verdicts[i])
}

// FocusGained leaves out Fyne's own focus row, which would be a second highlight.
func (l *puzzleList) FocusGained() {}

func (l *puzzleList) TypedKey(event *fyne.KeyEvent) {
	const page = 6
	moves := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -len(l.games), fyne.KeyEnd: len(l.games),
	}
	if move, ok := moves[event.Name]; ok {
		l.Select(min(max(l.chosen+move, 0), len(l.games)-1))
	} else {
		widgets.PassKey(l, event)
	}
}
