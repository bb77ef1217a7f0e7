package generate

import "math"

// one is 1.0 in the fixed-point numbers of noise and of places between cells.
const one = 1 << 12

// noise is Perlin's gradient noise in several octaves, from about -one to one.
type noise struct {
	seed       uint64
	wavelength int64 // of the first octave, in cells
	octaves    int
}

// noise returns a new one, with octaves down to a finest wavelength.
func (w *world) noise(wavelength, finest int) noise {
	n := noise{seed: w.random.Uint64(), wavelength: int64(max(wavelength, finest)), octaves: 1}
	for n.wavelength>>n.octaves >= int64(finest) && n.octaves < 7 {
		n.octaves++
	}
	return n
}

// at takes a place in fixed-point cells.
func (n noise) at(x, y int64) int64 {
	var sum int64
	x, y = x/n.wavelength, y/n.wavelength
	for octave, weight := 0, int64(one); octave < n.octaves; octave, weight = octave+1, weight*9/16 {
		// Each octave is turned against the last, so that the lattice doesn't show.
		x, y = (4*x+3*y)/5+one/3, (4*y-3*x)/5+one/7
		sum += weight * gradientNoise(n.seed+uint64(octave), x, y) / one
		x, y = 2*x, 2*y
	}
	return sum
}

var gradients = [8][2]int64{{10, 0}, {7, 7}, {0, 10}, {-7, 7}, {-10, 0}, {-7, -7}, {0, -10}, {7, -7}}

func gradientNoise(seed uint64, x, y int64) int64 {
	dx, dy := x&(one-1), y&(one-1)
	corner := func(right, down int64) int64 {
		hash := seed ^ uint64(x-dx+right)*0x9e3779b97f4a7c15 ^ uint64(y-dy+down)*0xc2b2ae3d27d4eb4f
		g := gradients[(hash^hash>>29)*0xbf58476d1ce4e5b9>>61]
		return g[0]*(dx-right) + g[1]*(dy-down)
	}
	across := smooth(dx)
	return mix(mix(corner(0, 0), corner(one, 0), across), mix(corner(0, one), corner(one, one), across), smooth(dy)) / 7
}

func smooth(t int64) int64 { return t * t * (3*one - 2*t) / (one * one) }

func mix(a, b, t int64) int64 { return a + (b-a)*t/one }

// root returns the whole part of a square root.
func root(n int64) int64 { return int64(math.Sqrt(float64(n))) } // IEEE 754 fixes its every bit

func abs[T int | int64](n T) T { return max(n, -n) }
