package seat

import (
	"slices"

	"gridwork/core/battleship"
)

// Sea is a board as the screen may show it. A ship that may not be seen is not in it.
type Sea struct {
	Owner       battleship.Player
	Board       battleship.Board
	Last, Aimed []battleship.Cell
	Clear       []battleship.Cell // round the wrecks, where no ship may lie
}

// Seas returns the viewer's sea and the other's. Where the screen is shared, each keeps its place: own is the first player's.
func (t Table) Seas() (own, other Sea) {
	viewer := t.Viewer()
	if t.IsShared() {
		viewer = battleship.First
	}
	return t.Sea(viewer), t.Sea(viewer.Other())
}

// Sea returns the sea that a side's fleet is on.
func (t Table) Sea(owner battleship.Player) Sea {
	m, phase := t.Match(), t.Phase()
	game := m.Game()
	sea := Sea{Owner: owner, Board: game.Home(owner), Last: game.LastVolley(owner.Other()).Cells()}
	isOwn := owner == t.Viewer() && phase != HandingOver && !t.IsShared()
	if !isOwn && phase != Over && phase != Unmanned {
		sea.Board = sea.Board.Concealed()
	}
	if owner != t.Viewer() && phase != HandingOver && phase != Over {
		sea.Aimed = m.Aimed()
	}
	sea.Clear = ClearWater(sea.Board, game.Rules())
	return sea
}

// ClearWater returns the cells round the wrecks, if the rules keep ships away from there.
func ClearWater(board battleship.Board, rules battleship.Rules) (cells []battleship.Cell) {
	if !rules.Apart {
		return nil
	}
	for _, ship := range board.Ships() {
		berth := battleship.Ship{Type: battleship.ShipType{Width: ship.Type.Width + 2, Height: ship.Type.Height + 2}, X: ship.X - 1, Y: ship.Y - 1}
		for c := range berth.Cells() {
			if board.IsSunk(ship) && board.Contains(c) && !ship.Covers(c) && !slices.Contains(cells, c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}
