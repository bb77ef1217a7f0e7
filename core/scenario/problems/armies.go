package problems

import (
	"context"
	"slices"

	"gridwork/core/scenario"
	"gridwork/core/scenario/reach"
)

func (f *finder) checkReach(ctx context.Context) error {
	isolated, err := reach.Isolated(ctx, f.Scenario)
	if err != nil {
		return err
	}
	reported := map[scenario.Ref]bool{}
	for _, ref := range isolated {
		kind := Stuck
		if ref.Kind == scenario.KindCastle {
			kind = Unreachable
		}
		reported[ref] = true
		f.report(Problem{Kind: kind, Site: Site{Ref: ref}})
	}
	if slices.ContainsFunc(f.found, func(p Problem) bool { return p.Kind == UnknownTerrain }) {
		return nil // there is no telling what those cells will cost
	}
	cutOff, err := reach.CutOff(ctx, f.Scenario)
	for _, ref := range cutOff {
		if !reported[ref] {
			f.report(Problem{Kind: CutOff, Site: Site{Ref: ref}})
		}
	}
	return err
}

// checkGarrisons finds the divisions that start in another nation's castle. Two on one cell are reported as that.
func (f *finder) checkGarrisons() {
	owners, castles, pieces := f.Owners(), map[scenario.Point]scenario.Ref{}, map[scenario.Point]int{}
	for ref, at := range f.Pieces() {
		if ref.Kind == scenario.KindCastle && pieces[at] == 0 {
			castles[at] = ref
		}
		pieces[at]++
	}
	for ref := range f.All(scenario.KindDivision) {
		d := f.Division(ref)
		castle, inside := castles[d.At]
		if !inside || pieces[d.At] > 2 {
			continue
		}
		if owner, owned := owners[f.Castles[castle.Index].ID]; owned && owner != ref.Nation {
			p := Problem{Kind: InForeignCastle, Site: Site{Ref: ref, Field: PlaceField}, About: castle, Other: scenario.Ref{Kind: scenario.KindNation, Index: owner}}
			if outside, found := f.wayOut(d, pieces); found {
				p.Repair, p.cell = LeaveCastle, outside
			}
			f.report(p)
		}
	}
}

// wayOut returns a cell close by that a division can enter, and that has no piece.
func (f *finder) wayOut(d scenario.Division, pieces map[scenario.Point]int) (scenario.Point, bool) {
	const furthest = 3
	var troops scenario.Scenario
	if ref, exists := f.ids[recordID{scenario.KindTroopType, int32(d.TroopType)}]; exists {
		troops.TroopTypes = f.TroopTypes[ref.Index:][:1]
	}
	passable := reach.Passable(troops)
	for distance := 1; distance <= furthest; distance++ {
		for dx := -distance; dx <= distance; dx++ {
			dy := distance - max(dx, -dx)
			for _, p := range [...]scenario.Point{{X: d.At.X + dx, Y: d.At.Y + dy}, {X: d.At.X + dx, Y: d.At.Y - dy}} {
				if !f.Map.Contains(p) || pieces[p] > 0 {
					continue
				}
				if terrain, known := f.ids[recordID{scenario.KindTerrain, int32(f.Map.At(p))}]; known && passable(f.Terrains[terrain.Index].Move) {
					return p, true
				}
			}
		}
	}
	return scenario.Point{}, false
}
