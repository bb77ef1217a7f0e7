package view

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"gridwork/core/battleship"
	"gridwork/core/battleship/coach"
	"gridwork/core/battleship/opponent"
	"gridwork/core/history"
	"gridwork/ui/internal/battleship/model"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/widgets"
)

// gunner turns taps and keys into shots, and has the computer's answer and the heat map worked out.
type gunner struct {
	*view
	touch     bool // a tap only aims, since a finger is not exact
	cursor    battleship.Cell
	pointed   bool // the player has put the cursor there
	repeated  bool // the last shot was refused, as its cell is already shot
	lastEnter time.Time

	replyFor, heatFor history.Revision
}

func newGunner(v *view) *gunner {
	g := &gunner{view: v, touch: fyne.CurrentDevice().IsMobile()}
	v.page.enemy.OnTap, v.page.enemy.OnHover = g.tapped, g.point
	return g
}

func (g *gunner) active() bool { return g.during(model.Aiming, model.AwaitingComputer)() }

func (g *gunner) target() battleship.Board { return g.game.Match().Game().Target(g.scene().Viewer) }

func (g *gunner) reset() { g.cursor, g.pointed, g.repeated = battleship.Cell{}, false, false }

func (g *gunner) show() {
	if g.active() && (g.pointed || !g.touch) {
		g.page.enemy.SetCursor(new(g.cursor))
	} else {
		g.page.enemy.SetCursor(nil)
	}
}

func (g *gunner) point(c battleship.Cell) {
	if !g.active() || !g.target().Contains(c) || c == g.cursor && g.pointed {
		return
	}
	wasRepeated := g.repeated
	g.cursor, g.pointed, g.repeated = c, true, false
	if wasRepeated || g.touch {
		g.sceneChanged()
	} else {
		g.show()
	}
}

func (g *gunner) tapped(c battleship.Cell) {
	g.page.focusMainSea()
	confirmed := !g.touch || g.pointed && c == g.cursor
	g.point(c)
	if confirmed {
		g.fire()
	}
}

func (g *gunner) canFire() bool { return g.active() && g.pointed && !g.target().IsShot(g.cursor) }

func (g *gunner) fire() {
	if !g.active() {
		return
	}
	// A player who is quicker than the computer's task is not kept waiting. The answer is the same.
	for g.phase() == model.AwaitingComputer {
		err := g.play(func() error { return g.game.ComputerFires(opponent.Reply(g.game.Match())) })
		if err != nil {
			return
		}
	}
	err := g.play(func() error { return g.game.Aim(g.cursor) })
	g.repeated, g.pointed = errors.Is(err, battleship.ErrAlreadyShot), !g.touch
	g.sceneChanged()
}

// play makes a move, and records the result if that ends the match.
func (g *gunner) play(move func() error) error {
	err := move()
	if m := g.game.Match(); err == nil && m.Game().IsOver() && m.Counts() {
		g.record(m)
	}
	return err
}

func (g *gunner) toggleHeat() {
	g.heatFor = 0
	g.game.WantHeat(!g.scene().Heat)
	g.think()
}

// think starts whatever the scene is waiting for.
func (g *gunner) think() {
	scene, m := g.scene(), g.game.Match()
	if scene.Phase == model.AwaitingComputer && g.replyFor != scene.Revision {
		g.replyFor = scene.Revision
		shell.Run(g.window, shell.Task[[]battleship.Cell]{
			ForThisRevision: true,
			Work:            func(context.Context, func(float64)) ([]battleship.Cell, error) { return opponent.Reply(m), nil },
			Done: func(cells []battleship.Cell, _ error) {
				if err := g.play(func() error { return g.game.ComputerFires(cells) }); err != nil {
					g.window.Fail(tr.T("The computer could not move"), err)
				}
			},
		})
	}
	if scene.Heat && scene.Phase == model.Aiming && g.heatFor != scene.Revision {
		g.heatFor = scene.Revision
		known := g.target().Knowledge(m.Game().Rules())
		shell.Run(g.window, shell.Task[coach.Heat]{
			ForThisRevision: true,
			Work: func(context.Context, func(float64)) (coach.Heat, error) {
				return coach.HeatOf(known, coachSource(m)), nil
			},
			Done: func(heat coach.Heat, _ error) { g.game.SetHeat(heat) },
		})
	}
}

// coachSource makes a position's chances the same each time that they are shown.
func coachSource(m battleship.Match) *rand.Rand { return rand.New(rand.NewPCG(0, m.Seed)) }

func (g *gunner) typedKey(key fyne.KeyName) (used bool) {
	enter := widgets.IsEnter(key)
	// An Enter that is held, or pressed twice, must not fire and then show the next player's fleet.
	deliberate := time.Since(g.lastEnter) > time.Second
	if enter {
		g.lastEnter = time.Now()
	}
	switch step, isArrow := arrow(key); {
	case g.phase() == model.HandingOver && (key == fyne.KeySpace || enter && deliberate):
		g.game.TakeOver()
	case g.active() && isArrow:
		g.point(battleship.Cell{X: g.cursor.X + step.X, Y: g.cursor.Y + step.Y})
	case g.active() && enter:
		g.fire()
	default:
		return false
	}
	return true
}
