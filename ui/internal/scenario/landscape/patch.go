package landscape

import (
	"image"
	"sync"
)

// Patch is all that decides the pixels between the middles of four cells.
type Patch struct {
	corners [4]Cell // north-west, north-east, south-west, south-east
	phase   uint8   // of the north-west cell
	variant uint8   // of what stands in the middle
}

// corners are where those of a patch are, in cells.
var corners = [4]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}

// PatchAt returns the patch between two cells of one row and two of the next. The first is at x and y.
func PatchAt(x, y int, upper, lower *[2]Cell) Patch {
	p := Patch{corners: [4]Cell{upper[0], upper[1], lower[0], lower[1]}, phase: phaseAt(x, y)}
	if upper[0].depth != outer {
		n := uint32(x)*0x2c1b3c6d ^ uint32(y)*0x297a2d39
		p.variant = uint8((n ^ n>>15) * 0x846ca68b >> 30)
	}
	return p
}

// Painter paints patches of one size, for any number of goroutines.
type Painter struct {
	side    int
	shares  []float32 // of the far corner, at each pixel along a side
	ramps   []ramp    // for each of the coats
	wobbles [phases]func() []float32
	props   sync.Map // of a sizedProp's *image.RGBA
}

// NewPainter returns a painter for cells of so many pixels.
func NewPainter(side int) *Painter {
	p := &Painter{side: side, shares: make([]float32, side)}
	for i := range p.shares {
		t := (float32(i) + 0.5) / float32(side)
		p.shares[i] = mix(t, ease(t), roundness)
	}
	for _, c := range coats {
		p.ramps = append(p.ramps, rampOf(c.bands, side))
	}
	for phase := range p.wobbles {
		p.wobbles[phase] = sync.OnceValue(func() []float32 { return wobbleOf(uint8(phase), side) })
	}
	return p
}

// Paint paints a patch. It is opaque.
func (p *Painter) Paint(patch Patch) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, p.side, p.side))
	p.paintGround(picture, patch)
	p.paintWays(picture, patch)
	p.paintProps(picture, patch)
	return picture
}
