package tool

import "gridwork/core/scenario"

// Mode is what the toolbar has chosen for the pointer to do.
type Mode uint8

// The modes, in the toolbar's order. A phone shows only the first few, and has no other way to pan.
const (
	Selecting Mode = iota
	Panning
	Brushing
	DrawingLines
	DrawingRectangles
	Filling
	Picking
	PlacingCastles
	PlacingDivisions
	SelectingPatches // this and the next are only in the menus
	Lassoing
)

// Tool returns the mode's tool. Panning has none, since it moves the camera and not the scenario.
func (m Mode) Tool() Tool {
	return [...]Tool{
		Selecting: Select, Panning: nil, Brushing: Brush, DrawingLines: Line, DrawingRectangles: Rectangle, Filling: Bucket, Picking: Eyedropper,
		PlacingCastles: Place(scenario.KindCastle), PlacingDivisions: Place(scenario.KindDivision),
		SelectingPatches: Wand, Lassoing: Lasso,
	}[m]
}

// Paints reports whether the mode uses the palette's terrain.
func (m Mode) Paints() bool { return m >= Brushing && m <= Filling }

// Selects reports whether the mode marks cells.
func (m Mode) Selects() bool { return m == Selecting || m == SelectingPatches || m == Lassoing }

// BrushSizes returns the sizes that are offered, in cells.
func BrushSizes() []int { return []int{1, 2, 3, 5, 9, 25} }
