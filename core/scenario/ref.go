package scenario

import "iter"

// Kind is a kind of record.
type Kind uint8

// The kinds of record, in the file's order.
const (
	KindNone Kind = iota
	KindTerrain
	KindCastle
	KindGeneral
	KindTroopType
	KindNation
	KindDivision
)

// Ref names a record by its position, since ids may be missing or repeated. The zero Ref names nothing.
type Ref struct {
	Kind   Kind
	Index  int
	Nation int // whose division it is; 0 for the other kinds
}

// Count returns the number of records of a kind.
func (s Scenario) Count(kind Kind) int {
	if kind != KindDivision {
		return s.siblings(Ref{Kind: kind})
	}
	count := 0
	for _, n := range s.Nations {
		count += len(n.Divisions)
	}
	return count
}

// Full reports whether there is no room for another record of a kind.
func (s Scenario) Full(kind Kind) bool { return s.Count(kind) >= MaxRecords }

// siblings returns the length of the list that a record is in.
func (s Scenario) siblings(ref Ref) int {
	switch ref.Kind {
	case KindTerrain:
		return len(s.Terrains)
	case KindCastle:
		return len(s.Castles)
	case KindGeneral:
		return len(s.Generals)
	case KindTroopType:
		return len(s.TroopTypes)
	case KindNation:
		return len(s.Nations)
	case KindDivision:
		if ref.Nation >= 0 && ref.Nation < len(s.Nations) {
			return len(s.Nations[ref.Nation].Divisions)
		}
	case KindNone:
	}
	return 0
}

// Has reports whether the record exists.
func (s Scenario) Has(ref Ref) bool { return ref.Index >= 0 && ref.Index < s.siblings(ref) }

// All yields the records of a kind in the file's order.
func (s Scenario) All(kind Kind) iter.Seq[Ref] {
	lists := 1
	if kind == KindDivision {
		lists = len(s.Nations)
	}
	return func(yield func(Ref) bool) {
		for nation := range lists {
			for i := range s.siblings(Ref{Kind: kind, Nation: nation}) {
				if !yield(Ref{Kind: kind, Index: i, Nation: nation}) {
					return
				}
			}
		}
	}
}

// Division returns a division, which must exist.
func (s Scenario) Division(ref Ref) Division { return s.Nations[ref.Nation].Divisions[ref.Index] }

// Name returns a record's name, which must exist unless ref is zero.
func (s Scenario) Name(ref Ref) string {
	switch ref.Kind {
	case KindTerrain:
		return s.Terrains[ref.Index].Name
	case KindCastle:
		return s.Castles[ref.Index].Name
	case KindGeneral:
		return s.Generals[ref.Index].Name
	case KindTroopType:
		return s.TroopTypes[ref.Index].Name
	case KindNation:
		return s.Nations[ref.Index].Name
	case KindDivision:
		return s.Nations[ref.Nation].Divisions[ref.Index].Name
	default:
		return ""
	}
}

// HasID reports whether records of the kind have ids. Nations and divisions have none.
func (k Kind) HasID() bool { return k >= KindTerrain && k <= KindTroopType }

// ID returns the id of a record, which must exist, or 0 if its kind has none.
func (s Scenario) ID(ref Ref) int32 {
	switch ref.Kind {
	case KindTerrain:
		return int32(s.Terrains[ref.Index].ID)
	case KindCastle:
		return int32(s.Castles[ref.Index].ID)
	case KindGeneral:
		return int32(s.Generals[ref.Index].ID)
	case KindTroopType:
		return int32(s.TroopTypes[ref.Index].ID)
	default:
		return 0
	}
}

// Find returns the first record of a kind with an id, or the zero Ref.
func (s Scenario) Find(kind Kind, id int32) Ref {
	for ref := range s.All(kind) {
		if s.ID(ref) == id {
			return ref
		}
	}
	return Ref{}
}

// WithTerrain replaces the terrain at a position. Like its kin below, it leaves references as they are.
func (s Scenario) WithTerrain(i int, t Terrain) Scenario {
	s.Terrains = with(s.Terrains, i, t)
	return s
}

// WithCastle replaces the castle at a position.
func (s Scenario) WithCastle(i int, c Castle) Scenario {
	s.Castles = with(s.Castles, i, c)
	return s
}

// WithNation replaces the nation at a position.
func (s Scenario) WithNation(i int, n Nation) Scenario {
	s.Nations = with(s.Nations, i, n)
	return s
}

// WithDivision replaces a division.
func (s Scenario) WithDivision(ref Ref, d Division) Scenario {
	return s.withDivisions(ref.Nation, with(s.Nations[ref.Nation].Divisions, ref.Index, d))
}

func (s Scenario) withDivisions(nation int, divisions []Division) Scenario {
	n := s.Nations[nation]
	n.Divisions = divisions
	return s.WithNation(nation, n)
}
