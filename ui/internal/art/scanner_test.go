package art

import (
	"image"
	"image/color"
	"testing"

	"github.com/srwiley/rasterx"
)

func TestThePenDrawsWhatRasterxsOwnScannerDoes(t *testing.T) {
	ours, theirs := image.NewRGBA(image.Rect(0, 0, 60, 40)), image.NewRGBA(image.Rect(0, 0, 60, 40))
	for _, pen := range []*rasterx.Dasher{NewPen(ours), rasterx.NewDasher(60, 40, rasterx.NewScannerGV(60, 40, theirs, theirs.Rect))} {
		for _, centre := range [][2]float64{{30.3, 20.7}, {-2, 3}, {58, 41}, {200, 200}} { // inside, over two corners, and outside
			rasterx.AddCircle(centre[0], centre[1], 9.4, &pen.Filler)
			pen.SetColor(color.NRGBA{R: 200, B: 90, A: 180})
			pen.Draw()
			pen.Clear()
		}
	}
	if ours.RGBAAt(30, 20).A == 0 {
		t.Fatal("nothing was drawn")
	}
	for i, got := range ours.Pix {
		if difference := int(got) - int(theirs.Pix[i]); difference < -2 || difference > 2 {
			t.Fatalf("pixel (%d, %d) differs by %d", i/4%60, i/4/60, difference)
		}
	}
}
