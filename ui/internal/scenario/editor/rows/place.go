package rows

import (
	"slices"
	"sync"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/core/scenario/reach"
	"gridwork/ui/internal/scenario/editor/field"
)

// outwards are the offsets of the cells round one, the nearest first.
var outwards = sync.OnceValue(func() (offsets []scenario.Point) {
	const radius = 64
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			offsets = append(offsets, scenario.Point{X: x, Y: y})
		}
	}
	var middle scenario.Point
	slices.SortStableFunc(offsets, func(a, b scenario.Point) int { return campaign.Distance(a, middle) - campaign.Distance(b, middle) })
	return offsets
})

// placeNewPieces finds free, passable cells for those that came without X and Y. Castles stand
// apart round the cursor, and divisions at their nation's castles in turn.
func (p *paster) placeNewPieces() {
	const castleSpacing = 3
	var sites *siteFinder
	for _, i := range p.added {
		ref := p.refs[i]
		at, isPiece := p.draft.Place(ref)
		if !isPiece || p.draft.Map.Contains(at) {
			continue
		}
		if sites == nil {
			sites = newSiteFinder(p.index, p.draft.Scenario)
		}
		near, spacing := p.to.Near, castleSpacing
		if ref.Kind == scenario.KindDivision {
			near, spacing = p.homeOf(ref), 1
		}
		p.draft.MoveTo(ref, sites.take(ref.Kind, p.draft.Map.Bounds().Nearest(near), spacing))
		p.result.Placed++
	}
}

func (p *paster) homeOf(division scenario.Ref) scenario.Point {
	if castles := p.index.Nations[division.Nation].Castles; len(castles) > 0 {
		if at, exists := p.index.Place(p.index.Lookup(scenario.KindCastle, int32(castles[division.Index%len(castles)]))); exists {
			return at
		}
	}
	return p.to.Near
}

type siteFinder struct {
	index    *field.Index
	passable func(move int32) bool
	taken    map[scenario.Point]scenario.Kind // by a division, if there is a castle too
	tried    map[scenario.Point]int           // how many offsets, from each start
}

func newSiteFinder(x *field.Index, s scenario.Scenario) *siteFinder {
	f := &siteFinder{index: x, passable: reach.Passable(s), taken: map[scenario.Point]scenario.Kind{}, tried: map[scenario.Point]int{}}
	for ref, at := range s.Pieces() {
		f.taken[at] = ref.Kind
	}
	return f
}

// take returns near itself if there is no room, which Problems then shows.
func (f *siteFinder) take(kind scenario.Kind, near scenario.Point, spacing int) scenario.Point {
	at, found := near, kind == scenario.KindDivision && f.taken[near] == scenario.KindCastle
	for offsets := outwards(); !found && f.tried[near] < len(offsets); f.tried[near]++ {
		offset := offsets[f.tried[near]]
		if cell := near.Add(scenario.Point{X: offset.X * spacing, Y: offset.Y * spacing}); f.free(cell) {
			at, found = cell, true
		}
	}
	f.taken[at] = kind
	return at
}

func (f *siteFinder) free(at scenario.Point) bool {
	x := f.index
	if !x.Map.Contains(at) || f.taken[at] != scenario.KindNone {
		return false
	}
	terrain := x.Lookup(scenario.KindTerrain, int32(x.Map.At(at)))
	return terrain.Kind != scenario.KindNone && f.passable(x.Terrains[terrain.Index].Move)
}
