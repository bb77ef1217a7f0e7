package render

import (
	"encoding/binary"
	"image"

	"gridwork/ui/internal/art"
)

// cutout is a picture taken apart into what can be copied and what must be blended. Nearly all of a
// sprite's pixels are solid or clear.
type cutout struct {
	solid        []solidRun
	dots         []dot
	rows         []rowStart // and one for the end
	pictureBytes int
}

// rowStart is where a row begins in each list.
type rowStart struct{ solid, dots int }

type solidRun struct {
	x, y   int32
	pixels []byte
}

type dot struct {
	x, y  int32
	pixel uint32
}

func cutOut(picture *image.RGBA) *cutout {
	c, width := &cutout{rows: make([]rowStart, 1, picture.Rect.Dy()+1), pictureBytes: len(picture.Pix)}, picture.Rect.Dx()
	for y := range picture.Rect.Dy() {
		line := picture.Pix[y*picture.Stride:]
		for x := 0; x < width; x++ {
			start := x
			for x < width && line[4*x+3] == 255 {
				x++
			}
			if x > start {
				c.solid = append(c.solid, solidRun{int32(start), int32(y), line[4*start : 4*x]})
			}
			if x < width && line[4*x+3] != 0 {
				c.dots = append(c.dots, dot{int32(x), int32(y), binary.LittleEndian.Uint32(line[4*x:])})
			}
		}
		c.rows = append(c.rows, rowStart{len(c.solid), len(c.dots)})
	}
	return c
}

func (c *cutout) bytes() int { return c.pictureBytes + 32*len(c.solid) + 12*len(c.dots) }

// drawOver is [image/draw.Over], with the cutout's top left at a point of dst.
func (c *cutout) drawOver(dst *image.RGBA, at image.Point) {
	at = at.Sub(dst.Rect.Min)
	pix, stride, width := dst.Pix, dst.Stride, dst.Rect.Dx()
	top, bottom := max(-at.Y, 0), min(dst.Rect.Dy()-at.Y, len(c.rows)-1)
	if top >= bottom {
		return
	}
	first, end := c.rows[top], c.rows[bottom]
	for _, run := range c.solid[first.solid:end.solid] {
		x, y := at.X+int(run.x), at.Y+int(run.y)
		if from, to := max(x, 0), min(x+len(run.pixels)/4, width); from < to {
			copy(pix[y*stride+4*from:y*stride+4*to], run.pixels[4*(from-x):])
		}
	}
	for _, d := range c.dots[first.dots:end.dots] {
		if x, y := at.X+int(d.x), at.Y+int(d.y); uint(x) < uint(width) {
			under := pix[y*stride+4*x : y*stride+4*x+4 : y*stride+4*x+4]
			binary.LittleEndian.PutUint32(under, art.Over(d.pixel, binary.LittleEndian.Uint32(under)))
		}
	}
}
