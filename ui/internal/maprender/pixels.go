package maprender

import (
	"encoding/binary"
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

// overlay is [draw.Over] made quick for sprites, nearly all of whose pixels are solid or clear.
func overlay(dst *image.RGBA, area image.Rectangle, picture *image.RGBA) {
	part := area.Intersect(dst.Rect)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		to := dst.Pix[dst.PixOffset(part.Min.X, y):][:4*part.Dx()]
		from := picture.Pix[picture.PixOffset(part.Min.X-area.Min.X, y-area.Min.Y):]
		for ; len(to) >= 4 && len(from) >= 4; to, from = to[4:], from[4:] {
			pixel := binary.LittleEndian.Uint32(from)
			if through := 255 - pixel>>24; through == 255 {
				continue
			} else if through != 0 {
				pixel += faded(binary.LittleEndian.Uint32(to), through)
			}
			binary.LittleEndian.PutUint32(to, pixel)
		}
	}
}

// faded multiplies a pixel's four channels by share/255, two at a time.
func faded(pixel, share uint32) uint32 {
	const pair, half = 0x00ff00ff, 0x00800080
	even, odd := pixel&pair*share+half, pixel>>8&pair*share+half
	return (even+even>>8&pair)>>8&pair | (odd+odd>>8&pair)&^pair
}
