package generate

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"testing"

	"gridwork/core/scenario"
	"gridwork/core/scenario/problems"
	"gridwork/core/scenario/reach"
	"gridwork/core/scenario/standard"
)

func checkSound(t *testing.T, o Options) []reach.Standing {
	t.Helper()
	s, err := Scenario(t.Context(), o)
	if err != nil || len(s.Nations) != o.Nations {
		t.Fatalf("%+v: %d nations, %v", o, len(s.Nations), err)
	}
	if found, _ := problems.Find(t.Context(), s, scenario.StandardTiles); len(found) > 0 {
		t.Errorf("%+v: %+v", o, found)
	}
	standings, _ := reach.Balance(t.Context(), s)

	// The slowest division, alone on the map, gets to every castle and to where every other one stood.
	var goals []scenario.Point
	for _, at := range s.Pieces() {
		goals = append(goals, at)
	}
	s.Nations = []scenario.Nation{{Divisions: []scenario.Division{standard.Division("", standard.Archers, 1, goals[0])}}}
	territory, _ := reach.TerritoryOf(t.Context(), s)
	for _, goal := range goals {
		if territory.At(goal) != 0 {
			t.Errorf("%+v: %v is cut off", o, goal)
		}
	}
	return standings
}

func TestTwoHundredSeedsOfEachShapeAreSoundAndFair(t *testing.T) {
	for i := range 600 {
		o := DefaultOptions()
		o.Seed, o.Shape, o.Nations = uint64(i/3), Shape(i%3), 2+i%7
		standings := checkSound(t, o)
		for _, standing := range standings {
			if standing.TurnsToContact = standings[0].TurnsToContact; standing != standings[0] {
				t.Errorf("%+v: %+v against %+v", o, standing, standings[0])
			}
		}
	}
}

func TestCrampedAndNarrowMapsAreSound(t *testing.T) {
	for i := range 240 {
		size := []scenario.Point{{X: 8, Y: 8}, {X: 8, Y: 150}, {X: 200, Y: 9}, {X: 24, Y: 24}, {X: 13, Y: 11}}[i%5]
		o := Options{Width: size.X, Height: size.Y, Nations: 1, Shape: Shape(i % 3), Seed: uint64(i)}
		if i%2 == 0 {
			o.Nations = MaxNations(size.X, size.Y)
		}
		checkSound(t, o)
	}
}

func TestRiversRunDownhillToTheSea(t *testing.T) {
	for i := range 60 {
		w := newWorld(t.Context(), Options{Width: 64, Height: 48, Nations: 2, Shape: Shape(i % 3), Seed: uint64(i)})
		w.raiseLand()
		w.foldMountains()
		w.runRivers()
		for _, river := range w.rivers {
			for step := 1; step < len(river); step++ {
				if w.altitude[river[step]] >= w.altitude[river[step-1]] {
					t.Fatalf("seed %d: a river climbs at %v", i, w.point(river[step]))
				}
			}
		}
		for water := range w.regions(func(cell int) bool { return w.terrain[cell] == standard.River }) {
			if !slices.ContainsFunc(water, func(cell int) bool { return w.beside(cell, standard.Sea) > 0 }) {
				t.Errorf("seed %d: the river at %v has no mouth", i, w.point(water[0]))
			}
		}
		if len(w.rivers) == 0 {
			t.Errorf("seed %d has no river", i)
		}
	}
}

// People pass seeds on, so a change to what one gives must be made on purpose.
func TestASeedGivesTheSameScenarioEverywhere(t *testing.T) {
	sum := crc32.NewIEEE()
	for shape := range Inland + 1 {
		s, _ := Scenario(t.Context(), Options{Width: 64, Height: 48, Nations: 4, Shape: shape, Seed: 1})
		for _, row := range s.Map.Rows() {
			fmt.Fprint(sum, row)
		}
		fmt.Fprint(sum, s.Title, s.Castles, s.Generals, s.Nations)
	}
	if got := sum.Sum32(); got != 0xc47e257a {
		t.Errorf("got %#x", got)
	}
}

// countdown is a context that is cancelled once it has been asked so many times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingAtAnyMomentIsClean(t *testing.T) {
	for checks := 0; ; checks++ {
		ctx := &countdown{t.Context(), checks}
		if _, err := Scenario(ctx, Options{Width: 16, Height: 12, Nations: 2, Shape: Islands}); ctx.left >= 0 {
			return
		} else if !errors.Is(err, context.Canceled) {
			t.Fatalf("after %d checks: got %v", checks, err)
		}
	}
}

func BenchmarkScenario(b *testing.B) {
	for _, side := range []int{64, 256, 2048} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			for b.Loop() {
				_, _ = Scenario(b.Context(), Options{Width: side, Height: side, Nations: 4})
			}
		})
	}
}
