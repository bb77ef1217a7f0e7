package render

import (
	"image"
	"image/color"
	"image/draw"
)

func square(side int) image.Point { return image.Pt(side, side) }

func fillAround(dst *image.RGBA, hole image.Rectangle, c color.RGBA) {
	all := dst.Rect
	if hole.Empty() {
		fill(dst, all, c)
		return
	}
	fill(dst, image.Rect(all.Min.X, all.Min.Y, all.Max.X, hole.Min.Y), c)
	fill(dst, image.Rect(all.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y), c)
	fill(dst, image.Rect(hole.Max.X, hole.Min.Y, all.Max.X, hole.Max.Y), c)
	fill(dst, image.Rect(all.Min.X, hole.Max.Y, all.Max.X, all.Max.Y), c)
}

func fill(dst *image.RGBA, area image.Rectangle, c color.Color) {
	draw.Draw(dst, area, image.NewUniform(c), image.Point{}, draw.Src)
}

func wash(dst *image.RGBA, area image.Rectangle, c color.Color) {
	draw.Draw(dst, area, image.NewUniform(c), image.Point{}, draw.Over)
}
