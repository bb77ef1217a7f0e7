package scenario

import (
	"iter"
	"slices"
)

// Pieces yields what stands on the map, castles first and then divisions, each with its place.
func (s Scenario) Pieces() iter.Seq2[Ref, Point] {
	return func(yield func(Ref, Point) bool) {
		for i := range s.Castles {
			if !yield(Ref{Kind: KindCastle, Index: i}, s.Castles[i].At) {
				return
			}
		}
		for ref := range s.All(KindDivision) {
			if !yield(ref, s.Nations[ref.Nation].Divisions[ref.Index].At) {
				return
			}
		}
	}
}

// PieceAt returns the first castle or division, as kind says, on a cell, or the zero Ref.
func (s Scenario) PieceAt(kind Kind, p Point) Ref {
	for ref, at := range s.Pieces() {
		if at == p && ref.Kind == kind {
			return ref
		}
	}
	return Ref{}
}

// Place returns where a castle or division stands. Other records have no place.
func (s Scenario) Place(ref Ref) (at Point, ok bool) {
	switch {
	case ref.Kind == KindCastle && s.Has(ref):
		return s.Castles[ref.Index].At, true
	case ref.Kind == KindDivision && s.Has(ref):
		return s.Division(ref).At, true
	}
	return Point{}, false
}

// WithPlace moves a castle or division.
func (s Scenario) WithPlace(ref Ref, to Point) Scenario {
	if at, ok := s.Place(ref); !ok || at == to {
		return s
	}
	if ref.Kind == KindCastle {
		castle := s.Castles[ref.Index]
		castle.At = to
		return s.WithCastle(ref.Index, castle)
	}
	division := s.Division(ref)
	division.At = to
	return s.WithDivision(ref, division)
}

// Vacancy returns the cell closest to near that has no castle, or no division, as kind says.
// On a full map it is near itself.
func (s Scenario) Vacancy(kind Kind, near Point) Point {
	taken := map[Point]bool{}
	for ref, at := range s.Pieces() {
		taken[at] = taken[at] || ref.Kind == kind
	}
	near = s.Map.Bounds().Nearest(near)
	for distance := range s.Map.width + s.Map.height {
		for dx := distance; dx >= -distance; dx-- {
			dy := distance - max(dx, -dx)
			for _, p := range [...]Point{near.Add(Point{dx, dy}), near.Add(Point{dx, -dy})} {
				if s.Map.Contains(p) && !taken[p] {
					return p
				}
			}
		}
	}
	return near
}

func (s Scenario) movePieces(move func(Point) Point) Scenario {
	s.Castles = updated(s.Castles, func(c Castle) (Castle, bool) {
		from := c.At
		c.At = move(from)
		return c, c.At != from
	})
	return s.updateDivisions(func(d Division) (Division, bool) {
		from := d.At
		d.At = move(from)
		return d, d.At != from
	})
}

func (s Scenario) updateDivisions(change func(Division) (Division, bool)) Scenario {
	s.Nations = updated(s.Nations, func(n Nation) (Nation, bool) {
		before := n.Divisions
		n.Divisions = updated(before, change)
		return n, !same(before, n.Divisions)
	})
	return s
}

// Owners returns, for each owned castle, the position of the first nation that lists it.
func (s Scenario) Owners() map[CastleID]int {
	owners := map[CastleID]int{}
	for i, nation := range slices.Backward(s.Nations) {
		for _, id := range nation.Castles {
			owners[id] = i
		}
	}
	return owners
}

// NoOwner stands for no nation where a nation's position is wanted.
const NoOwner = -1

// WithOwner gives a castle to one nation, or to [NoOwner], and takes it from all others.
func (s Scenario) WithOwner(castle CastleID, nation int) Scenario {
	s = s.dropCastles(map[CastleID]bool{castle: true})
	if !s.Has(Ref{Kind: KindNation, Index: nation}) {
		return s
	}
	n := s.Nations[nation]
	n.Castles = appended(n.Castles, castle)
	return s.WithNation(nation, n)
}

// Posts returns where each assigned general serves: the first division that lists them, or else
// the first nation that they are king of.
func (s Scenario) Posts() map[GeneralID]Ref {
	posts := map[GeneralID]Ref{}
	for i, nation := range slices.Backward(s.Nations) {
		posts[nation.King] = Ref{Kind: KindNation, Index: i}
	}
	for i, nation := range slices.Backward(s.Nations) {
		for j, division := range slices.Backward(nation.Divisions) {
			for _, id := range division.Generals {
				posts[id] = Ref{Kind: KindDivision, Index: j, Nation: i}
			}
		}
	}
	return posts
}

// Assign takes a general from all divisions, and puts them in one unless it is the zero Ref.
func (s Scenario) Assign(general GeneralID, division Ref) Scenario {
	s = s.dropGenerals(map[GeneralID]bool{general: true})
	if division.Kind != KindDivision {
		return s
	}
	d := s.Division(division)
	d.Generals = appended(d.Generals, general)
	return s.WithDivision(division, d)
}

// Transfer hands a division to another nation, and returns where it is now.
func (s Scenario) Transfer(division Ref, nation int) (Scenario, Ref) {
	if division.Nation == nation {
		return s, division
	}
	list := s.Nations[nation].Divisions
	s = s.withDivisions(nation, appended(list, s.Division(division))).Delete(division)
	return s, Ref{Kind: KindDivision, Index: len(list), Nation: nation}
}
