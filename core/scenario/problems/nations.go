package problems

import "gridwork/core/scenario"

// claims is who has each castle and general first.
type claims map[scenario.Ref]scenario.Ref

func (f *finder) checkNations() {
	held, spare := claims{}, f.spareGeneral()
	for nation := range f.All(scenario.KindNation) {
		n := f.Nations[nation.Index]
		f.checkKing(nation)
		for i, id := range n.Castles {
			site := Site{Ref: nation, Field: CastleList, Item: i}
			f.checkClaim(held, site, recordID{scenario.KindCastle, int32(id)}, UnknownCastle, CastleOwnedTwice)
		}
		if len(n.Castles) == 0 {
			f.report(Problem{Kind: NoCastle, Site: Site{Ref: nation}})
		}
		if len(n.Divisions) == 0 {
			f.report(Problem{Kind: NoDivision, Site: Site{Ref: nation}})
		}
	}
	for division := range f.All(scenario.KindDivision) {
		f.checkDivision(division, held, spare)
	}
}

func (f *finder) checkClaim(held claims, site Site, id recordID, unknown, twice Kind) {
	record, exists := f.ids[id]
	if !exists {
		f.report(Problem{Kind: unknown, Site: site, Value: int(id.id), Repair: DropFromList})
	} else if first, taken := held[record]; taken {
		f.report(Problem{Kind: twice, Site: site, About: record, Other: first, Repair: DropFromList})
	} else {
		held[record] = site.Ref
	}
}

func (f *finder) checkKing(nation scenario.Ref) {
	n, site := f.Nations[nation.Index], Site{Ref: nation, Field: KingField}
	king, exists := f.general(n.King)
	if !exists {
		f.report(Problem{Kind: UnknownKing, Site: site, Value: int(n.King)}.repairedBy(Crown, f.firstGeneral(n)))
		return
	}
	master := f.posts[n.King]
	if master.Kind == scenario.KindDivision {
		master = scenario.Ref{Kind: scenario.KindNation, Index: master.Nation}
	}
	if master != nation {
		f.report(Problem{Kind: ForeignKing, Site: site, About: king, Other: master})
	}
}

func (f *finder) checkDivision(division scenario.Ref, held claims, spare scenario.Ref) {
	d := f.Division(division)
	if _, exists := f.ids[recordID{scenario.KindTroopType, int32(d.TroopType)}]; !exists {
		p := Problem{Kind: UnknownTroopType, Site: Site{Ref: division, Field: TroopTypeField}, Value: int(d.TroopType)}
		if len(f.TroopTypes) > 0 {
			p = p.repairedBy(UseTroopType, scenario.Ref{Kind: scenario.KindTroopType})
		}
		f.report(p)
	}
	for i, id := range d.Generals {
		site := Site{Ref: division, Field: GeneralList, Item: i}
		f.checkClaim(held, site, recordID{scenario.KindGeneral, int32(id)}, UnknownGeneral, GeneralTwice)
	}
	if len(d.Generals) == 0 {
		king := f.Nations[division.Nation].King
		if ref, exists := f.general(king); exists && f.posts[king] == (scenario.Ref{Kind: scenario.KindNation, Index: division.Nation}) {
			spare = ref // a king with no division of his own comes before a stranger
		}
		f.report(Problem{Kind: NoGeneral, Site: Site{Ref: division}}.repairedBy(Appoint, spare))
	}
}

func (f *finder) general(id scenario.GeneralID) (scenario.Ref, bool) {
	ref, exists := f.ids[recordID{scenario.KindGeneral, int32(id)}]
	return ref, exists
}

// firstGeneral returns the first of a nation's generals, or the zero Ref.
func (f *finder) firstGeneral(n scenario.Nation) scenario.Ref {
	for _, d := range n.Divisions {
		for _, id := range d.Generals {
			if ref, exists := f.general(id); exists {
				return ref
			}
		}
	}
	return scenario.Ref{}
}

// spareGeneral returns the first general with no post, or the zero Ref.
func (f *finder) spareGeneral() scenario.Ref {
	for ref := range f.All(scenario.KindGeneral) {
		if _, posted := f.posts[f.Generals[ref.Index].ID]; !posted {
			return ref
		}
	}
	return scenario.Ref{}
}
