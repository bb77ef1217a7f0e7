package tmx

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strconv"

	"gridwork/core/scenario"
	"gridwork/fileio/internal/companion"
	"gridwork/fileio/internal/records"
	"gridwork/fileio/source"
)

const maxTileSets = 1024

type tileSet struct {
	*element          // in whichever file it is
	inMap    *element // what stands for it in the map
	file     string
	firstGID gid
	tiles    map[gid]*element // those that it says something of, by their numbers in it
}

// tile is the picture of a terrain.
type tile struct {
	set    *tileSet // nil for empty cells, and for a number that is in no set
	number gid
}

func (d *decoder) tileSets() []*tileSet {
	var sets []*tileSet
	external := map[string]*tileSet{}
	for e := range d.root.all("tileset") {
		if len(sets) == maxTileSets {
			d.fail(e, "there are more tile sets than the limit of %d", maxTileSets)
			break
		}
		name := e.get("source")
		known := external[name]
		if known == nil || name == "" {
			known = d.tileSet(e, name)
			external[name] = known
		}
		set := *known
		set.firstGID = gid(d.integer(e, "firstgid", 1, int(^flipBits)))
		sets = append(sets, &set)
	}
	slices.SortStableFunc(sets, func(a, b *tileSet) int { return cmp.Compare(a.firstGID, b.firstGID) })
	return sets
}

func (d *decoder) tileSet(e *element, name string) *tileSet {
	set := &tileSet{element: e, inMap: e, file: d.name, tiles: map[gid]*element{}}
	if name != "" {
		if err := d.load(set, name); err != nil {
			d.notice(e, "can't read the tile set %s: %s; its tiles are plain colours", source.Quote(name), companion.Cause(err))
		}
	}
	for t := range set.all("tile") {
		if number, err := strconv.ParseUint(t.get("id"), 10, 28); err == nil {
			set.tiles[gid(number)] = t
		}
	}
	return set
}

func (d *decoder) load(set *tileSet, name string) error {
	file, err := companion.Read(d.dir, d.name, name, companion.Relative)
	if err != nil {
		return err
	}
	text, err := source.Decode(file.Data, source.Detect)
	if err != nil || rootName(text) != "tileset" {
		return errors.New("it is not a tile set in Tiled's XML")
	}
	root, err := parse(text)
	if err != nil {
		return err
	}
	set.element, set.file = root, file.Name
	root.moveTo(set.inMap.offset)
	return nil
}

// moveTo makes messages about another file's elements point to where the map names that file.
func (e *element) moveTo(offset int) {
	e.offset = offset
	for _, child := range e.children {
		child.moveTo(offset)
	}
}

// palette turns tiles into terrains.
type palette struct {
	*decoder
	sets    []*tileSet
	ids     map[gid]scenario.TerrainID
	tiles   []tile  // of each terrain
	unknown []int32 // ids that are to stay without a terrain
}

// terrains makes the scenario's terrains and its map.
func (d *decoder) terrains(c canvas) {
	p := palette{decoder: d, sets: d.tileSets(), ids: map[gid]scenario.TerrainID{}}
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
	ours, free := len(p.tiles), freeIDs(d.Scenario, scenario.KindTerrain, p.unknown)
	for _, g := range slices.Sorted(maps.Keys(used)) {
		if _, known := p.ids[g]; !known {
			p.addForeign(g, scenario.TerrainID(free()))
			d.newSheet = d.newSheet || g != 0 || ours == 0
		}
	}
	if !d.within(d.root, "terrain", len(p.tiles)) {
		return
	}
	if d.newSheet {
		d.makeSheet(p.tiles, ours)
	}
	d.Scenario.Map = p.grid(c)
}

// addOurs adds the terrains that an export wrote, whether or not a cell has them.
func (p *palette) addOurs(set *tileSet) {
	for _, number := range slices.Sorted(maps.Keys(set.tiles)) {
		properties := propertiesOf(set.tiles[number])
		role := properties.text(roleKey, "")
		if role != terrainRole && role != unknownRole || !p.within(set.inMap, "terrain", len(p.tiles)+len(p.unknown)) {
			continue
		}
		var terrain scenario.Terrain
		p.record(properties, "", records.Terrain(&terrain))
		p.leave(properties)
		if role == terrainRole {
			p.add(set.firstGID+number, tile{set, number}, terrain)
		} else {
			p.ids[set.firstGID+number], p.unknown = terrain.ID, append(p.unknown, int32(terrain.ID))
		}
	}
}

func (p *palette) add(g gid, t tile, terrain scenario.Terrain) {
	p.ids[g], p.tiles = terrain.ID, append(p.tiles, t)
	p.Scenario.Terrains = append(p.Scenario.Terrains, terrain)
}

func (p *palette) addForeign(g gid, id scenario.TerrainID) {
	terrain, t := scenario.Terrain{Name: fmt.Sprintf("Tile %d", g), Move: 1}, tile{number: g}
	switch i := sort.Search(len(p.sets), func(i int) bool { return p.sets[i].firstGID > g }) - 1; {
	case g == 0:
		terrain = scenario.Terrain{Name: "Empty", Move: 99, Color: emptyColor}
		if len(p.Scenario.Terrains) > 0 {
			terrain.Image = p.Scenario.Terrains[0].Image
		}
	case i < 0:
		p.notice(p.root, "some tiles are in no tile set; they are plain colours")
	default:
		t = tile{p.sets[i], g - p.sets[i].firstGID}
		terrain.Name = fmt.Sprintf("%s %d", t.set.textOr("name", "Tile"), t.number)
		if e := t.set.tiles[t.number]; e != nil {
			terrain.Name = cmp.Or(e.class(), terrain.Name)
			properties := propertiesOf(e)
			p.record(properties, "", records.Terrain(&terrain))
			p.leave(properties)
			if e.first("animation") != nil {
				p.notice(e, "the animations of tiles are not kept")
			}
		}
	}
	terrain.ID = id
	p.add(g, t, terrain)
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
