package view

import (
	"errors"

	"fyne.io/fyne/v2"

	"gridwork/core/battleship"
	"gridwork/ui/internal/battleship/model"
	"gridwork/ui/internal/battleship/view/sea"
	"gridwork/ui/internal/widgets"
)

// placementInput turns drags and keys into moves of ships. The match only ever has legal layouts: a ship
// that is held where it may not lie is a ghost here, until it is moved on or let go.
type placementInput struct {
	*view
	selected int
	held     *battleship.Ship
	grip     *sea.Point // while dragging: where the pointer holds the ship, from its corner
	pointer  sea.Point
}

func newPlacementInput(v *view) *placementInput {
	p := &placementInput{view: v}
	own := v.page.own
	own.OnTap, own.OnSecondaryTap = p.tapped, p.secondaryTapped
	own.OnDragStart, own.OnDrag, own.OnDragEnd = p.grab, p.drag, p.release
	return p
}

func (p *placementInput) active() bool { return p.phase() == model.FleetPlacing }

func (p *placementInput) board() battleship.Board {
	return p.game.Match().Game().Home(p.summary().Viewer)
}

// ship returns the selected ship as it is shown.
func (p *placementInput) ship() battleship.Ship {
	if p.held != nil {
		return *p.held
	}
	return p.board().Ships()[p.selected]
}

// fault says why the selected ship may not lie where it is shown.
func (p *placementInput) fault() error {
	if p.held == nil || !p.active() {
		return nil
	}
	_, err := p.game.Match().Place(p.selected, *p.held)
	return err
}

func (p *placementInput) isBlocked() bool { return p.fault() != nil }

func (p *placementInput) isTouching() bool { return errors.Is(p.fault(), battleship.ErrTouch) }

func (p *placementInput) reset() { p.selected, p.held, p.grip = 0, nil, nil }

// drop lets a ghost go back to where its ship lies.
func (p *placementInput) drop() {
	p.held, p.grip = nil, nil
	p.sceneChanged()
}

func (p *placementInput) show() {
	if !p.active() {
		p.page.own.SetGhost(nil)
		return
	}
	ghost := sea.Ghost{Index: p.selected, Ship: p.ship(), Legal: !p.isBlocked()}
	if p.grip != nil {
		free := func(at float32, side, snapped int) float32 {
			return max(0, min(at, float32(p.board().Size()-side))) - float32(snapped)
		}
		ship := ghost.Ship
		ghost.Drift = fyne.NewDelta(free(p.pointer.X-p.grip.X, ship.Type.Width, ship.X), free(p.pointer.Y-p.grip.Y, ship.Type.Height, ship.Y))
	}
	p.page.own.SetGhost(&ghost)
}

// moveTo puts the selected ship there if it may lie there and is not being dragged, and otherwise holds it.
func (p *placementInput) moveTo(ship battleship.Ship) {
	size := p.board().Size()
	ship.X, ship.Y = max(0, min(ship.X, size-ship.Type.Width)), max(0, min(ship.Y, size-ship.Type.Height))
	if p.grip != nil && p.held != nil && *p.held == ship {
		p.show()
		return
	}
	p.held = &ship
	if p.grip == nil {
		err := p.game.Place(p.selected, ship)
		if err == nil {
			p.held = nil
		}
	}
	p.sceneChanged()
}

// pick selects the ship that is shown on a cell.
func (p *placementInput) pick(c battleship.Cell) (found bool) {
	if !p.active() {
		return false
	}
	p.page.focusMainSea()
	if p.ship().Covers(c) {
		return true
	}
	index, found := p.board().ShipAt(c)
	if found && index != p.selected {
		p.selected = index
		p.drop()
		return true
	}
	return false
}

// tapped selects a ship, or sends the selected one to open water, which spares a finger the drag.
func (p *placementInput) tapped(c battleship.Cell) {
	picked := p.pick(c)
	if p.active() && !picked {
		ship := p.ship()
		ship.X, ship.Y = c.X-(ship.Type.Width-1)/2, c.Y-(ship.Type.Height-1)/2
		p.moveTo(ship)
	}
}

func (p *placementInput) secondaryTapped(c battleship.Cell) {
	picked := p.pick(c)
	if picked {
		p.moveTo(p.ship().Turned(c))
	}
}

func (p *placementInput) turn() {
	ship := p.ship()
	if p.grip == nil {
		p.moveTo(ship.Turned(battleship.Cell{X: ship.X + (ship.Type.Width-1)/2, Y: ship.Y + (ship.Type.Height-1)/2}))
		return
	}
	ship.Type = ship.Type.Turned()
	p.held, p.grip = &ship, &sea.Point{X: p.grip.Y, Y: p.grip.X}
	p.drag(p.pointer)
}

func (p *placementInput) grab(at sea.Point) {
	picked := p.pick(at.Cell())
	if picked {
		ship := p.ship()
		p.grip = &sea.Point{X: at.X - float32(ship.X), Y: at.Y - float32(ship.Y)}
	}
}

func (p *placementInput) drag(to sea.Point) {
	if p.grip != nil {
		ship, corner := p.ship(), sea.Point{X: to.X - p.grip.X + 0.5, Y: to.Y - p.grip.Y + 0.5}.Cell()
		ship.X, ship.Y, p.pointer = corner.X, corner.Y, to
		p.moveTo(ship)
	}
}

func (p *placementInput) release() {
	if p.grip != nil {
		_ = p.game.Place(p.selected, p.ship()) // refused, the ship goes back, as its ghost warned
		p.drop()
	}
}

func (p *placementInput) shuffle() {
	_ = p.game.Shuffle(p.rng) // if no other layout is found, this one stays
	p.drop()
}

func (p *placementInput) finish() {
	p.reset()
	p.game.Ready()
}

func (p *placementInput) typedKey(key fyne.KeyName) (used bool) {
	switch step, isArrow := arrow(key); {
	case isArrow:
		ship := p.ship()
		ship.X, ship.Y = ship.X+step.X, ship.Y+step.Y
		p.moveTo(ship)
	case key == fyne.KeySpace:
		p.selected = (p.selected + 1) % len(p.board().Ships())
		p.drop()
	case key == fyne.KeyEscape && p.held != nil:
		p.drop()
	case widgets.IsEnter(key):
		p.window.Actions().Run(p.actions.ready)
	default:
		return false
	}
	return true
}
