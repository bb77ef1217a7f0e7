package home

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// PaintAhead starts on the pictures now, on another core, so that they are ready when the window is painted.
func (p *Page) PaintAhead(on fyne.Canvas) {
	paintAhead(p.icon, on)
	for _, card := range p.Cards {
		paintAhead(card.picture, on)
	}
}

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
