package mapedit

import (
	"slices"

	"gridwork/core/scenario"
	"gridwork/ui/internal/scenario/region"
)

// Half is a half of the map. A middle row or column belongs to neither.
type Half uint8

// The halves, each beside its opposite.
const (
	Left Half = iota
	Right
	Top
	Bottom
)

func (h Half) opposite() Half { return h ^ 1 }

func (h Half) of(grid scenario.Grid) region.Region {
	r := grid.Bounds()
	switch h {
	case Left:
		r.Max.X /= 2
	case Right:
		r.Min.X = (r.Max.X + 1) / 2
	case Top:
		r.Max.Y /= 2
	case Bottom:
		r.Min.Y = (r.Max.Y + 1) / 2
	}
	return region.Rect(r)
}

// Mirror makes one half of a map the image of the other, for fair starts.
type Mirror struct {
	Keep    Half
	Rotated bool // the image is turned half round, and not flipped
	Pieces  bool // castles and divisions are mirrored too, in place of those that are there
}

// Replaced lists the castles and divisions that the image takes the place of.
func (m Mirror) Replaced(s scenario.Scenario) []scenario.Ref {
	if !m.Pieces {
		return nil
	}
	return piecesOn(s, m.Keep.opposite().of(s.Map))
}

// Apply returns the mirrored scenario. Each nation of the kept half gets a rival, which has the images
// of its castles and divisions, led by generals as good: a nation that has nothing else left, or else a new one.
// It reports false if that would take more records than a scenario holds.
func (m Mirror) Apply(s scenario.Scenario) (scenario.Scenario, bool) {
	turn, kept, size := FlipAcross, m.Keep.of(s.Map), s.Map.Bounds().Size()
	if m.Rotated {
		turn = HalfTurn
	} else if m.Keep >= Top {
		turn = FlipDown
	}
	image := scenario.Scenario{Map: s.Map}
	if turn != FlipDown {
		image = FlipAcross.Whole(image)
	}
	if turn != FlipAcross {
		image = FlipDown.Whole(image)
	}
	s.Map = lay(s.Map, image.Map, m.Keep.opposite().of(s.Map), scenario.Point{})
	if m.Rotated { // a middle row or column is its own image, so half of it is kept
		middle := region.Rect(s.Map.Bounds()).Subtract(kept).Subtract(m.Keep.opposite().of(s.Map))
		across := map[Half]Half{Left: Top, Right: Top, Top: Left, Bottom: Left}[m.Keep]
		s.Map = lay(s.Map, image.Map, middle.Subtract(across.of(s.Map)), scenario.Point{})
	}
	if !m.Pieces {
		return s, true
	}
	t := newTwins(s, m.Replaced(s), kept)
	for _, ref := range piecesOn(t.Scenario, kept) {
		at, _ := t.Place(ref)
		t.add(ref, turn.Cell(at, size))
	}
	kinds := []scenario.Kind{scenario.KindCastle, scenario.KindGeneral, scenario.KindNation, scenario.KindDivision}
	return t.Scenario, !slices.ContainsFunc(kinds, func(kind scenario.Kind) bool { return t.Count(kind) > scenario.MaxRecords })
}
