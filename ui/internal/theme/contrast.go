package theme

import (
	"image/color"
	"math"
)

// MinContrast is the least contrast that text may have with its ground.
const MinContrast = 4.5

// Contrast returns the WCAG contrast ratio of two shades, in the form where it is lower.
func Contrast(a, b Shade) float64 {
	ratio := func(dark bool) float64 {
		x, y := luminance(a.in(dark)), luminance(b.in(dark))
		return (max(x, y) + 0.05) / (min(x, y) + 0.05)
	}
	return min(ratio(false), ratio(true))
}

func luminance(c color.NRGBA) float64 {
	linear := func(component uint8) float64 {
		v := float64(component) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
