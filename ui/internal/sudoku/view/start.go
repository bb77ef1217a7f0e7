package view

import (
	"context"
	"math/rand/v2"
	"strings"

	"fyne.io/fyne/v2"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/generator"
	"gridwork/core/sudoku/tutor"
	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell"
)

// start shows a game. It is called once the shell has agreed to drop the last one.
func (v *view) start(game sudoku.Game) {
	v.board.Stop()
	v.closeStudy()
	bind.Set(v.daily, false)
	v.model.Start(game)
	v.loadStanding(false)
	v.makeAhead()
	shell.Run(v.window, shell.Task[sudoku.Grid]{Work: v.makeDaily(), Done: func(today sudoku.Grid, _ error) {
		bind.Set(v.daily, today == game.Board().Clues())
	}})
}

func (v *view) replace(game sudoku.Game) { v.window.Replace(func() { v.start(game) }) }

func (v *view) replaceWithPuzzle(clues sudoku.Grid, err error) {
	if err == nil { // making a puzzle fails only if it is cancelled
		v.replace(sudoku.NewGame(sudoku.NewBoard(clues)))
	}
}

type puzzleWork = func(context.Context, func(float64)) (sudoku.Grid, error)

// forkRandom returns a source for another goroutine.
func (v *view) forkRandom() *rand.Rand {
	return rand.New(rand.NewPCG(v.random.Uint64(), v.random.Uint64()))
}

func (v *view) makePuzzle(level tutor.Level) puzzleWork {
	random := v.forkRandom()
	return func(ctx context.Context, _ func(float64)) (sudoku.Grid, error) {
		return generator.Generate(ctx, level, random)
	}
}

func (v *view) makeDaily() puzzleWork {
	today := v.now()
	return func(ctx context.Context, _ func(float64)) (sudoku.Grid, error) { return generator.Daily(ctx, today) }
}

// makeAhead has a puzzle of each level made in the background, so that New Game needn't wait.
func (v *view) makeAhead() {
	for level := range tutor.LevelCount {
		if _, ok := v.ready[level]; !ok {
			shell.Run(v.window, shell.Task[sudoku.Grid]{Work: v.makePuzzle(level), Done: func(clues sudoku.Grid, _ error) { v.ready[level] = clues }})
		}
	}
}

func (v *view) newGame(level tutor.Level) {
	v.setOption(func(o *options) { o.Level = level })
	if clues, ok := v.ready[level]; ok {
		delete(v.ready, level)
		v.replaceWithPuzzle(clues, nil)
		return
	}
	shell.Run(v.window, shell.Task[sudoku.Grid]{Label: tr.T("Making a puzzle…"), Work: v.makePuzzle(level), Done: v.replaceWithPuzzle})
}

func (v *view) newDaily() {
	shell.Run(v.window, shell.Task[sudoku.Grid]{Label: tr.T("Making a puzzle…"), Work: v.makeDaily(), Done: v.replaceWithPuzzle})
}

func (v *view) typeIn() { v.replace(sudoku.NewGame(sudoku.Board{})) }

func (v *view) copyPuzzle() {
	fyne.CurrentApp().Clipboard().SetContent(v.summary().Puzzle.Clues.String())
	v.window.Notify(shell.Notice{Text: tr.T("Copied the puzzle's 81 characters")})
}

func (v *view) pastePuzzle() {
	text, name := fyne.CurrentApp().Clipboard().Content(), tr.T("Clipboard")
	if strings.TrimSpace(text) == "" {
		v.window.Notify(shell.Notice{Tone: shell.Warning, Text: tr.T("There is no text on the clipboard")})
		return
	}
	shell.Run(v.window, shell.Task[fileio.Opened]{
		Label: tr.T("Reading the clipboard…"),
		Work: func(context.Context, func(float64)) (fileio.Opened, error) {
			return fileio.Read(strings.NewReader(text), nil, name, source.UTF8)
		},
		Done: v.pasted,
	})
}

// pasted leaves a bare puzzle unlocked, so that it gets its verdict and can be corrected.
func (v *view) pasted(opened fileio.Opened, err error) {
	file, isSudoku := opened.Document.(fileio.Sudoku)
	switch {
	case err != nil:
		v.window.Fail(tr.T("That could not be pasted"), err)
	case !isSudoku:
		v.window.Notify(shell.Notice{Tone: shell.Warning, Text: tr.T("What is on the clipboard is not a Sudoku")})
	case len(file.Games) > 1 || file.Games[0].Board() != sudoku.NewBoard(file.Games[0].Board().Clues()):
		v.Load(file, false, v.window.Replace)
	default:
		var typed sudoku.Board
		for p, d := range file.Games[0].Board().Clues() {
			typed = typed.WithEntry(sudoku.Pos(p), d)
		}
		v.replace(sudoku.NewGame(typed))
	}
}
