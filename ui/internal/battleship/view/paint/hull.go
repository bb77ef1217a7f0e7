package paint

import (
	"image"
	"image/color"
	"slices"

	"github.com/srwiley/rasterx"

	"gridwork/core/battleship"
	"gridwork/ui/internal/battleship/text"
)

// Setting is where a hull is drawn.
type Setting uint8

// The settings.
const (
	Afloat Setting = iota
	Wrecked
	Ashore // in a list, with no water round it
)

var (
	outline = rgb(0x1E2A38)
	steel   = rgb(0x8794A3)
	deck    = rgb(0xC3CCD6)
	teak    = rgb(0xD9C6A0)
	bright  = rgb(0xEEF2F6)
	iron    = rgb(0x566374)
	tarmac  = rgb(0x6A7788)
)

// Hull draws a ship from above across all of its cells, with its bow to the right or upwards.
func Hull(width, height int, t battleship.ShipType, setting Setting) image.Image {
	p := newPen(width, height, float64(t.Width), float64(t.Height))
	length, beam := float64(t.Shape().Length), float64(t.Shape().Beam)
	// From here on x runs from stern to bow, and y is 0 along the keel.
	if t.Height > t.Width {
		p.toPixel = p.toPixel.Mult(rasterx.Matrix2D{B: -1, C: 1, E: beam / 2, F: length})
	} else {
		p.toPixel = p.toPixel.Translate(0, beam/2)
	}
	class := text.ClassOf(t)
	body := bodyOf(class, length, beam, 0)
	switch setting {
	case Afloat:
		p.stroke(body, 0.17, faded(Foam, 0.3))
	case Wrecked:
		p.stroke(body, 0.13, faded(rgb(0xFFB4A3), 0.55))
		p.tint = func(c color.NRGBA) color.NRGBA { return mix(c, rgb(0x1B1E2A), 0.68) }
	case Ashore:
	}
	switch class {
	case text.Carrier:
		p.carrier(body, length, beam)
	case text.Submarine:
		p.submarine(body, length)
	default:
		p.warship(class, body, length)
	}
	return p.picture
}

// bodyOf returns a hull's waterline, or a line so far inside it.
func bodyOf(class text.Class, length, beam, inset float64) path {
	stern, bow := 0.11+inset, length-0.08-2.4*inset
	half := [...]float64{0.24, 0.28, 0.25, 0.31, 0.35, beam/2 - 0.16}[class] - inset
	rake, taper := min(1.25, 0.45*length), min(0.6, 0.25*length)
	if class == text.Submarine {
		return path{}.move(stern, 0).curve(0.5, -half*0.7, 0.8, -half, 1.2, -half).line(bow-0.45, -half).
			curve(bow+0.13, -half, bow+0.13, half, bow-0.45, half).line(1.2, half).curve(0.8, half, 0.5, half*0.7, stern, 0).close()
	}
	return path{}.move(stern, 0).
		curve(stern, -half*0.85, stern+0.04, -half, stern+taper, -half).line(bow-rake, -half).
		curve(bow-rake*0.5, -half, bow-rake*0.2, -half*0.55, bow, 0).
		curve(bow-rake*0.2, half*0.55, bow-rake*0.5, half, bow-rake, half).line(stern+taper, half).
		curve(stern+0.04, half, stern, half*0.85, stern, 0).close()
}

func (p *pen) warship(class text.Class, body path, length float64) {
	p.solid(body, steel, outline)
	planks := deck
	if class == text.Battleship {
		planks = teak
	}
	p.fill(bodyOf(class, length, 1, 0.05), planks)
	switch class {
	case text.Battleship:
		p.turret(0.72, -1, 0.17, 3)
		p.bridge(1.65, 1.1, 0.42, 2)
		p.turret(3.05, 1, 0.16, 3)
		p.turret(2.5, 1, 0.17, 3)
	case text.Cruiser:
		p.turret(0.6, -1, 0.135, 2)
		p.bridge(1.35, 0.95, 0.36, 2)
		p.turret(2.12, 1, 0.135, 2)
	case text.Destroyer:
		p.bridge(0.7, 0.7, 0.3, 1)
		p.turret(1.3, 1, 0.105, 1)
	default:
		p.bridge(0.42, 0.3, 0.2, 0)
	}
}

