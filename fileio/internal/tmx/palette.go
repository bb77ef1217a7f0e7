package tmx

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gridwork/core/scenario"
	"gridwork/fileio/internal/records"
)

// palette turns tiles into terrains.
type palette struct {
	*decoder
	stacks  stacks
	ids     map[gid]scenario.TerrainID
	gids    []gid   // of each terrain
	unknown []int32 // ids that are to stay without a terrain
}

// terrains makes the scenario's terrains and its map.
func (d *decoder) terrains(c canvas) {
	p := palette{decoder: d, stacks: c.stacks, ids: map[gid]scenario.TerrainID{}}
	for _, set := range p.sets {
		p.addOurs(set)
	}
	used := map[gid]bool{}
	for i, g := range c.gids {
		if i == 0 || g != c.gids[i-1] {
			if used[g] = true; !d.within(d.root, "tile", len(used)) {
				return
			}
		}
	}
	ours, free := len(p.gids), freeIDs(d.Scenario, scenario.KindTerrain, p.unknown)
	for _, g := range slices.Sorted(maps.Keys(used)) {
		if _, known := p.ids[g]; !known {
			p.addForeign(g, scenario.TerrainID(free()))
			d.newSheet = d.newSheet || g != 0 || ours == 0
		}
	}
	if !d.within(d.root, "terrain", len(p.gids)) {
		return
	}
	if d.newSheet {
		d.makeSheet(p.gids, c.stacks, ours)
	}
	d.Scenario.Map = p.grid(c)
}

// addOurs adds the terrains that an export wrote, whether or not a cell has them.
func (p *palette) addOurs(set *tileSet) {
	for _, number := range slices.Sorted(maps.Keys(set.tiles)) {
		properties := propertiesOf(set.tiles[number])
		role := properties.text(roleKey, "")
		if role != terrainRole && role != unknownRole || !p.within(set.inMap, "terrain", len(p.gids)+len(p.unknown)) {
			continue
		}
		var terrain scenario.Terrain
		p.record(properties, "", records.Terrain(&terrain))
		p.leave(properties)
		if role == terrainRole {
			p.add(set.firstGID+number, terrain)
		} else {
			p.ids[set.firstGID+number], p.unknown = terrain.ID, append(p.unknown, int32(terrain.ID))
		}
	}
}

func (p *palette) add(g gid, terrain scenario.Terrain) {
	p.ids[g], p.gids = terrain.ID, append(p.gids, g)
	p.Scenario.Terrains = append(p.Scenario.Terrains, terrain)
}

// addForeign makes a terrain of a tile, or of a stack of them, where the upper ones' properties count most.
func (p *palette) addForeign(g gid, id scenario.TerrainID) {
	terrain := scenario.Terrain{Move: 1}
	if g == 0 {
		terrain = scenario.Terrain{Name: "Empty", Move: 99, Color: emptyColor}
		if len(p.Scenario.Terrains) > 0 {
			terrain.Image = p.Scenario.Terrains[0].Image
		}
	}
	var names []string
	for _, piece := range p.stacks.pieces(g) {
		p.describe(piece.tile, &terrain)
		names = append(names, terrain.Name)
		terrain.Name = strings.Join(slices.Compact(slices.Clone(names)), " + ")
	}
	terrain.ID = id
	p.add(g, terrain)
}

// describe names a terrain after a tile, and sets the fields that the tile has properties for.
func (p *palette) describe(g gid, terrain *scenario.Terrain) {
	t := tileOf(p.sets, g)
	if t.set == nil {
		terrain.Name = fmt.Sprintf("Tile %d", g)
		p.notice(p.root, "some tiles are in no tile set; they are plain colours")
		return
	}
	terrain.Name = fmt.Sprintf("%s %d", t.set.textOr("name", "Tile"), t.number)
	if e := t.set.tiles[t.number]; e != nil {
		terrain.Name = cmp.Or(e.class(), terrain.Name)
		properties := propertiesOf(e)
		properties.take(roleKey) // one of ours may lie under another's
		p.record(properties, "", records.Terrain(terrain))
		p.leave(properties)
		if e.first("animation") != nil {
			p.notice(e, "the animations of tiles are not kept")
		}
	}
}

func (p *palette) grid(c canvas) scenario.Grid {
	width := c.area.Dx()
	draft, row := scenario.NewGrid(width, c.area.Dy(), p.ids[c.gids[0]]).Draft(), make([]scenario.TerrainID, width)
	for y := range c.area.Dy() {
		gids := c.gids[y*width:][:width]
		for x, g := range gids {
			if x > 0 && g == gids[x-1] {
				row[x] = row[x-1]
			} else {
				row[x] = p.ids[g]
			}
		}
		draft.SetRow(scenario.Point{Y: y}, row)
	}
	return draft.Grid()
}
