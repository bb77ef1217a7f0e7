package homeview

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// paintAhead starts on a raster's first picture now, on another core, so that it is ready when the window is painted.
func paintAhead(raster *canvas.Raster, on fyne.Canvas) {
	width, height := on.PixelCoordinateForPosition(fyne.NewPos(raster.Size().Components()))
	paint, painted := raster.Generator, make(chan image.Image, 1)
	go func() { painted <- paint(width, height) }()
	raster.Generator = func(wantedWidth, wantedHeight int) image.Image {
		raster.Generator = paint
		if picture := <-painted; wantedWidth == width && wantedHeight == height {
			return picture
		}
		return paint(wantedWidth, wantedHeight)
	}
}
