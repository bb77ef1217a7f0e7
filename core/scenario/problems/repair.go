package problems

import (
	"slices"
	"strconv"

	"gridwork/core/scenario"
)

// Repair is the obvious way to mend a problem.
type Repair uint8

// The repairs.
const (
	NoRepair      Repair = iota
	DefineTerrain        // adds a terrain with the id that the cells have
	Renumber             // gives the record a free id
	ClampColor
	UseCastleTile
	MoveToVacancy // the nearest free cell
	DropFromList
	Crown          // the general With
	UseTroopType   // With
	Appoint        // the general With
	LeaveCastle    // for a free cell close by
	UseUsualNumber // the median of those of the other records
)

// repairedBy offers a repair if there is a record to make it with.
func (p Problem) repairedBy(repair Repair, with scenario.Ref) Problem {
	if with.Kind != scenario.KindNone {
		p.Repair, p.With = repair, with
	}
	return p
}

// Mend makes the repair. The scenario must be the one in which the problem was found.
func (p Problem) Mend(s scenario.Scenario) scenario.Scenario {
	switch p.Repair {
	case DefineTerrain:
		s.Terrains = append(slices.Clip(s.Terrains), scenario.Terrain{
			Name: "#" + strconv.Itoa(p.Value), ID: scenario.TerrainID(p.Value), Move: 1,
			Image: int32(min(scenario.TileGrassland, max(p.tiles-1, 0))), Color: scenario.Color{Red: 128, Green: 128, Blue: 128},
		})
	case Renumber:
		s, _ = s.WithID(p.Ref, s.FreeID(p.Ref.Kind))
	case ClampColor:
		return clampColor(s, p.Ref)
	case UseCastleTile:
		castle := s.Castles[p.Ref.Index]
		castle.Image = scenario.TileCastle
		return s.WithCastle(p.Ref.Index, castle)
	case MoveToVacancy:
		return s.WithPlace(p.Ref, s.Vacancy(p.Ref.Kind, p.At))
	case DropFromList:
		return dropFromList(s, p.Site)
	case Crown:
		nation := s.Nations[p.Ref.Index]
		nation.King = s.Generals[p.With.Index].ID
		return s.WithNation(p.Ref.Index, nation)
	case UseTroopType:
		division := s.Division(p.Ref)
		division.TroopType = s.TroopTypes[p.With.Index].ID
		return s.WithDivision(p.Ref, division)
	case Appoint:
		return s.Assign(s.Generals[p.With.Index].ID, p.Ref)
	case LeaveCastle:
		return s.WithPlace(p.Ref, p.cell)
	case UseUsualNumber:
		return withNumber(s, p.Site, p.Usual)
	case NoRepair:
	}
	return s
}

func clampColor(s scenario.Scenario, ref scenario.Ref) scenario.Scenario {
	switch i := ref.Index; ref.Kind {
	case scenario.KindTerrain:
		terrain := s.Terrains[i]
		terrain.Color = clamped(terrain.Color)
		return s.WithTerrain(i, terrain)
	case scenario.KindCastle:
		castle := s.Castles[i]
		castle.Color = clamped(castle.Color)
		return s.WithCastle(i, castle)
	default:
		nation := s.Nations[i]
		nation.Color = clamped(nation.Color)
		return s.WithNation(i, nation)
	}
}

func clamped(c scenario.Color) scenario.Color {
	nearest := c.Nearest()
	return scenario.Color{Red: int32(nearest.R), Green: int32(nearest.G), Blue: int32(nearest.B)}
}

func dropFromList(s scenario.Scenario, site Site) scenario.Scenario {
	if site.Field == CastleList {
		nation := s.Nations[site.Ref.Index]
		nation.Castles = slices.Delete(slices.Clone(nation.Castles), site.Item, site.Item+1)
		return s.WithNation(site.Ref.Index, nation)
	}
	division := s.Division(site.Ref)
	division.Generals = slices.Delete(slices.Clone(division.Generals), site.Item, site.Item+1)
	return s.WithDivision(site.Ref, division)
}
