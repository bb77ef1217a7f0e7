package scenario

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// nationColors differ from each other and from the standard terrains.
var nationColors = [...]Color{
	{200, 40, 40}, {50, 70, 200}, {235, 170, 20}, {140, 60, 170},
	{20, 150, 150}, {230, 110, 170}, {240, 110, 30}, {60, 60, 70},
}

// Seed is what a new record is made from.
type Seed struct {
	Name    string // numbered if it is taken
	At      Point  // a castle or division gets the closest free cell
	Nation  int    // the position of its owner; a castle may have NoOwner
	General string // the name of a king or leader, should one have to be made
}

// Add appends a record with a free id, a free name and sensible numbers. A nation gets a king and a
// division gets a leader, from the unassigned generals if there are any. Add returns the zero Ref at
// [MaxRecords], and for a division without a nation.
func (s Scenario) Add(kind Kind, seed Seed) (Scenario, Ref) {
	ref := Ref{Kind: kind, Index: s.Count(kind)}
	if s.Full(kind) {
		return s, Ref{}
	}
	id, name := s.FreeID(kind), s.names(kind).take(seed.Name)
	switch kind {
	case KindTerrain:
		s.Terrains = appended(s.Terrains, Terrain{Name: name, ID: TerrainID(id), Move: 1, Image: TileGrassland, Color: Color{130, 190, 90}})
	case KindCastle:
		s.Castles = appended(s.Castles, Castle{
			Name: name, ID: CastleID(id), At: s.Vacancy(kind, seed.At), Move: 1, Image: TileCastle, Color: Color{255, 255, 255},
			Food: 4000, Money: 2000, FoodProduct: 250, MoneyProduct: 200, Class: 3,
		})
		s = s.WithOwner(CastleID(id), seed.Nation)
	case KindGeneral:
		s.Generals = appended(s.Generals, General{ID: GeneralID(id), Name: name, Politics: 50, Strategy: 50, Command: 50, Strength: 50, Charisma: 50})
	case KindTroopType:
		s.TroopTypes = appended(s.TroopTypes, TroopType{ID: TroopTypeID(id), Name: name, Move: 4, Attack: 10, AttackRange: 1, Counter: 1, Defence: 10, Cost: 10})
	case KindNation:
		nation := Nation{Name: name, Color: s.freeColor()}
		s, nation.King = s.freeGeneral(seed.General)
		s.Nations = appended(s.Nations, nation)
	case KindDivision:
		return s.addDivision(name, seed)
	case KindNone:
	}
	return s, ref
}

func (s Scenario) addDivision(name string, seed Seed) (Scenario, Ref) {
	if !s.Has(Ref{Kind: KindNation, Index: seed.Nation}) {
		return s, Ref{}
	}
	nation := s.Nations[seed.Nation]
	division := Division{Name: name, Soldiers: 5000, Training: 60, Food: 1000, Money: 300, At: s.Vacancy(KindDivision, seed.At)}
	if len(s.TroopTypes) > 0 {
		division.TroopType = s.TroopTypes[0].ID
	}
	leader := nation.King
	if s.Posts()[leader] != (Ref{Kind: KindNation, Index: seed.Nation}) {
		s, leader = s.freeGeneral(seed.General)
	}
	if s.Find(KindGeneral, int32(leader)).Kind != KindNone {
		division.Generals = []GeneralID{leader}
	}
	ref := Ref{Kind: KindDivision, Index: len(nation.Divisions), Nation: seed.Nation}
	return s.withDivisions(seed.Nation, appended(nation.Divisions, division)), ref
}

// freeGeneral returns the first unassigned general, making one if there is none.
func (s Scenario) freeGeneral(name string) (Scenario, GeneralID) {
	posts := s.Posts()
	for _, general := range s.Generals {
		if _, assigned := posts[general.ID]; !assigned {
			return s, general.ID
		}
	}
	id := s.FreeID(KindGeneral)
	s, _ = s.Add(KindGeneral, Seed{Name: name})
	return s, GeneralID(id)
}

func (s Scenario) freeColor() Color {
	for _, color := range nationColors {
		if !slices.ContainsFunc(s.Nations, func(n Nation) bool { return n.Color == color }) {
			return color
		}
	}
	return nationColors[len(s.Nations)%len(nationColors)]
}

// FreeID returns an id that no record of the kind has: the next after the highest, where there is one.
func (s Scenario) FreeID(kind Kind) int32 { return s.ids(kind).take() }

// idPool hands out ids that are not in use.
type idPool struct {
	last  int32
	taken func(int32) bool
}

func (s Scenario) ids(kind Kind) *idPool {
	pool := &idPool{taken: func(int32) bool { return false }}
	for ref := range s.All(kind) {
		pool.last = max(pool.last, s.ID(ref))
	}
	if pool.last > math.MaxInt32-MaxRecords { // no room above, so look for gaps
		used := map[int32]bool{}
		for ref := range s.All(kind) {
			used[s.ID(ref)] = true
		}
		pool.last, pool.taken = 0, func(id int32) bool { return used[id] }
	}
	return pool
}

func (p *idPool) take() int32 {
	for p.last++; p.taken(p.last); {
		p.last++
	}
	return p.last
}

// namePool holds, for each name in use, the last number that was tried after it.
type namePool map[string]int

func (s Scenario) names(kind Kind) namePool {
	pool := make(namePool, s.Count(kind))
	for ref := range s.All(kind) {
		pool[s.Name(ref)] = 1
	}
	return pool
}

// take returns name if it is free, and else numbers it. No space is added, so that it needs no quotes.
func (p namePool) take(name string) string {
	stem := strings.TrimRight(name, "0123456789")
	for n := max(p[stem], 1) + 1; p[name] > 0; n++ {
		name = stem + strconv.Itoa(n)
		if p[stem] > 0 {
			p[stem] = n
		}
	}
	p[name] = 1
	return name
}
