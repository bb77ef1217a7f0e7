package scenario

import "slices"

// Uses is what depends on a record.
type Uses struct {
	Cells   int   // of a terrain
	Records []Ref // a castle's owners, a general's nations and divisions, a troop type's divisions, a nation's pieces
}

// None reports whether the record can be deleted without leaving anything behind.
func (u Uses) None() bool { return u.Cells == 0 && len(u.Records) == 0 }

// Uses returns what depends on a record. Nothing depends on one whose id another has too.
func (s Scenario) Uses(ref Ref) Uses {
	if s.hasTwin(ref) {
		return Uses{}
	}
	id := s.ID(ref)
	if ref.Kind == KindTerrain {
		return Uses{Cells: s.Map.Count(TerrainID(id))}
	}
	if ref.Kind == KindNation {
		return Uses{Records: s.holdings(ref.Index)}
	}
	var uses Uses
	for i, n := range s.Nations {
		if ref.Kind == KindCastle && slices.Contains(n.Castles, CastleID(id)) || ref.Kind == KindGeneral && n.King == GeneralID(id) {
			uses.Records = append(uses.Records, Ref{Kind: KindNation, Index: i})
		}
	}
	for division := range s.All(KindDivision) {
		d := s.Division(division)
		if ref.Kind == KindGeneral && slices.Contains(d.Generals, GeneralID(id)) || ref.Kind == KindTroopType && d.TroopType == TroopTypeID(id) {
			uses.Records = append(uses.Records, division)
		}
	}
	return uses
}

func (s Scenario) holdings(nation int) []Ref {
	var held []Ref
	owners := s.Owners()
	for ref := range s.Pieces() {
		owner, owned := ref.Nation, true
		if ref.Kind == KindCastle {
			owner, owned = owners[s.Castles[ref.Index].ID]
		}
		if owned && owner == nation {
			held = append(held, ref)
		}
	}
	return held
}

func (s Scenario) hasTwin(ref Ref) bool {
	for other := range s.All(ref.Kind) {
		if ref.Kind.HasID() && other != ref && s.ID(other) == s.ID(ref) {
			return true
		}
	}
	return false
}

// WithID changes a record's id and all that refers to it. It refuses an id that another record
// has. If the old id was repeated, references stay with the record that keeps it.
func (s Scenario) WithID(ref Ref, id int32) (changed Scenario, ok bool) {
	old := s.ID(ref)
	if id == old {
		return s, true
	}
	if s.Find(ref.Kind, id).Kind != KindNone {
		return s, false
	}
	if !s.hasTwin(ref) {
		s = s.redirect(ref.Kind, old, id)
	}
	return s.relabel(ref, id, s.Name(ref)), true
}

// relabel sets a record's own id, if it has one, and its name.
func (s Scenario) relabel(ref Ref, id int32, name string) Scenario {
	switch i := ref.Index; ref.Kind {
	case KindTerrain:
		s.Terrains = slices.Clone(s.Terrains)
		s.Terrains[i].ID, s.Terrains[i].Name = TerrainID(id), name
	case KindCastle:
		s.Castles = slices.Clone(s.Castles)
		s.Castles[i].ID, s.Castles[i].Name = CastleID(id), name
	case KindGeneral:
		s.Generals = slices.Clone(s.Generals)
		s.Generals[i].ID, s.Generals[i].Name = GeneralID(id), name
	case KindTroopType:
		s.TroopTypes = slices.Clone(s.TroopTypes)
		s.TroopTypes[i].ID, s.TroopTypes[i].Name = TroopTypeID(id), name
	case KindNation:
		s.Nations = slices.Clone(s.Nations)
		s.Nations[i].Name = name
	case KindDivision:
		d := s.Division(ref)
		d.Name = name
		s = s.WithDivision(ref, d)
	case KindNone:
	}
	return s
}

// Replace deletes a record and puts another of its kind wherever it was used. A castle or general
// leaves its own place to take the new one, and a nation inherits castles and divisions.
func (s Scenario) Replace(ref, heir Ref) Scenario {
	old, id := s.ID(ref), s.ID(heir)
	switch {
	case ref.Kind == KindNation:
		n, gone := s.Nations[heir.Index], s.Nations[ref.Index]
		n.Castles, n.Divisions = slices.Concat(n.Castles, gone.Castles), slices.Concat(n.Divisions, gone.Divisions)
		return s.WithNation(heir.Index, n).Delete(ref)
	case s.hasTwin(ref):
		return s.Delete(ref)
	case ref.Kind == KindCastle && len(s.Uses(ref).Records) > 0:
		s = s.WithOwner(CastleID(id), NoOwner)
	case ref.Kind == KindGeneral && s.Posts()[GeneralID(old)].Kind == KindDivision:
		s = s.dropGenerals(map[GeneralID]bool{GeneralID(id): true})
	}
	return s.redirect(ref.Kind, old, id).Delete(ref)
}

func (s Scenario) redirect(kind Kind, old, id int32) Scenario {
	switch kind {
	case KindTerrain:
		s.Map = s.Map.translate(map[TerrainID]TerrainID{TerrainID(old): TerrainID(id)})
	case KindCastle:
		s.Nations = updated(s.Nations, func(n Nation) (Nation, bool) { changed := swapAll(&n.Castles, old, id); return n, changed })
	case KindGeneral:
		s.Nations = updated(s.Nations, func(n Nation) (Nation, bool) { changed := swap(&n.King, old, id); return n, changed })
		s = s.updateDivisions(func(d Division) (Division, bool) { changed := swapAll(&d.Generals, old, id); return d, changed })
	default:
		s = s.updateDivisions(func(d Division) (Division, bool) { changed := swap(&d.TroopType, old, id); return d, changed })
	}
	return s
}

func swap[ID ~int32](value *ID, old, id int32) (changed bool) {
	if changed = *value == ID(old); changed {
		*value = ID(id)
	}
	return changed
}

func swapAll[ID ~int32](list *[]ID, old, id int32) (changed bool) {
	before := *list
	*list = updated(before, func(value ID) (ID, bool) { changed := swap(&value, old, id); return value, changed })
	return !same(before, *list)
}

func (s Scenario) dropCastles(gone map[CastleID]bool) Scenario {
	s.Nations = updated(s.Nations, func(n Nation) (Nation, bool) {
		before := n.Castles
		n.Castles = without(before, func(i int) bool { return gone[before[i]] })
		return n, len(n.Castles) != len(before)
	})
	return s
}

func (s Scenario) dropGenerals(gone map[GeneralID]bool) Scenario {
	return s.updateDivisions(func(d Division) (Division, bool) {
		before := d.Generals
		d.Generals = without(before, func(i int) bool { return gone[before[i]] })
		return d, len(d.Generals) != len(before)
	})
}
