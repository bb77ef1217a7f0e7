package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridwork/core/sudoku"
	"gridwork/ui/internal/theme"
)

// colourShades are the player's colours at full strength, as under a candidate and on the pad.
var colourShades = [sudoku.LastColour + 1]theme.Shade{
	1: {Light: 0xFFB259, Dark: 0x96500F},
	2: {Light: 0x85BEFF, Dark: 0x2260B0},
	3: {Light: 0x7FD48D, Dark: 0x1F7336},
	4: {Light: 0xFF9FC2, Dark: 0xA8346A},
	5: {Light: 0xC6A8FF, Dark: 0x7048C4},
	6: {Light: 0xE8D23F, Dark: 0x73680C},
}

func colourGround(c sudoku.Colour) theme.Shade { return mix(theme.Surface, colourShades[c], 36) }
func emblemShade(c sudoku.Colour) theme.Shade  { return mix(theme.Surface, colourShades[c], 66) }

// emblem draws a colour's own shape, by which it is told from the others without its hue.
func (s *sketch) emblem(c sudoku.Colour, shade theme.Shade, centre fyne.Position, radius float32) {
	polygon := func(sides uint, angle, reach, drop float32) {
		shape := &canvas.Polygon{FillColor: shade.Color(), Sides: sides, Angle: angle, CornerRadius: radius / 8}
		s.add(shape, centre.X-radius*reach, centre.Y+radius*(drop-reach), 2*radius*reach, 2*radius*reach)
	}
	switch c {
	case 1:
		s.disc(shade.Color(), centre, radius)
	case 2:
		s.disc(shade.Color(), centre, radius*0.88).CornerRadius = radius / 8
	case 3:
		polygon(4, 0, 1.25, 0)
	case 4:
		polygon(3, 0, 1.36, 0.14)
	case 5:
		polygon(3, 180, 1.36, -0.14)
	default: // a star
		polygon(3, 0, 1.25, 0)
		polygon(3, 180, 1.25, 0)
	}
}
