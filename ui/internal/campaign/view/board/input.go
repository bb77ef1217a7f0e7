package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/campaign/model"
	"gridwork/ui/internal/scenario/mapcanvas"
)

// input implements [mapcanvas.Handler].
type input struct{ *Board }

func (in input) Mode() mapcanvas.Mode {
	mode := mapcanvas.Mode{Drag: mapcanvas.PanOrClick, Shape: desktop.DefaultCursor}
	if aim := bind.Get(in.game.Aim()); aim != nil && aim.Strike != nil {
		mode.Shape = desktop.CrosshairCursor
	}
	return mode
}

// Hover ignores a finger, which can't point without pressing. It points by a first tap instead.
func (in input) Hover(p mapcanvas.Pointer) {
	if !fyne.CurrentDevice().IsMobile() {
		bind.Set(in.game.Pointer(), model.Cell{At: p.Cell, Valid: p.OnMap && !p.Panning})
	}
}

func (input) Press(scenario.Point) {}
func (input) Drag(scenario.Point)  {}

func (in input) Release(at scenario.Point) {
	switch in.game.Phase() {
	case model.NoGame:
		return
	case model.Ordering:
		in.player.Skip()
	default:
	}
	if !in.shown().Game.Scenario().Map.Contains(at) {
		in.game.Deselect()
		return
	}
	in.cursor = at
	cell, orders, selected := model.Cell{At: at, Valid: true}, in.game.OrdersFor(at), in.game.Selected()
	plainMove := len(orders) == 1 && orders[0].Kind == campaign.Move && orders[0].At == at
	switch {
	case orders != nil && !plainMove && bind.Get(in.game.Pointer()) != cell: // the forecast or the way has not been seen
		bind.Set(in.game.Pointer(), cell)
	case orders != nil:
		bind.Set(in.game.Pointer(), model.Cell{})
		in.player.Order(orders...)
	case selected != nil && selected.At == at && fyne.CurrentDevice().IsMobile(): // where there is no other way
		in.game.Deselect()
	default:
		in.game.Select(at)
		bind.Set(in.game.Pointer(), model.Cell{})
	}
}

func (in input) SecondaryClick(scenario.Point) { in.game.Deselect() }

func (in input) Cancel() bool {
	switch {
	case in.game.Selected() != nil:
		in.game.Deselect()
	case in.game.Phase() == model.Waiting:
		in.player.Skip()
	default:
		return false
	}
	return true
}

func (in input) SetCursor(at scenario.Point) { in.cursor = at }
