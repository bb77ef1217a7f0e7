package scenario

import "image/color"

// Nearest returns the nearest colour that can be shown.
func (c Color) Nearest() color.RGBA {
	clamp := func(component int32) uint8 { return uint8(min(max(component, 0), 255)) }
	return color.RGBA{R: clamp(c.Red), G: clamp(c.Green), B: clamp(c.Blue), A: 255}
}
