package look

import (
	"cmp"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Mode chooses between the light and the dark palette. Its values are stored in the settings.
type Mode uint8

// The modes.
const (
	FollowSystem Mode = iota
	AlwaysLight
	AlwaysDark
)

// Theme is Gridwork's Fyne theme. The zero Theme follows the system, with text of the usual size.
type Theme struct {
	Mode      Mode
	TextScale float32
}

type tone struct {
	shade Shade
	alpha uint8
}

var tones = map[fyne.ThemeColorName]tone{
	theme.ColorNameBackground:          {Background, 0xFF},
	theme.ColorNameButton:              {Sunken, 0xFF},
	theme.ColorNameDisabled:            {Disabled, 0xFF},
	theme.ColorNameDisabledButton:      {Sunken, 0x80},
	theme.ColorNameError:               {Danger, 0xFF},
	theme.ColorNameFocus:               {Accent, 0x48},
	theme.ColorNameForegroundOnError:   {OnAccent, 0xFF},
	theme.ColorNameForegroundOnPrimary: {OnAccent, 0xFF},
	theme.ColorNameForegroundOnSuccess: {OnAccent, 0xFF},
	theme.ColorNameForegroundOnWarning: {OnAccent, 0xFF},
	theme.ColorNameHeaderBackground:    {Sunken, 0xFF},
	theme.ColorNameHover:               {Ink, 0x12},
	theme.ColorNameHyperlink:           {Accent, 0xFF},
	theme.ColorNameInputBackground:     {Shade{0xF0EFEB, 0x14171D}, 0xFF},
	theme.ColorNameInputBorder:         {Shade{0xA3A5AB, 0x636B7C}, 0xFF},
	theme.ColorNameMenuBackground:      {Surface, 0xFF},
	theme.ColorNameOverlayBackground:   {Surface, 0xFF},
	theme.ColorNamePlaceHolder:         {Muted, 0xFF},
	theme.ColorNamePressed:             {Ink, 0x24},
	theme.ColorNamePrimary:             {Accent, 0xFF},
	theme.ColorNameScrollBar:           {Ink, 0x55},
	theme.ColorNameScrollBarBackground: {Ink, 0x0C},
	theme.ColorNameSelection:           {Accent, 0x34},
	theme.ColorNameSeparator:           {Line, 0xFF},
	theme.ColorNameShadow:              {Shade{0x1D2433, 0x000000}, 0x28},
	theme.ColorNameSuccess:             {Success, 0xFF},
	theme.ColorNameWarning:             {Warning, 0xFF},
}

func (t Theme) dark(system fyne.ThemeVariant) bool {
	return t.Mode == AlwaysDark || t.Mode != AlwaysLight && system == theme.VariantDark
}

// Color implements [fyne.Theme].
func (t Theme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	if name == theme.ColorNameForeground {
		return menuSafe(Ink.in(t.dark(system)))
	}
	if tone, ok := tones[name]; ok {
		return withAlpha(tone.shade.in(t.dark(system)), tone.alpha)
	}
	return theme.DefaultTheme().Color(name, system)
}

// menuSafe works round how Fyne colours the keys in a menu: it takes the low byte of 95% of the
// foreground's 16-bit alpha, which is 0x32 for an opaque colour, and 0xFF for this all but opaque one.
func menuSafe(c color.NRGBA) color.Color {
	r, g, b, _ := c.RGBA()
	return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xFFCA}
}

// Size implements [fyne.Theme].
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	scale := cmp.Or(t.TextScale, 1)
	switch name {
	case theme.SizeNameCaptionText:
		return 11 * scale
	case theme.SizeNameText:
		return 14 * scale
	case theme.SizeNameSubHeadingText:
		return 18 * scale
	case theme.SizeNameHeadingText:
		return 26 * scale
	case theme.SizeNameInputRadius:
		return 7
	case theme.SizeNameSelectionRadius:
		return 5
	}
	return theme.DefaultTheme().Size(name)
}

// Font implements [fyne.Theme].
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon implements [fyne.Theme].
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }
