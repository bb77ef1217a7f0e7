package scenario

import "slices"

// Copy returns an area as a scenario of its own, for [Scenario.Paste]: its cells, castles and
// divisions, with the records that they may refer to.
func (s Scenario) Copy(area Rect) Scenario {
	area = area.Intersect(s.Map.Bounds())
	var outside []Ref
	for ref, at := range s.Pieces() {
		if !area.Contains(at) {
			outside = append(outside, ref)
		}
	}
	s = s.Delete(outside...)
	posts, generals := s.Posts(), s.Generals
	s.Generals = without(generals, func(i int) bool { return posts[generals[i].ID].Kind == KindNone })
	s.Comments = Framing{}
	s.Map = s.Map.crop(area)
	return s.movePieces(func(p Point) Point { return p.Sub(area.Min) })
}

// Clear fills an area and deletes the castles and divisions on it.
func (s Scenario) Clear(area Rect, fill TerrainID) Scenario {
	var inside []Ref
	for ref, at := range s.Pieces() {
		if area.Contains(at) {
			inside = append(inside, ref)
		}
	}
	s.Map = s.Map.Fill(area, fill)
	return s.Delete(inside...)
}

// Paste lays a copy on the map, top left corner at a point. The copy may be from another scenario,
// whose ids mean something else, so terrains, troop types, nations and generals are matched by
// name, and added where there is no match. A castle or division is left out if it would be off the
// map or on top of another, and a general who leads a division already stays with it.
func (s Scenario) Paste(clip Scenario, at Point) Scenario {
	p := &paster{Scenario: s, clip: clip, taken: map[piece]bool{}, matchers: map[Kind]*matcher{}, gains: map[int]*Nation{}}
	// Clipped lists are copied by the first append, and are the paster's own from then on.
	p.Terrains, p.Castles, p.Generals = slices.Clip(s.Terrains), slices.Clip(s.Castles), slices.Clip(s.Generals)
	p.TroopTypes, p.Nations = slices.Clip(s.TroopTypes), slices.Clip(s.Nations)
	for ref, at := range s.Pieces() {
		p.taken[piece{ref.Kind, at}] = true
	}
	p.Map = s.Map.lay(p.cells(), clip.Map.Bounds(), at)
	p.castles(at)
	p.divisions(at)
	if len(p.gains) > 0 {
		p.Nations = slices.Clone(p.Nations)
	}
	for i, gain := range p.gains {
		n := &p.Nations[i]
		n.Castles, n.Divisions = slices.Concat(n.Castles, gain.Castles), slices.Concat(n.Divisions, gain.Divisions)
	}
	return p.Scenario
}

type paster struct {
	Scenario
	clip     Scenario
	taken    map[piece]bool
	matchers map[Kind]*matcher
	gains    map[int]*Nation // the castles and divisions for the nation at each position
}

type piece struct {
	kind Kind
	at   Point
}

func (p *paster) fits(kind Kind, at Point) bool {
	return p.Map.Contains(at) && !p.taken[piece{kind, at}]
}

// matcher finds the records of one kind in both scenarios.
type matcher struct {
	theirs, ours map[int32]Ref
	named        map[string]Ref // ours
	ids          *idPool
}

func (p *paster) matcher(kind Kind) *matcher {
	if p.matchers[kind] == nil {
		m := &matcher{theirs: firstBy(p.clip, kind, p.clip.ID), ours: firstBy(p.Scenario, kind, p.ID), named: firstBy(p.Scenario, kind, p.Name), ids: p.ids(kind)}
		p.matchers[kind] = m
	}
	return p.matchers[kind]
}

func firstBy[K comparable](s Scenario, kind Kind, key func(Ref) K) map[K]Ref {
	first := map[K]Ref{}
	for ref := range s.All(kind) {
		if _, seen := first[key(ref)]; !seen {
			first[key(ref)] = ref
		}
	}
	return first
}

