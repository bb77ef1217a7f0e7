package maprender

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

// faded multiplies a pixel's four channels by share/255, all at once.
func faded(pixel, share uint32) uint32 {
	const lanes, half = 0x00ff00ff00ff00ff, 0x0080008000800080
	wide := (uint64(pixel&0x00ff00ff)|uint64(pixel&0xff00ff00)<<24)*uint64(share) + half
	wide = (wide + wide>>8&lanes) >> 8 & lanes
	return uint32(wide | wide>>24)
}
