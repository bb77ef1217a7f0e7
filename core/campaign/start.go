package campaign

import (
	"slices"

	"gridwork/core/scenario"
)

// New returns a scenario's opening position, with its first nation to move. The error is [Obstacles].
func New(s scenario.Scenario) (Game, error) {
	if found := obstaclesOf(s); found != nil {
		return Game{}, found
	}
	return Game{world: newWorld(s)}.Restart(0), nil
}

// Restart returns the opening position, in which a given nation moves first, or else the next that takes part.
func (g Game) Restart(first NationID) Game {
	s := g.scenario
	g = g.emptyGame(1)
	g.turn, g.turnLimit = 1, (baseTurns+(g.width+g.height)/2+5)/10*10
	g.turnLimit = min(g.turnLimit, maxTurnLimit)
	for i, site := range s.Castles {
		g.updateCastle(Castle{ID: CastleID(i), Owner: NoNation, Food: amount(site.Food), Money: amount(site.Money)})
	}
	ids := fileIDs{positions(s, scenario.KindCastle), positions(s, scenario.KindGeneral), positions(s, scenario.KindTroopType)}
	for i := range s.Nations {
		g.found(NationID(i), ids)
	}
	posts := s.Posts()
	for i, general := range s.Generals {
		if _, serves := posts[general.ID]; !serves {
			g.prospects = append(g.prospects, Prospect{General: GeneralID(i), Captor: NoNation, Suitor: NoNation})
		}
	}
	g.first = NationID(max(int(first), 0) % len(s.Nations))
	for g.fallen[g.first] {
		g.first = g.after(g.first)
	}
	g.active, g.standings = g.first, [][]Standing{g.Standings()}
	return g
}

func (w *world) emptyGame(nextID DivisionID) Game {
	return Game{
		world: w, divisions: newVector[Division](int(nextID)), occupants: newVector[DivisionID](len(w.cells)),
		castles: newVector[Castle](len(w.scenario.Castles)), fallen: make([]bool, len(w.kings)), winner: NoNation,
	}
}

type fileIDs struct{ castles, generals, troopTypes map[int32]int }

// found gives a nation its castles and armies. Generals with no soldiers, and a king with no division,
// live in its first castle, or else march with its first division.
func (g *Game) found(id NationID, ids fileIDs) {
	nation := g.scenario.Nations[id]
	for _, castle := range nation.Castles {
		c := g.Castle(CastleID(ids.castles[int32(castle)]))
		c.Owner = id
		g.updateCastle(c)
	}
	idle, vanguard := []GeneralID{g.kings[id]}, DivisionID(0)
	for _, given := range nation.Divisions {
		d := Division{
			ID: DivisionID(g.divisions.length), Name: given.Name, Nation: id, At: given.At,
			TroopType: TroopTypeID(ids.troopTypes[int32(given.TroopType)]), Soldiers: amount(given.Soldiers),
			Training: amount(given.Training), Food: amount(given.Food), Money: amount(given.Money),
		}
		for _, general := range given.Generals {
			d.Generals = append(d.Generals, GeneralID(ids.generals[int32(general)]))
		}
		if g.HasKing(d) {
			idle = without(idle, g.kings[id])
		}
		if d.Soldiers == 0 {
			idle, g.divisions = append(idle, d.Generals...), g.divisions.appended(Division{})
			continue
		}
		g.enlist(d)
		if vanguard == 0 {
			vanguard = d.ID
		}
	}
	switch d, inField := g.Division(vanguard); {
	case len(nation.Castles) > 0:
		g.lodge(CastleID(ids.castles[int32(nation.Castles[0])]), idle...)
	case inField:
		d.Generals = joined(d.Generals, idle...)
		g.update(d)
	default:
		g.fallen[id] = true
	}
}

func (g *Game) enlist(d Division) {
	g.divisions = g.divisions.appended(d)
	g.occupy(d.At, d.ID)
}

func (g *Game) lodge(id CastleID, generals ...GeneralID) {
	c := g.Castle(id)
	c.Generals = joined(c.Generals, generals...)
	g.updateCastle(c)
}

// joined and without leave a shared list as it is. An empty list is nil, so that equal positions are deeply equal.

func joined[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }

func without[T comparable](list []T, unwanted T) (kept []T) {
	for _, item := range list {
		if item != unwanted {
			kept = append(kept, item)
		}
	}
	return kept
}
