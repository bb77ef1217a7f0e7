package reach

import (
	"context"

	"gridwork/core/scenario"
)

// Territory says which nation gets to each cell first. It is immutable.
type Territory struct {
	grid    scenario.Grid
	nations layer[uint16] // a nation's position plus 1
}

// At returns the position of the first nation at a cell, or [scenario.NoOwner].
func (t Territory) At(p scenario.Point) int {
	if !t.grid.Contains(p) {
		return scenario.NoOwner
	}
	return int(t.nations.get(p)) - 1
}

// TerritoryOf sets all divisions marching at once. Within a turn, the first at a cell is the one
// that has spent the least share of its mobility.
func TerritoryOf(ctx context.Context, s scenario.Scenario) (Territory, error) {
	b := newBoard(s)
	t, earliest := Territory{grid: s.Map, nations: newLayer[uint16](s.Map)}, newLayer[float32](s.Map)
	for _, group := range byMobility(b.armies(s)) {
		mobility := float32(max(group[0].mobility, 1))
		turns := func(v visit) float32 { return float32(v.when.turn()) + float32(v.when.spent())/mobility }
		search := newSearch(b, group)
		// Where a faster army has been as soon, it is also as soon everywhere beyond.
		search.overtaken = func(v visit) bool { return t.nations.get(v.at()) != 0 && turns(v) >= earliest.get(v.at()) }
		err := search.run(ctx, func(v visit) bool {
			*t.nations.slot(v.at()), *earliest.slot(v.at()) = uint16(v.nation+1), turns(v)
			return true
		})
		if err != nil {
			return Territory{}, err
		}
	}
	return t, nil
}
