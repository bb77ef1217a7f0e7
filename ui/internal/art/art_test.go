package art_test

import (
	"image"
	"testing"

	"gridwork/ui/internal/art"
)

func TestOnlyMarkersAndTheCastleLetTheTerrainThrough(t *testing.T) {
	for _, size := range []int{7, 40, 128} {
		sheet := art.Sheet(art.Tiles, size)
		if want := image.Rect(0, 0, art.Tiles*size, size); sheet.Rect != want {
			t.Fatalf("the sheet is %v, want %v", sheet.Rect, want)
		}
		for number := range art.Tiles {
			tile := sheet.SubImage(image.Rect(number*size, 0, (number+1)*size, size)).(*image.RGBA)
			if want := number >= 2 && number != 9; tile.Opaque() != want {
				t.Errorf("tile %d at %d pixels: opaque is %v, want %v", number, size, !want, want)
			}
		}
	}
}

func TestIconHasRoundCorners(t *testing.T) {
	icon := art.Icon(64)
	if corner, middle := icon.RGBAAt(0, 0).A, icon.RGBAAt(32, 32).A; corner != 0 || middle != 255 {
		t.Errorf("alpha is %d at the corner and %d in the middle, want 0 and 255", corner, middle)
	}
}
