package field

import (
	"sync"

	"gridwork/core/scenario"
)

// Index is a scenario with the look-ups that fields need, each made when it is first asked for.
type Index struct {
	scenario.Scenario
	owners func() map[scenario.CastleID]int
	posts  func() map[scenario.GeneralID]scenario.Ref
	byID   map[scenario.Kind]map[int32]int
}

// NewIndex returns an index for use on one goroutine.
func NewIndex(s scenario.Scenario) *Index {
	return &Index{Scenario: s, owners: sync.OnceValue(s.Owners), posts: sync.OnceValue(s.Posts), byID: map[scenario.Kind]map[int32]int{}}
}

// Lookup is [scenario.Scenario.Find] in constant time.
func (x *Index) Lookup(kind scenario.Kind, id int32) scenario.Ref {
	positions, made := x.byID[kind]
	if !made {
		positions = make(map[int32]int, x.Count(kind))
		for i := x.Count(kind) - 1; i >= 0; i-- {
			positions[x.ID(scenario.Ref{Kind: kind, Index: i})] = i
		}
		x.byID[kind] = positions
	}
	if i, found := positions[id]; found {
		return scenario.Ref{Kind: kind, Index: i}
	}
	return scenario.Ref{}
}

// Post returns the division or, for a king without one, the nation in which a general serves.
func (x *Index) Post(general scenario.Ref) scenario.Ref {
	return x.posts()[x.Generals[general.Index].ID]
}

// NationOf returns the nation that a record is or belongs to, or the zero Ref.
func (x *Index) NationOf(ref scenario.Ref) scenario.Ref {
	switch ref.Kind {
	case scenario.KindNation:
		return ref
	case scenario.KindDivision:
		return scenario.Ref{Kind: scenario.KindNation, Index: ref.Nation}
	case scenario.KindGeneral:
		return x.NationOf(x.Post(ref))
	case scenario.KindCastle:
		if owner, owned := x.owners()[x.Castles[ref.Index].ID]; owned {
			return scenario.Ref{Kind: scenario.KindNation, Index: owner}
		}
	default:
	}
	return scenario.Ref{}
}
