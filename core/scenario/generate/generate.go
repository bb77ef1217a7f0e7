// Package generate makes scenarios from a seed. It uses only integers, so that a seed gives the
// same scenario on every processor.
package generate

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
)

// Shape is how land and sea lie.
type Shape uint8

// The shapes.
const (
	Continent Shape = iota // one land with sea round it
	Islands                // joined by shallows
	Inland                 // land to every edge, round an inland sea
)

// Options say what to make.
type Options struct {
	Width, Height int // from [MinSide] to [scenario.MaxSide]
	Nations       int // from 1 to [MaxNations]
	Shape         Shape
	Seed          uint64
}

// DefaultOptions are for a middling game.
func DefaultOptions() Options { return Options{Width: 64, Height: 48, Nations: 4} }

// MinSide is the least width and height.
const MinSide = 8

// MaxNations returns how many nations a map has room for.
func MaxNations(width, height int) int {
	const cellsForANation = 24
	return min(width*height/cellsForANation, 2*len(nationColors))
}

// The ways in which options can be out of range.
var (
	ErrSize    = errors.New("size out of range")
	ErrNations = errors.New("number of nations out of range")
)

// Check returns [ErrSize], [ErrNations] or nil.
func (o Options) Check() error {
	if min(o.Width, o.Height) < MinSide || max(o.Width, o.Height) > scenario.MaxSide {
		return ErrSize
	}
	if o.Nations < 1 || o.Nations > MaxNations(o.Width, o.Height) {
		return ErrNations
	}
	return nil
}

// Scenario makes a scenario with no problems and no warnings, in which every nation can reach
// every other. The error is that of [Options.Check] or of the context.
func Scenario(ctx context.Context, options Options) (scenario.Scenario, error) {
	if err := options.Check(); err != nil {
		return scenario.Scenario{}, err
	}
	w := newWorld(ctx, options)
	for _, stage := range []func(){w.raiseLand, w.foldMountains, w.runRivers, w.growPlants, w.chooseSites, w.joinSites} {
		stage()
		if ctx.Err() != nil {
			return scenario.Scenario{}, ctx.Err()
		}
	}
	return w.settle(), nil
}

// Settle makes a scenario of a map of the standard terrains, with castles and nations as [Scenario] places
// them. The map changes only where a pass or shallows must join them. Too little land is [ErrNations].
func Settle(ctx context.Context, grid scenario.Grid, nations int, seed uint64) (scenario.Scenario, error) {
	options := Options{Width: grid.Width(), Height: grid.Height(), Nations: nations, Seed: seed}
	if err := options.Check(); err != nil {
		return scenario.Scenario{}, err
	}
	w := newWorld(ctx, options)
	for y, row := range grid.Rows() {
		copy(w.terrain[y*w.Width:], row)
	}
	w.chooseSites()
	if w.realms == nil {
		return scenario.Scenario{}, cmp.Or(ctx.Err(), ErrNations)
	}
	w.joinSites()
	if ctx.Err() != nil {
		return scenario.Scenario{}, ctx.Err()
	}
	for _, site := range append(slices.Concat(w.realms...), w.free...) {
		if was := grid.At(w.point(site)); was != standard.HighMountain {
			w.terrain[site] = was
		}
	}
	return w.settle(), nil
}

// shallows can be waded, and join what the sea would part.
const shallows = standard.Desert + 1

// world is a map in the making. Cells are numbered row by row.
type world struct {
	Options
	ctx    context.Context // loops end early when it is done, and the world is thrown away
	random *rand.Rand

	terrain  []scenario.TerrainID
	inland   []int32 // steps from the sea
	relief   []int32 // of the mountains and their foothills
	altitude []int32 // never rises on the way down a river
	rivers   [][]int // each from its spring
	realms   [][]int // each nation's castles, the capital first
	free     []int   // castles that no one owns
}

func newWorld(ctx context.Context, o Options) *world {
	return &world{
		Options: o, ctx: ctx, random: rand.New(rand.NewPCG(o.Seed, uint64(o.Shape))),
		terrain: make([]scenario.TerrainID, o.Width*o.Height),
	}
}
