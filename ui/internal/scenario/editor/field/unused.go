package field

import (
	"slices"

	"gridwork/core/scenario"
)

// Unused returns those of some records, all of one kind, that can be deleted together and leave
// nothing behind. It looks through the scenario once, however many they are.
func (x *Index) Unused(refs []scenario.Ref) []scenario.Ref {
	if len(refs) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(refs), x.inUse(refs[0].Kind))
}

func (x *Index) inUse(kind scenario.Kind) func(scenario.Ref) bool {
	ids := map[int32]bool{}
	switch kind {
	case scenario.KindGeneral, scenario.KindCastle:
		return func(ref scenario.Ref) bool { return x.NationOf(ref).Kind != scenario.KindNone }
	case scenario.KindNation:
		owning := map[scenario.Ref]bool{}
		for piece := range x.Pieces() {
			owning[x.NationOf(piece)] = true
		}
		return func(ref scenario.Ref) bool { return owning[ref] }
	case scenario.KindTroopType:
		for ref := range x.All(scenario.KindDivision) {
			ids[int32(x.Division(ref).TroopType)] = true
		}
	case scenario.KindTerrain:
		for _, row := range x.Map.Rows() {
			for i, id := range row {
				if i == 0 || id != row[i-1] {
					ids[int32(id)] = true
				}
			}
		}
	case scenario.KindDivision, scenario.KindNone:
	}
	// Of two with one id, the first is the one that counts.
	return func(ref scenario.Ref) bool { return ids[x.ID(ref)] && x.Lookup(kind, x.ID(ref)) == ref }
}
