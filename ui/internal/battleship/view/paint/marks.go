package paint

import (
	"image"
	"slices"

	"gridwork/core/battleship"
)

// The inks on the sea, which is dark in both themes.
var (
	Foam   = rgb(0xFFFFFF)
	Night  = rgb(0x0B1D33)
	signal = rgb(0xFFD84D) // whatever the player is pointing at
	Clear  = rgb(0x8CF2B4)
	Flame  = rgb(0xF2482C)
)

// Mark draws a shot's result: a splash ring for a miss, a burst for a hit, and a cross for a sunk ship's cell.
func Mark(side int, result battleship.Result) image.Image {
	p := newPen(side, side, 1, 1)
	switch result {
	case battleship.Miss:
		p.fill(circle(0.5, 0.5, 0.24), faded(Night, 0.22))
		p.stroke(circle(0.5, 0.5, 0.24), 0.04, faded(Foam, 0.6))
		p.fill(circle(0.5, 0.5, 0.105), Foam)
	case battleship.Hit:
		burst := func(size float64) path {
			radii := []float64{1, .52, .82, .5, 1, .55, .78, .5, .96, .52, .8, .5, 1, .54, .84, .5}
			for i := range radii {
				radii[i] *= size
			}
			return star(0.5, 0.5, radii...)
		}
		p.stroke(burst(0.4), 0.06, rgb(0x6E1408))
		p.fill(burst(0.4), Flame)
		p.fill(burst(0.26), rgb(0xFFA630))
		p.fill(circle(0.5, 0.5, 0.085), rgb(0xFFF3B8))
	case battleship.Sunk:
		p.cross(0.15)
	case battleship.Unshot:
	}
	return p.picture
}

func (p *pen) cross(reach float64) {
	lines := slices.Concat(through(0.5-reach, 0.5-reach, 0.5+reach, 0.5+reach), through(0.5+reach, 0.5-reach, 0.5-reach, 0.5+reach))
	p.stroke(lines, 0.16, faded(Night, 0.85))
	p.stroke(lines, 0.09, rgb(0xFF7A62))
}

// OpenWater marks a cell that needs no shot, as no ship may lie there.
func OpenWater(side int) image.Image {
	p := newPen(side, side, 1, 1)
	p.fill(box(0.5, 0.5, 1, 1, 0), faded(Night, 0.2))
	p.fill(circle(0.5, 0.5, 0.065), faded(Foam, 0.75))
	return p.picture
}

// Crosshair marks a cell that a salvo is aimed at.
func Crosshair(side int) image.Image {
	p := newPen(side, side, 1, 1)
	lines := slices.Concat(circle(0.5, 0.5, 0.25),
		through(0.5, 0.12, 0.5, 0.36), through(0.5, 0.64, 0.5, 0.88), through(0.12, 0.5, 0.36, 0.5), through(0.64, 0.5, 0.88, 0.5))
	p.stroke(lines, 0.12, faded(Night, 0.7))
	p.stroke(lines, 0.06, signal)
	return p.picture
}

// Cursor draws the corners round the cell that Enter would fire at.
func Cursor(side int) image.Image {
	const near, far = 0.07, 0.3
	p := newPen(side, side, 1, 1)
	corners := slices.Concat(
		through(near, far, near, near, far, near), through(1-far, near, 1-near, near, 1-near, far),
		through(1-near, 1-far, 1-near, 1-near, 1-far, 1-near), through(far, 1-near, near, 1-near, near, 1-far))
	p.stroke(corners, 0.13, faded(Night, 0.7))
	p.stroke(corners, 0.07, signal)
	return p.picture
}

// Star draws the badge on the best cell of a review.
func Star(side int) image.Image {
	p := newPen(side, side, 1, 1)
	p.fill(circle(0.5, 0.5, 0.5), Night)
	p.fill(star(0.5, 0.52, slices.Repeat([]float64{0.4, 0.18}, 5)...), Foam)
	return p.picture
}

// Barred draws the badge on a ship that is held where it may not lie.
func Barred(side int) image.Image {
	p := newPen(side, side, 1, 1)
	p.fill(circle(0.5, 0.5, 0.36), Foam)
	p.fill(circle(0.5, 0.5, 0.31), rgb(0xC92A1A))
	p.fill(box(0.5, 0.5, 0.4, 0.11, 0.03), Foam)
	return p.picture
}
