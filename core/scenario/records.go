package scenario

// Delete removes records, a nation with its divisions. Castles and generals also leave the lists
// of nations and divisions. Cells, kings and troop types must name something, so they keep the id:
// use [Scenario.Replace] for those.
func (s Scenario) Delete(refs ...Ref) Scenario {
	if len(refs) == 0 {
		return s
	}
	gone := make(map[Ref]bool, len(refs))
	for _, ref := range refs {
		gone[ref] = true
	}
	in := func(kind Kind, nation int) func(int) bool {
		return func(i int) bool { return gone[Ref{Kind: kind, Index: i, Nation: nation}] }
	}
	before, nation := s, -1
	s.Nations = updated(s.Nations, func(n Nation) (Nation, bool) {
		nation++
		count := len(n.Divisions)
		n.Divisions = without(n.Divisions, in(KindDivision, nation))
		return n, len(n.Divisions) != count
	})
	s.Nations = without(s.Nations, in(KindNation, 0))
	s.Terrains = without(s.Terrains, in(KindTerrain, 0))
	s.Castles = without(s.Castles, in(KindCastle, 0))
	s.Generals = without(s.Generals, in(KindGeneral, 0))
	s.TroopTypes = without(s.TroopTypes, in(KindTroopType, 0))
	return s.dropCastles(lostIDs[CastleID](KindCastle, refs, before, s)).
		dropGenerals(lostIDs[GeneralID](KindGeneral, refs, before, s))
}

// lostIDs returns the ids of the deleted records of a kind that no record has any more.
func lostIDs[ID ~int32](kind Kind, deleted []Ref, before, after Scenario) map[ID]bool {
	lost := map[ID]bool{}
	for _, ref := range deleted {
		if ref.Kind == kind {
			lost[ID(before.ID(ref))] = true
		}
	}
	for ref := range after.All(kind) {
		delete(lost, ID(after.ID(ref)))
	}
	return lost
}

// Reorder moves a record to another position in its list, and returns where it is now.
// A position outside the list changes nothing.
func (s Scenario) Reorder(ref Ref, position int) (Scenario, Ref) {
	from, to := ref.Index, ref
	to.Index = position
	if !s.Has(to) || to == ref {
		return s, ref
	}
	switch ref.Kind {
	case KindTerrain:
		s.Terrains = moved(s.Terrains, from, position)
	case KindCastle:
		s.Castles = moved(s.Castles, from, position)
	case KindGeneral:
		s.Generals = moved(s.Generals, from, position)
	case KindTroopType:
		s.TroopTypes = moved(s.TroopTypes, from, position)
	case KindNation:
		s.Nations = moved(s.Nations, from, position)
	case KindDivision:
		s = s.withDivisions(ref.Nation, moved(s.Nations[ref.Nation].Divisions, from, position))
	case KindNone:
	}
	return s, to
}

// Duplicate puts a copy after a record, with a free id, name and place. It takes nothing that can
// be in only one place: a division's generals, or a nation's holdings and king. At [MaxRecords]
// it returns the zero Ref.
func (s Scenario) Duplicate(ref Ref) (Scenario, Ref) {
	if s.Full(ref.Kind) || ref.Kind == KindNation && s.Full(KindGeneral) {
		return s, Ref{}
	}
	i, twin := ref.Index, ref
	twin.Index++
	id, name := s.FreeID(ref.Kind), s.names(ref.Kind).take(s.Name(ref))
	switch ref.Kind {
	case KindTerrain:
		s.Terrains = inserted(s.Terrains, i, s.Terrains[i])
	case KindCastle:
		castle := s.Castles[i]
		castle.At = s.Vacancy(KindCastle, castle.At)
		if owner, owned := s.Owners()[castle.ID]; owned {
			s = s.WithOwner(CastleID(id), owner)
		}
		s.Castles = inserted(s.Castles, i+1, castle)
	case KindGeneral:
		s.Generals = inserted(s.Generals, i, s.Generals[i])
	case KindTroopType:
		s.TroopTypes = inserted(s.TroopTypes, i, s.TroopTypes[i])
	case KindNation:
		nation := s.Nations[i]
		nation.Castles, nation.Divisions = nil, nil
		s, nation.King = s.freeGeneral(name)
		s.Nations = inserted(s.Nations, i+1, nation)
	case KindDivision:
		division := s.Division(ref)
		division.At, division.Generals = s.Vacancy(KindDivision, division.At), nil
		s = s.withDivisions(ref.Nation, inserted(s.Nations[ref.Nation].Divisions, i+1, division))
	case KindNone:
	}
	return s.relabel(twin, id, name), twin
}
