package board

import (
	"image"
	"testing"

	"fyne.io/fyne/v2/test"

	"gridwork/core/sudoku"
	"gridwork/ui/internal/theme"
)

func TestADetailFillsAnySizeAndShowsItsDigits(t *testing.T) {
	test.NewTempApp(t)
	selected := sudoku.At(1, 4)
	board := sudoku.NewBoard(sudoku.Grid{}).Place(selected, 1)
	for _, size := range []image.Point{{1, 1}, {104, 72}, {701, 340}} {
		if picture := PaintDetail(board, selected, size.X, size.Y).(*image.RGBA); picture.Rect.Max != size || !picture.Opaque() {
			t.Errorf("at %v it is %v, and opaque is %v", size, picture.Rect, picture.Opaque())
		}
	}
	picture, inked := PaintDetail(board, selected, 600, 400), false
	for x := 420; x < 480; x++ {
		r, g, b, _ := picture.At(x, 150).RGBA()
		wantR, wantG, wantB, _ := theme.Accent.Color().RGBA()
		inked = inked || r == wantR && g == wantG && b == wantB
	}
	if !inked {
		t.Error("the selected cell has no digit")
	}
}
