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
	s.Map = s.Map.Crop(area)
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
	p := newPaster(s, clip)
	p.Map = s.Map.Paste(p.cells(), at)
	p.castles(at)
	p.divisions(at)
	return p.Scenario
}

// paster is a scenario with lists of its own, which a paste appends to.
type paster struct {
	Scenario
	clip  Scenario
	taken map[piece]bool
}

type piece struct {
	kind Kind
	at   Point
}

func newPaster(s, clip Scenario) *paster {
	p := &paster{Scenario: s, clip: clip, taken: map[piece]bool{}}
	for ref, at := range s.Pieces() {
		p.taken[piece{ref.Kind, at}] = true
	}
	return p
}

func (p *paster) fits(kind Kind, at Point) bool {
	return p.Map.Contains(at) && !p.taken[piece{kind, at}]
}

// cells returns the copy's map in this scenario's terrains.
func (p *paster) cells() Grid {
	local := map[TerrainID]TerrainID{}
	d := p.clip.Map.Draft()
	for y, row := range p.clip.Map.Rows() {
		var last, lastLocal TerrainID
		for x, id := range row {
			if x == 0 || id != last {
				if _, known := local[id]; !known {
					local[id] = TerrainID(p.adopt(KindTerrain, int32(id)))
				}
				last, lastLocal = id, local[id]
			}
			row[x] = lastLocal
		}
		d.SetRow(Point{Y: y}, row)
	}
	return d.Grid()
}

// adopt returns the id here of the copy's record with an id.
func (p *paster) adopt(kind Kind, id int32) int32 {
	theirs := p.clip.Find(kind, id)
	if theirs.Kind == KindNone {
		return id
	}
	name := p.clip.Name(theirs)
	if same := p.Find(kind, id); p.Name(same) == name && same.Kind == kind {
		return id
	}
	for ours := range p.All(kind) {
		if p.Name(ours) == name {
			return p.ID(ours)
		}
	}
	if p.Full(kind) {
		return id
	}
	id = p.FreeID(kind)
	switch kind {
	case KindTerrain:
		p.Terrains = appended(p.Terrains, p.clip.Terrains[theirs.Index])
		p.Terrains[len(p.Terrains)-1].ID = TerrainID(id)
	case KindGeneral:
		p.Generals = appended(p.Generals, p.clip.Generals[theirs.Index])
		p.Generals[len(p.Generals)-1].ID = GeneralID(id)
	default:
		p.TroopTypes = appended(p.TroopTypes, p.clip.TroopTypes[theirs.Index])
		p.TroopTypes[len(p.TroopTypes)-1].ID = TroopTypeID(id)
	}
	return id
}

// nation returns the position here of one of the copy's nations, or -1 if there is no room for it.
func (p *paster) nation(theirs int) int {
	n := p.clip.Nations[theirs]
	ours := slices.IndexFunc(p.Nations, func(other Nation) bool { return other.Name == n.Name })
	if ours < 0 && !p.Full(KindNation) {
		ours = len(p.Nations)
		king := GeneralID(p.adopt(KindGeneral, int32(n.King)))
		p.Nations = appended(p.Nations, Nation{Name: n.Name, King: king, Color: n.Color})
	}
	return ours
}

func (p *paster) castles(at Point) {
	owners, names, ids := p.clip.Owners(), p.names(KindCastle), p.ids(KindCastle)
	p.Castles = slices.Clip(p.Castles)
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
		if ours := p.nation(owner); ours >= 0 {
			nation := p.Nations[ours]
			nation.Castles = appended(nation.Castles, castle.ID)
			p.Scenario = p.WithNation(ours, nation)
		}
	}
}

func (p *paster) divisions(at Point) {
	names, posts, room := p.names(KindDivision), p.Posts(), MaxRecords-p.Count(KindDivision)
	for ref := range p.clip.All(KindDivision) {
		division := p.clip.Division(ref)
		division.At = division.At.Add(at)
		if !p.fits(KindDivision, division.At) || room <= 0 {
			continue
		}
		ours := p.nation(ref.Nation)
		if ours < 0 {
			continue
		}
		room--
		division.Name = names.take(division.Name)
		division.TroopType = TroopTypeID(p.adopt(KindTroopType, int32(division.TroopType)))
		division.Generals = nil
		for _, theirs := range p.clip.Division(ref).Generals {
			if id := GeneralID(p.adopt(KindGeneral, int32(theirs))); posts[id].Kind != KindDivision {
				division.Generals = append(division.Generals, id)
			}
		}
		nation := p.Nations[ours]
		nation.Divisions = appended(nation.Divisions, division)
		p.Scenario = p.WithNation(ours, nation)
	}
}
