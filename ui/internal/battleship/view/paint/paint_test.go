package paint_test

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"gridwork/core/battleship"
	"gridwork/ui/internal/battleship/view/paint"
)

func TestAHullLiesAcrossAllItsCells(t *testing.T) {
	const pitch = 12
	for _, t0 := range battleship.FleetOf([]battleship.Shape{{Length: 1, Beam: 1}, {Length: 2, Beam: 1}, {Length: 3, Beam: 1},
		{Length: 3, Beam: 1}, {Length: 4, Beam: 1}, {Length: 9, Beam: 1}, {Length: 2, Beam: 2}, {Length: 3, Beam: 2}, {Length: 9, Beam: 9}}...) {
		for _, ship := range []battleship.ShipType{t0, t0.Turned()} {
			picture := paint.Hull(ship.Width*pitch, ship.Height*pitch, ship, paint.Ashore)
			for cell := range (battleship.Ship{Type: ship}).Cells() {
				if _, _, _, alpha := picture.At(cell.X*pitch+pitch/2, cell.Y*pitch+pitch/2).RGBA(); alpha < 0x8000 {
					t.Errorf("a %d × %d hull leaves the middle of %v bare", ship.Width, ship.Height, cell)
				}
			}
		}
	}
}

func TestWaterFillsAnySize(t *testing.T) {
	test.NewTempApp(t)
	for _, c := range [][4]int{{1, 1, 26, 26}, {400, 400, 1, 1}, {97, 98, 10, 10}, {900, 60, 30, 2}} {
		if _, _, _, alpha := paint.Water(c[0], c[1], c[2], c[3]).At(c[0]-1, c[1]-1).RGBA(); alpha != 0xFFFF {
			t.Errorf("%v: the last pixel is bare", c)
		}
	}
}
