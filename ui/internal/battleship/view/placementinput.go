package view

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/data/binding"

	"gridwork/core/battleship"
	"gridwork/ui/internal/battleship/model"
	"gridwork/ui/internal/battleship/view/sea"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/widgets"
)

// placementInput turns drags and keys into moves of ships. The match only ever has legal layouts: a ship
// that is held where it may not lie is a ghost here, until it is moved on or let go.
type placementInput struct {
	*view
	selected binding.Item[int]
	held     binding.Item[*battleship.Ship] // the selected ship, while it is not where it lies
	grip     binding.Item[*grip]            // while it is dragged
}

// grip is how the pointer holds a ship.
type grip struct {
	pointer sea.Point
	offset  sea.Point // from the ship's corner
}

func (g grip) corner() sea.Point {
	return sea.Point{X: g.pointer.X - g.offset.X, Y: g.pointer.Y - g.offset.Y}
}

func newPlacementInput(v *view) *placementInput {
	sameShip := func(a, b *battleship.Ship) bool { return a == b || a != nil && b != nil && *a == *b }
	return &placementInput{view: v, selected: bind.NewItem(0), held: binding.NewItem(sameShip), grip: bind.NewItem[*grip](nil)}
}

// attach takes a sea's input, and gives it the ghost to show.
func (p *placementInput) attach(own *sea.Sea) {
	own.OnTap, own.OnSecondaryTap = p.tapped, p.secondaryTapped
	own.OnDragStart, own.OnDrag, own.OnDragEnd = p.grab, p.drag, p.release
	own.BindGhost(bind.Derive(p.ghost, p.selected, p.held, p.grip, p.game.Summary()))
}

func (p *placementInput) active() bool { return p.phase() == model.FleetPlacing }

func (p *placementInput) board() battleship.Board {
	return p.game.Match().Game().Home(p.summary().Viewer)
}

// ship returns the selected ship as it is shown.
func (p *placementInput) ship() battleship.Ship {
	if held := bind.Get(p.held); held != nil {
		return *held
	}
	return p.board().Ships()[bind.Get(p.selected)]
}

// fault says why the selected ship may not lie where it is shown.
func (p *placementInput) fault() error {
	if bind.Get(p.held) == nil || !p.active() {
		return nil
	}
	_, err := p.game.Match().Place(bind.Get(p.selected), p.ship())
	return err
}

func (p *placementInput) isBlocked() bool { return p.fault() != nil }

func (p *placementInput) isTouching() bool { return errors.Is(p.fault(), battleship.ErrTouch) }

func (p *placementInput) reset() { p.selectShip(0) }

func (p *placementInput) selectShip(index int) {
	p.drop()
	bind.Set(p.selected, index)
}

// drop lets a ghost go back to where its ship lies.
func (p *placementInput) drop() {
	bind.Set(p.grip, nil)
	bind.Set(p.held, nil)
}

func (p *placementInput) ghost() sea.Ghost {
	if !p.active() {
		return sea.Ghost{}
	}
	ship := p.ship()
	ghost := sea.Ghost{Shown: true, Index: bind.Get(p.selected), Ship: ship, Legal: !p.isBlocked()}
	if g := bind.Get(p.grip); g != nil {
		free := func(at float32, side, snapped int) float32 {
			return max(0, min(at, float32(p.board().Size()-side))) - float32(snapped)
		}
		ghost.Drift = fyne.NewDelta(free(g.corner().X, ship.Type.Width, ship.X), free(g.corner().Y, ship.Type.Height, ship.Y))
	}
	return ghost
}

// moveTo puts the selected ship there if it may lie there and is not being dragged, and otherwise holds it.
func (p *placementInput) moveTo(ship battleship.Ship) {
	size := p.board().Size()
	ship.X, ship.Y = max(0, min(ship.X, size-ship.Type.Width)), max(0, min(ship.Y, size-ship.Type.Height))
	held := &ship
	if bind.Get(p.grip) == nil {
		err := p.game.Place(bind.Get(p.selected), ship)
		if err == nil {
			held = nil
		}
	}
	bind.Set(p.held, held)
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
	if found && index != bind.Get(p.selected) {
		p.selectShip(index)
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
	ship, g := p.ship(), bind.Get(p.grip)
	if g == nil {
		p.moveTo(ship.Turned(battleship.Cell{X: ship.X + (ship.Type.Width-1)/2, Y: ship.Y + (ship.Type.Height-1)/2}))
		return
	}
	ship.Type = ship.Type.Turned()
	p.carry(ship, grip{pointer: g.pointer, offset: sea.Point{X: g.offset.Y, Y: g.offset.X}})
}

func (p *placementInput) grab(at sea.Point) {
	picked := p.pick(at.Cell())
	if picked {
		ship := p.ship()
		bind.Set(p.grip, &grip{pointer: at, offset: sea.Point{X: at.X - float32(ship.X), Y: at.Y - float32(ship.Y)}})
	}
}

func (p *placementInput) drag(to sea.Point) {
	if g := bind.Get(p.grip); g != nil {
		p.carry(p.ship(), grip{pointer: to, offset: g.offset})
	}
}

// carry holds a ship on the cells nearest to where the pointer has it.
func (p *placementInput) carry(ship battleship.Ship, g grip) {
	corner := sea.Point{X: g.corner().X + 0.5, Y: g.corner().Y + 0.5}.Cell()
	ship.X, ship.Y = corner.X, corner.Y
	bind.Set(p.grip, &g)
	p.moveTo(ship)
}

func (p *placementInput) release() {
	if bind.Get(p.grip) != nil {
		_ = p.game.Place(bind.Get(p.selected), p.ship()) // refused, the ship goes back, as its ghost warned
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
		p.selectShip((bind.Get(p.selected) + 1) % len(p.board().Ships()))
	case key == fyne.KeyEscape && bind.Get(p.held) != nil:
		p.drop()
	case widgets.IsEnter(key):
		p.window.Actions().Run(p.actions.ready)
	default:
		return false
	}
	return true
}
