package view

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/data/binding"

	"gridwork/core/battleship"
	"gridwork/core/battleship/coach"
	"gridwork/core/history"
	"gridwork/ui/internal/battleship/model"
	"gridwork/ui/internal/battleship/view/sea"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/widgets"
)

// shotInput turns taps and keys into shots, and has the computer's answer and the heat map worked out.
type shotInput struct {
	*view
	touch     bool // a tap only aims, since a finger is not exact
	aim       binding.Item[aim]
	lastEnter time.Time
	passing   bool // the turn has just gone to the other of two people, and a double click must not fire their shot

	replyFor, heatFor history.Revision
}

const passingTime = 400 * time.Millisecond

// aim is where the next shot would go.
type aim struct {
	cursor   battleship.Cell
	pointed  bool // the player has put the cursor there
	repeated bool // the last shot was refused, as its cell is already shot
}

func newShotInput(v *view) *shotInput {
	return &shotInput{view: v, touch: fyne.CurrentDevice().IsMobile(), aim: bind.NewItem(aim{})}
}

// attach takes the input of whichever sea is being fired at, and gives it the cursor to show.
func (s *shotInput) attach(seas ...*seaColumn) {
	for _, column := range seas {
		isTarget, otherwise := func() bool { return s.page.target() == column }, column.OnTap
		column.OnTap = func(c battleship.Cell) {
			if isTarget() {
				s.tapped(c)
			} else if otherwise != nil {
				otherwise(c)
			}
		}
		column.OnHover = func(c battleship.Cell) {
			if isTarget() {
				s.point(c)
			}
		}
		column.BindCursor(bind.Derive(func() sea.Cursor {
			a := bind.Get(s.aim)
			return sea.Cursor{Cell: a.cursor, Shown: s.active() && isTarget() && (a.pointed || !s.touch)}
		}, s.aim, s.game.Summary()))
	}
}

// refusedAim is the aim while it is at a cell that was refused, and otherwise the zero aim.
func (s *shotInput) refusedAim() bind.Value[aim] {
	return bind.Select(s.aim, func(a aim) aim {
		if a.repeated {
			return a
		}
		return aim{}
	})
}

func (s *shotInput) cursor() battleship.Cell { return bind.Get(s.aim).cursor }

func (s *shotInput) pointsAt(c battleship.Cell) bool {
	return bind.Get(s.aim).pointed && c == s.cursor()
}

func (s *shotInput) active() bool {
	return s.during(model.Aiming, model.AwaitingComputer, model.AwaitingRemote)()
}

func (s *shotInput) target() battleship.Board {
	return s.game.Match().Game().Target(s.summary().Viewer)
}

func (s *shotInput) reset() {
	s.passing = false
	bind.Set(s.aim, aim{})
}

func (s *shotInput) point(c battleship.Cell) {
	if s.active() && s.target().Contains(c) && !s.pointsAt(c) {
		bind.Set(s.aim, aim{cursor: c, pointed: true})
	}
}

func (s *shotInput) tapped(c battleship.Cell) {
	s.page.focusMainSea()
	confirmed := !s.touch || s.pointsAt(c)
	s.point(c)
	if confirmed {
		s.fire()
	}
}

func (s *shotInput) canFire() bool {
	return s.active() && s.phase() != model.AwaitingRemote && bind.Get(s.aim).pointed && !s.target().IsShot(s.cursor())
}

func (s *shotInput) fire() {
	if !s.active() || s.passing {
		return
	}
	// A player who is quicker than the computer's task is not kept waiting. The answer is the same.
	for s.phase() == model.AwaitingComputer {
		err := s.play(func() error { return s.game.ComputerFires(s.game.Table().Think()()) })
		if err != nil {
			return
		}
	}
	viewer := s.summary().Viewer
	err := s.play(func() error { return s.game.Aim(s.cursor()) })
	bind.Set(s.aim, aim{cursor: s.cursor(), pointed: !s.touch, repeated: errors.Is(err, battleship.ErrAlreadyShot)})
	if s.summary().Viewer != viewer {
		s.passing = true
		s.window.After(passingTime, func() { s.passing = false })
	}
}

// play makes a move, and records the result if that ends the match.
func (s *shotInput) play(move func() error) error {
	err := move()
	if m := s.game.Match(); err == nil && m.Game().IsOver() && m.Lineup.Mode == battleship.VersusComputer {
		s.learn(m)
		if m.Counts() {
			s.record(m)
		}
	}
	return err
}

func (s *shotInput) toggleHeat() {
	s.heatFor = 0
	s.game.WantHeat(!s.summary().Heat)
	s.startTasks()
}

// startTasks starts whatever the game is waiting for.
func (s *shotInput) startTasks() {
	summary, m := s.summary(), s.game.Match()
	if summary.Phase == model.AwaitingComputer && s.replyFor != summary.Revision {
		s.replyFor = summary.Revision
		think := s.game.Table().Think()
		shell.Run(s.window, shell.Task[[]battleship.Cell]{
			ForThisRevision: true,
			Work:            func(context.Context, func(float64)) ([]battleship.Cell, error) { return think(), nil },
			Done: func(cells []battleship.Cell, _ error) {
				if err := s.play(func() error { return s.game.ComputerFires(cells) }); err != nil {
					s.window.Fail(tr.T("The computer could not move"), err)
				}
			},
		})
	}
	if summary.Heat && summary.Phase == model.Aiming && s.heatFor != summary.Revision {
		s.heatFor = summary.Revision
		known := s.target().Knowledge(m.Game().Rules())
		shell.Run(s.window, shell.Task[coach.Heat]{
			ForThisRevision: true,
			Work: func(context.Context, func(float64)) (coach.Heat, error) {
				return coach.HeatOf(known, coachSource(m)), nil
			},
			Done: func(heat coach.Heat, _ error) { s.game.SetHeat(heat) },
		})
	}
}

// coachSource makes a position's chances the same each time that they are shown.
func coachSource(m battleship.Match) *rand.Rand { return rand.New(rand.NewPCG(0, m.Seed)) }

func (s *shotInput) typedKey(key fyne.KeyName) (used bool) {
	enter := widgets.IsEnter(key)
	// An Enter that is held, or pressed twice, must not fire and then show the next player's fleet.
	deliberate := time.Since(s.lastEnter) > time.Second
	if enter {
		s.lastEnter = time.Now()
	}
	switch step, isArrow := arrow(key); {
	case s.phase() == model.HandingOver && (key == fyne.KeySpace || enter && deliberate):
		s.game.TakeOver()
	case s.active() && isArrow:
		s.point(battleship.Cell{X: s.cursor().X + step.X, Y: s.cursor().Y + step.Y})
	case s.active() && enter:
		s.fire()
	default:
		return false
	}
	return true
}
