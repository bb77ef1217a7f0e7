package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"

	"gridwork/ui/internal/theme"
)

// The sea is lighter at the top, and framed by its coast.
var (
	shallows = theme.Shade{Light: 0x3E97CE, Dark: 0x1D5A86}
	deeps    = theme.Shade{Light: 0x2268AC, Dark: 0x123A63}
	Coast    = theme.Shade{Light: 0x1B5590, Dark: 0x2F6C9C}
)

// Water draws a sea of so many cells, with its grid.
func Water(width, height, across, down int) image.Image {
	p := newPen(width, height, float64(across), float64(down))
	p.swell()
	p.stroke(waves(across, down), 0.035, faded(Foam, 0.17))

	line, size := image.NewUniform(faded(Foam, 0.2)), p.picture.Rect.Max
	thickness := max(1, int(p.scale/60))
	for i := 1; i < across; i++ {
		x := i * size.X / across
		draw.Draw(p.picture, image.Rect(x, 0, x+thickness, size.Y), line, image.Point{}, draw.Over)
	}
	for i := 1; i < down; i++ {
		y := i * size.Y / down
		draw.Draw(p.picture, image.Rect(0, y, size.X, y+thickness), line, image.Point{}, draw.Over)
	}
	return p.picture
}

// swell fills the picture with a gradient that long, slanting waves disturb.
func (p *pen) swell() {
	const shades = 64
	var ramp [shades]color.RGBA
	top, bottom := shallows.Color(), deeps.Color()
	for i := range ramp {
		ramp[i] = color.RGBA(mix(top, bottom, float64(i)/(shades-1)))
	}
	size := p.picture.Rect.Max
	lift := make([]float64, size.X)
	for x := range lift {
		cells := float64(x) / p.scale
		lift[x] = p.scale * (0.22*math.Sin(cells*1.7) + 0.1*math.Sin(cells*3.1+1) + 0.25*cells + 1)
	}
	ripple := make([]float64, size.Y+size.X+int(3*p.scale)+1)
	for i := range ripple {
		ripple[i] = 0.05 * math.Sin(float64(i)/p.scale*4.2)
	}
	for y := range size.Y {
		for x := range size.X {
			depth := 0.06 + 0.66*float64(y)/float64(size.Y) + 0.22*float64(x)/float64(size.X) + ripple[y+int(lift[x])]
			p.picture.SetRGBA(x, y, ramp[int(depth*shades)])
		}
	}
}

// waves scatters small crests, the same each time.
func waves(across, down int) (crests path) {
	rng := rand.New(rand.NewPCG(3, 7))
	for i := range across * down {
		if rng.IntN(10) >= 3 {
			continue
		}
		const span, dip = 0.2, 0.09
		x, y := float64(i%across)+0.12+0.34*rng.Float64(), float64(i/across)+0.2+0.55*rng.Float64()
		crests = crests.move(x, y).
			curve(x+span/4, y+dip, x+span*3/4, y+dip, x+span, y).
			curve(x+span*5/4, y+dip, x+span*7/4, y+dip, x+2*span, y)
	}
	return crests
}