// bridge is the superstructure, with its windows to the fore and its funnels aft.
func (p *pen) bridge(x, length, width float64, funnels int) {
	p.solid(box(x, 0, length, width, 0.08), bright, iron)
	front := x + length/2
	p.stroke(through(front-0.08, -width*0.26, front-0.08, width*0.26), 0.055, rgb(0x2F6FA8))
	if funnels > 0 {
		p.stroke(slices.Concat(through(front-0.24, -width*0.36, front-0.24, width*0.36), circle(front-0.24, 0, 0.025)), 0.035, iron)
	}
	for i := range funnels {
		at := x - length/2 + 0.19 + 0.28*float64(i)
		p.fill(box(at, 0, 0.22, 0.18, 0.09), steel)
		p.fill(box(at, 0, 0.14, 0.1, 0.05), outline)
	}
}

func (p *pen) turret(x, facing, radius float64, guns int) {
	var barrels path
	for i := range guns {
		y := (float64(i) - float64(guns-1)/2) * 0.085
		barrels = append(barrels, through(x, y, x+facing*(radius+0.2), y)...)
	}
	p.stroke(barrels, 0.045, outline)
	p.solid(box(x, 0, 2*radius, 1.9*radius, 0.75*radius), steel, outline)
	p.fill(circle(x-facing*radius*0.2, 0, radius*0.36), deck)
}

func (p *pen) submarine(body path, length float64) {
	hull, back := rgb(0x6C8098), rgb(0x9DAFC4)
	p.solid(through(0.24, -0.26, 0.4, -0.26, 0.62, 0, 0.4, 0.26, 0.24, 0.26, 0.28, 0).close(), hull, outline)
	p.solid(body, hull, outline)
	p.fill(box(length/2+0.12, 0, length-0.75, 0.2, 0.1), back)
	sail := length * 0.62
	p.solid(box(sail+0.06, 0, 0.12, 0.62, 0.05), steel, outline)
	p.solid(box(sail, 0, 0.62, 0.19, 0.095), deck, outline)
	p.fill(slices.Concat(circle(sail+0.12, 0, 0.04), circle(sail-0.06, 0, 0.03)), outline)
	p.fill(slices.Concat(circle(0.9, 0, 0.045), circle(1.08, 0, 0.045), circle(1.26, 0, 0.045), circle(length-0.45, 0, 0.045)), iron)
}

func (p *pen) carrier(body path, length, beam float64) {
	p.solid(body, steel, outline)
	half, bow := beam/2-0.11, length-0.3
	waist, nose := half-0.11, min(1.1, length*0.3)
	ramp := waist - 0.11
	flightDeck := through(0.16, -waist, 0.5, -waist, 0.75, -half, bow-nose, -half, bow-nose+0.3, -waist, bow, -ramp,
		bow, ramp, bow-nose+0.3, waist, bow-nose, half, 0.75, half, 0.5, waist, 0.16, waist).close()
	p.stroke(flightDeck, 0.075, outline)
	p.fill(flightDeck, tarmac)
	p.stroke(flightDeck, 0.03, deck)

	var dashes, planes path
	for x := 0.4; x+0.3 < bow; x += 0.36 {
		dashes = append(dashes, through(x, 0, x+0.18, 0)...)
	}
	p.stroke(dashes, 0.04, bright)
	size := min(0.3, half*0.42)
	for x := 0.85 + size/2; x < bow-nose; x += 2.7 * size {
		if beam > 1 || x < length*0.45 {
			planes = append(planes, plane(x, -half*0.55, size)...)
		}
	}
	p.fill(planes, bright)
	island := length * 0.54
	p.solid(box(island, half*0.64, min(0.85, length*0.3), half*0.46, 0.05), bright, outline)
	p.fill(box(island-0.15, half*0.64, 0.2, half*0.24, 0.04), outline)
	p.fill(circle(island+0.16, half*0.64, half*0.11), rgb(0x2F6FA8))
}

func plane(x, y, size float64) path {
	side := [][2]float64{{1.1, 0}, {0.4, 0.16}, {-0.3, 0.85}, {-0.5, 0.85}, {-0.35, 0.16}, {-0.7, 0.14}, {-0.95, 0.42}, {-1, 0}}
	var xy []float64
	for _, at := range side {
		xy = append(xy, x+at[0]*size, y+at[1]*size)
	}
	for _, at := range slices.Backward(side) {
		xy = append(xy, x+at[0]*size, y-at[1]*size)
	}
	return through(xy...).close()
}