// cells returns the copy's map in this scenario's terrains.
func (p *paster) cells() Grid {
	renumbered := map[TerrainID]TerrainID{}
	for _, theirs := range p.clip.Map.terrains() {
		if ours := TerrainID(p.adopt(KindTerrain, int32(theirs))); ours != theirs {
			renumbered[theirs] = ours
		}
	}
	return p.clip.Map.translate(renumbered)
}

// adopt returns the id here of the copy's record with an id.
func (p *paster) adopt(kind Kind, id int32) int32 {
	m := p.matcher(kind)
	theirs, defined := m.theirs[id]
	name := p.clip.Name(theirs)
	if ours, found := m.ours[id]; !defined || found && p.Name(ours) == name {
		return id
	}
	if ours, found := m.named[name]; found {
		return p.ID(ours)
	}
	if p.Full(kind) {
		return id
	}
	id, m.named[name] = m.ids.take(), Ref{Kind: kind, Index: p.Count(kind)}
	switch kind {
	case KindTerrain:
		p.Terrains = append(p.Terrains, p.clip.Terrains[theirs.Index])
		p.Terrains[len(p.Terrains)-1].ID = TerrainID(id)
	case KindGeneral:
		p.Generals = append(p.Generals, p.clip.Generals[theirs.Index])
		p.Generals[len(p.Generals)-1].ID = GeneralID(id)
	default:
		p.TroopTypes = append(p.TroopTypes, p.clip.TroopTypes[theirs.Index])
		p.TroopTypes[len(p.TroopTypes)-1].ID = TroopTypeID(id)
	}
	return id
}

// gain returns what one of the copy's nations gets here, or nil if there is no room for the nation.
func (p *paster) gain(theirs int) *Nation {
	n, named := p.clip.Nations[theirs], p.matcher(KindNation).named
	if _, found := named[n.Name]; !found {
		if p.Full(KindNation) {
			return nil
		}
		named[n.Name] = Ref{Kind: KindNation, Index: len(p.Nations)}
		king := GeneralID(p.adopt(KindGeneral, int32(n.King)))
		p.Nations = append(p.Nations, Nation{Name: n.Name, King: king, Color: n.Color})
	}
	ours := named[n.Name].Index
	if p.gains[ours] == nil {
		p.gains[ours] = &Nation{}
	}
	return p.gains[ours]
}

func (p *paster) castles(at Point) {
	owners, names, ids := p.clip.Owners(), p.names(KindCastle), p.ids(KindCastle)
	for _, castle := range p.clip.Castles {
		castle.At = castle.At.Add(at)
		if !p.fits(KindCastle, castle.At) || p.Full(KindCastle) {
			continue
		}
		owner, owned := owners[castle.ID]
		castle.ID, castle.Name = CastleID(ids.take()), names.take(castle.Name)
		p.Castles = append(p.Castles, castle)
		if !owned {
			continue
		}
		if gain := p.gain(owner); gain != nil {
			gain.Castles = append(gain.Castles, castle.ID)
		}
	}
}

func (p *paster) divisions(at Point) {
	if p.clip.Count(KindDivision) == 0 {
		return
	}
	names, posts, room := p.names(KindDivision), p.Posts(), MaxRecords-p.Count(KindDivision)
	for ref := range p.clip.All(KindDivision) {
		division := p.clip.Division(ref)
		division.At = division.At.Add(at)
		if !p.fits(KindDivision, division.At) || room <= 0 {
			continue
		}
		gain := p.gain(ref.Nation)
		if gain == nil {
			continue
		}
		room--
		division.Name = names.take(division.Name)
		division.TroopType = TroopTypeID(p.adopt(KindTroopType, int32(division.TroopType)))
		division.Generals = nil
		for _, theirs := range p.clip.Division(ref).Generals {
			if id := GeneralID(p.adopt(KindGeneral, int32(theirs))); posts[id].Kind != KindDivision {
				division.Generals, posts[id] = append(division.Generals, id), ref
			}
		}
		gain.Divisions = append(gain.Divisions, division)
	}
}
