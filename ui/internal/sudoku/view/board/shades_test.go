package board

import (
	"testing"

	"gridwork/core/sudoku"
	"gridwork/ui/internal/sudoku/model"
	"gridwork/ui/internal/theme"
)

func TestEveryDigitAndNoteCanBeRead(t *testing.T) {
	check := func(what any, ink, ground theme.Shade) {
		if contrast := theme.Contrast(ink, ground); contrast < theme.MinContrast {
			t.Errorf("%+v has a contrast of %.2f", what, contrast)
		}
	}
	for tint := range model.TintSolved + 1 {
		for _, cell := range []model.Cell{{Tint: tint}, {Tint: tint, Clue: true}, {Tint: tint, Wrong: true}} {
			check(cell, inkOf(cell), groundOf(cell))
		}
		check(tint, cornerInk, groundOf(model.Cell{Tint: tint}))
		check(tint, noteInk, groundOf(model.Cell{Tint: tint}))
	}
	for colour := sudoku.Colour(1); colour <= sudoku.LastColour; colour++ {
		for _, ink := range []theme.Shade{noteInk, cornerInk, theme.Ink} {
			check(colour, ink, emblemShade(colour))
			check(colour, ink, colourGround(colour))
		}
		check(colour, theme.Ink, colourShades[colour])
	}
	check("a filled note", theme.OnAccent, linkInk)
	check("a filled note of a second cluster", theme.OnAccent, secondInk)
	check("a ringed note of a second cluster", secondInk, theme.Surface)
	check("a ringed note", linkInk, theme.Surface)
}
