// Package theme is Gridwork's palette, and the Fyne theme made from it.
package theme

import (
	"image/color"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
)

// Shade is a colour with a light and a dark form, each written 0xRRGGBB.
type Shade struct{ Light, Dark uint32 }

// The palette. Every ink has a contrast of at least 4.5:1 on every ground, in both forms.
var (
	// Grounds.
	Background = Shade{0xF5F4F0, 0x16191F}
	Surface    = Shade{0xFFFFFF, 0x21252E} // cards, panels and boards
	Sunken     = Shade{0xEAE9E4, 0x2C313C} // buttons and clues
	AccentTint = Shade{0xDDE8FA, 0x233652}
	DangerTint = Shade{0xFBE4E1, 0x452529}

	// Inks.
	Ink     = Shade{0x1D2433, 0xE9ECF2}
	Muted   = Shade{0x586072, 0xA6AEBD}
	Accent  = Shade{0x1F5CC0, 0x82B1FF}
	Danger  = Shade{0xB5271D, 0xFF9088}
	Success = Shade{0x1A6B3C, 0x6FD19A}
	Warning = Shade{0x855400, 0xF0BE5C}

	// OnAccent is the ink for a ground of Accent, Danger, Success or Warning.
	OnAccent = Shade{0xFFFFFF, 0x10141B}

	Line     = Shade{0xD8D7D1, 0x3A404D}
	Disabled = Shade{0x9A9EA8, 0x6B7383}
)

// Color returns the form for the present theme. Call it in Refresh, which runs when the theme changes.
func (s Shade) Color() color.NRGBA { return s.in(Dark()) }

// Alpha is like [Shade.Color], but translucent.
func (s Shade) Alpha(alpha uint8) color.NRGBA { return withAlpha(s.Color(), alpha) }

func (s Shade) in(dark bool) color.NRGBA {
	rgb := s.Light
	if dark {
		rgb = s.Dark
	}
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xFF}
}

func withAlpha(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

// Dark reports whether the dark forms are in use.
func Dark() bool {
	settings := fyne.CurrentApp().Settings()
	if ours, ok := settings.Theme().(Theme); ok {
		return ours.dark(settings.ThemeVariant())
	}
	return settings.ThemeVariant() == fynetheme.VariantDark
}
