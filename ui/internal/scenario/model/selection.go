package model

import (
	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/region"
)

// Selection is the record that the map, the lists and the inspector all show, or the zero Ref.
func (m *Scenario) Selection() bind.Value[scenario.Ref] { return m.selection }

// Cursor is the selected cell.
func (m *Scenario) Cursor() bind.Value[scenario.Point] { return m.cursor }

// Area is the selected cells, of which there may be none.
func (m *Scenario) Area() bind.Value[region.Region] { return m.area }

// Terrain is what the tools paint with.
func (m *Scenario) Terrain() bind.Value[scenario.TerrainID] { return m.terrain }

// Nation is the position of the nation that gets new castles and divisions, or [scenario.NoOwner].
func (m *Scenario) Nation() bind.Value[int] { return m.nation }

// Select selects a record, or nothing. The cursor goes to a castle or division, and a nation
// becomes the one that gets new ones.
func (m *Scenario) Select(ref scenario.Ref) {
	s := m.State()
	if !s.Has(ref) {
		ref = scenario.Ref{}
	}
	if at, placed := s.Place(ref); placed {
		m.SetCursor(at)
	}
	if ref.Kind == scenario.KindNation {
		m.SetNation(ref.Index)
	}
	bind.Set(m.selection, ref)
}

// SetCursor moves the cursor to a cell, or to the nearest on the map.
func (m *Scenario) SetCursor(p scenario.Point) { bind.Set(m.cursor, m.State().Map.Bounds().Nearest(p)) }

// SetArea selects those cells of a region that are on the map.
func (m *Scenario) SetArea(area region.Region) {
	bind.Set(m.area, area.Within(m.State().Map.Bounds()))
}

// SetTerrain chooses what the tools paint with.
func (m *Scenario) SetTerrain(id scenario.TerrainID) { bind.Set(m.terrain, id) }

// SetNation chooses the nation that gets new castles and divisions.
func (m *Scenario) SetNation(position int) {
	bind.Set(m.nation, min(position, len(m.State().Nations)-1))
}

// keepSelectionValid follows an edit, which may have moved or removed what was selected.
func (m *Scenario) keepSelectionValid(before scenario.Scenario) {
	s, selected := m.State(), bind.Get(m.Selection())
	if !s.Has(selected) {
		bind.Set(m.selection, scenario.Ref{})
	}
	m.SetNation(bind.Get(m.Nation()))
	m.SetArea(bind.Get(m.Area()))

	cursor := bind.Get(m.Cursor())
	if at, placed := s.Place(selected); placed {
		if was, _ := before.Place(selected); was != at {
			cursor = at
		}
	}
	m.SetCursor(cursor)

	terrain := int32(bind.Get(m.Terrain()))
	if len(s.Terrains) > 0 && s.Find(scenario.KindTerrain, terrain).Kind == scenario.KindNone {
		position := before.Find(scenario.KindTerrain, terrain).Index
		m.SetTerrain(s.Terrains[min(position, len(s.Terrains)-1)].ID)
	}
}
