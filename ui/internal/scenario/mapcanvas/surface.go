package mapcanvas

import (
	"bytes"
	"image"

	"fyne.io/fyne/v2/canvas"

	"gridwork/ui/internal/scenario/render"
)

// surface is a raster over one reused picture.
type surface struct {
	*canvas.Raster
	picture  *image.RGBA
	renderer render.Renderer
}

func newSurface(paint func(*image.RGBA, *render.Renderer)) *surface {
	s := &surface{}
	s.Raster = canvas.NewRaster(func(width, height int) image.Image {
		s.picture = reused(s.picture, image.Rect(0, 0, max(width, 1), max(height, 1)))
		paint(s.picture, &s.renderer)
		return s.picture
	})
	s.ScaleMode = canvas.ImageScalePixels
	return s
}

func reused(picture *image.RGBA, bounds image.Rectangle) *image.RGBA {
	if picture == nil || picture.Rect != bounds {
		return image.NewRGBA(bounds)
	}
	return picture
}

// ghost draws a preview so that the map shows through, and it isn't taken for an edit already made.
type ghost struct {
	picture  *image.RGBA
	renderer render.Renderer
}

func (g *ghost) draw(bounds image.Rectangle, scene render.Scene, view render.View) {
	g.picture = reused(g.picture, bounds)
	g.renderer.Draw(g.picture, scene, view)
}

func (g *ghost) blendOver(dst *image.RGBA) {
	const span = 256 // most of the two pictures is the same, and comparing is quicker than blending
	for start := 0; start < len(dst.Pix); start += span {
		end := min(start+span, len(dst.Pix))
		if under, over := dst.Pix[start:end], g.picture.Pix[start:end]; !bytes.Equal(under, over) {
			for i := range under {
				under[i] = uint8((3*uint(under[i]) + 5*uint(over[i])) / 8)
			}
		}
	}
}
