// Package view is the Sudoku window: the board, the pad, the tutor and the dialogs.
package view

import (
	"image"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
	"gridwork/fileio"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/shell/lifecycle"
	"gridwork/ui/internal/sudoku/model"
	"gridwork/ui/internal/sudoku/view/board"
)

// Part returns Sudoku as a part of the app.
func Part() shell.Part {
	return partIn(env{
		now:    time.Now,
		after:  func(d time.Duration, f func()) func() bool { return time.AfterFunc(d, func() { fyne.Do(f) }).Stop },
		random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
	})
}

// env is what a test replaces.
type env struct {
	now    func() time.Time
	after  func(time.Duration, func()) (stop func() bool)
	random *rand.Rand
}

func partIn(env env) shell.Part {
	return shell.Part{
		Kind:       fileio.KindSudoku,
		LifeCycle:  lifecycle.Game,
		Title:      tr.T("Sudoku"),
		Blurb:      tr.T("Endless puzzles at five levels, and a tutor that explains the next step."),
		Picture:    homePicture,
		Size:       fyne.NewSize(1000, 690),
		Extensions: []string{".txt"},
		NewView:    func(w *shell.Window) shell.View { return newView(w, env) },
	}
}

func homePicture(width, height int) image.Image {
	last := sudoku.At(1, 4)
	begun := sudoku.NewBoard(sudoku.CoursePuzzles()[1]).Place(sudoku.At(0, 0), 4).Place(last, 7)
	return board.PaintDetail(begun, last, width, height)
}

type view struct {
	env
	window  *shell.Window
	model   *model.Sudoku
	actions actions
	options options

	board   *board.Board
	header  *header
	card    *card
	content *fyne.Container

	list      []sudoku.Game               // the last file with many puzzles
	ready     map[tutor.Level]sudoku.Grid // made ahead
	daily     bool
	newRecord bool
	stopClock func() bool // while it ticks
	closed    bool
}

func newView(w *shell.Window, env env) *view {
	v := &view{
		env: env, window: w, model: model.New(env.now),
		options: optionsRecord.Load(w.Store()), ready: map[tutor.Level]sudoku.Grid{},
	}
	v.model.OnSolved = v.solved
	v.model.SetCheck(v.options.Check)
	v.model.SetDigitFirst(v.options.DigitFirst)
	v.makeActions()
	v.board, v.header, v.card = board.New(v.model), newHeader(v), newCard(v.tap)
	v.content = v.arrange()
	bind.Watch(v.model.Summary(), func(model.Summary) { v.update() })
	bind.Watch(v.model.Hint(), func(*model.Hint) { v.update() })
	return v
}

func (v *view) summary() model.Summary { return bind.Get(v.model.Summary()) }

// update brings what is round the board up to date.
func (v *view) update() {
	if v.closed {
		return
	}
	v.header.update()
	v.card.show(v.message())
	v.content.Layout.Layout(v.content.Objects, v.content.Size())
	v.window.Actions().Refresh()
	v.runClock()
}

// runClock ticks each second while the clock shows, and otherwise only often enough to autosave it.
func (v *view) runClock() {
	const autosaveEvery = 5 * time.Second
	if v.stopClock != nil {
		v.stopClock()
		v.stopClock = nil
	}
	if v.closed || v.summary().Phase != model.Playing {
		return
	}
	interval := time.Second
	if v.options.HideClock {
		interval = autosaveEvery
	}
	v.stopClock = v.after(interval-v.model.Game().Elapsed%interval, func() {
		v.model.Tick()
		if bind.Get(v.model.Clock())%autosaveEvery == 0 {
			v.window.Autosave()
		}
		v.runClock()
	})
}

func (v *view) Content() fyne.CanvasObject           { return v.content }
func (v *view) Keyboard() fyne.Focusable             { return v.board }
func (v *view) Status() bind.Value[lifecycle.Status] { return v.model.Status() }
func (v *view) Undo()                                { v.model.Undo() }
func (v *view) Redo()                                { v.model.Redo() }

func (v *view) Document() fileio.Document {
	if game := v.model.Game(); game.Board() != (sudoku.Board{}) {
		return fileio.Sudoku{Games: []sudoku.Game{game}}
	}
	return nil
}

func (v *view) Load(document fileio.Document, _ bool, adopt func(show func())) {
	games := document.(fileio.Sudoku).Games
	if len(games) == 1 {
		adopt(func() { v.start(games[0]) })
		return
	}
	v.askFromList(games, func(game sudoku.Game) {
		adopt(func() {
			v.list = games
			v.start(game)
		})
	})
}

func (v *view) Close() {
	v.closed = true
	v.runClock()
	v.board.Stop()
}
