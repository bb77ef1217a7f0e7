package board

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestOnlyANewSizeOrARefreshMakesNewShapes(t *testing.T) {
	test.NewTempApp(t)
	picture := NewPicture()
	picture.Resize(fyne.NewSquareSize(200))
	renderer := test.TempWidgetRenderer(t, picture)
	redraws := func(change func()) bool {
		before := renderer.Objects()
		change()
		return !slices.Equal(before, renderer.Objects())
	}
	again := redraws(func() { renderer.Layout(picture.Size()) })
	resized := redraws(func() { picture.Resize(fyne.NewSquareSize(300)) })
	if refreshed := redraws(picture.Refresh); again || !resized || !refreshed {
		t.Errorf("redrawn by the same size: %v, by another: %v, by a refresh: %v", again, resized, refreshed)
	}
}
