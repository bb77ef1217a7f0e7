// Package tmx exchanges maps with the Tiled editor, as docs/formats/tiled.md describes.
package tmx

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"image"
	"path"
	"strconv"

	"github.com/klauspost/compress/zlib"

	"gridwork/core/scenario"
	"gridwork/fileio/internal/companion"
	"gridwork/fileio/internal/phrase"
	"gridwork/fileio/internal/records"
	"gridwork/fileio/source"
)

// Map is all that a Tiled map can hold of a scenario.
type Map struct {
	Scenario   scenario.Scenario
	Properties scenario.Properties
	LineEnd    source.LineEnd
}

// mostCSVCells is the size up to which a layer is written in the form that people can read.
const mostCSVCells = 512 * 512

type encoder struct {
	writer
	Map
	tiles   []scenario.Terrain // the terrains, and then one for each unknown id
	gids    map[scenario.TerrainID]uint32
	layers  int
	objects int
}

// Encode returns a map called name, the picture of its tile set, and the scenario's own sheet if
// it has one. Standard is the picture of the standard sheet; without it, tiles are plain colours.
func Encode(m Map, name string, standard image.Image) ([]source.File, error) {
	e := encoder{Map: m}
	if err := e.numberTiles(); err != nil {
		return nil, err
	}
	tiles, layout, err := e.tilesPicture(standard)
	if err != nil {
		return nil, err
	}
	files := []source.File{{Name: name}, {Name: companion.Stem(name) + "-tiles.png", Data: tiles}}
	sheetFile := ""
	if sheet := m.Properties.Sheet; sheet != nil {
		files = append(files, source.File{Name: companion.Stem(name) + "-sheet" + path.Ext(sheet.Name), Data: sheet.Data})
		sheetFile = path.Base(files[2].Name)
	}

	s, size := m.Scenario, m.Properties.TileSize
	e.WriteString(`<?xml version="1.0" encoding="UTF-8"?>` + "\n")
	e.open(`map version="1.8" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" `+
		`tilewidth="%d" tileheight="%[3]d" infinite="0" nextlayerid="%d" nextobjectid="%d"`,
		s.Map.Width(), s.Map.Height(), size, len(s.Nations)+3, len(s.Castles)+s.Count(scenario.KindDivision)+1)
	e.properties(func() { e.mapProperties(sheetFile) })
	e.tileSet(path.Base(files[1].Name), layout)
	e.tileLayer()
	e.castles()
	for _, nation := range s.Nations {
		e.nation(nation)
	}
	e.close()
	files[0].Data = e.Bytes()
	return files, nil
}

func (e *encoder) numberTiles() error {
	e.gids = map[scenario.TerrainID]uint32{}
	add := func(t scenario.Terrain) {
		if e.tiles = append(e.tiles, t); e.gids[t.ID] == 0 {
			e.gids[t.ID] = uint32(len(e.tiles))
		}
	}
	for _, terrain := range e.Scenario.Terrains {
		add(terrain)
	}
	for _, row := range e.Scenario.Map.Rows() {
		for x, id := range row {
			if (x == 0 || id != row[x-1]) && e.gids[id] == 0 {
				add(scenario.Terrain{ID: id, Image: -1, Color: scenario.Color{Red: 255, Blue: 255}})
			}
		}
		if len(e.tiles) > scenario.MaxRecords {
			return phrase.F("the map has more terrain ids than the limit of %d", scenario.MaxRecords)
		}
	}
	return nil
}

func (e *encoder) mapProperties(sheetFile string) {
	s, p := e.Scenario, e.Properties
	e.number(versionKey, formatVersion)
	e.text(titleKey, s.Title)
	e.text(encodingKey, p.Encoding.String())
	e.text(lineEndKey, lineEndNames[e.LineEnd])
	e.text(fontKey, p.Font.String())
	for _, n := range appletNumbers(&p) {
		e.number(n.key, *n.value)
	}
	for _, t := range appletTexts(&p) {
		if *t.value != "" {
			e.text(t.key, *t.value)
		}
	}
	if p.Sheet != nil {
		e.leaf(`property name=%q type="file" value=%s`, sheetKey, quote(sheetFile))
		e.text(sheetNameKey, p.Sheet.Name)
	}
	for i, general := range s.Generals {
		e.record(recordPrefix(generalPrefix, i, len(s.Generals)), records.General(&general), anyField)
	}
	for i, troops := range s.TroopTypes {
		e.record(recordPrefix(troopTypePrefix, i, len(s.TroopTypes)), records.TroopType(&troops), anyField)
	}
	for _, comments := range framing(&s.Comments) {
		e.comments(comments.key, *comments.value)
	}
	e.comments(lastPrefix, scenario.Comments{Above: s.Comments.Last})
}

func (e *encoder) tileSet(pictureName string, layout image.Point) {
	size := e.Properties.TileSize
	e.open(`tileset firstgid="1" name="Terrains" tilewidth="%d" tileheight="%[1]d" tilecount="%d" columns="%d"`, size, len(e.tiles), layout.X)
	e.leaf(`image source=%s width="%d" height="%d"`, quote(pictureName), layout.X*size, layout.Y*size)
	for i, terrain := range e.tiles {
		e.open(`tile id="%d"`, i)
		e.properties(func() {
			if i < len(e.Scenario.Terrains) {
				e.text(roleKey, terrainRole)
				e.record("", records.Terrain(&terrain), anyField)
			} else {
				e.text(roleKey, unknownRole)
				e.number("id", int(terrain.ID))
			}
		})
		e.close()
	}
	e.close()
}

func (e *encoder) tileLayer() {
	grid := e.Scenario.Map
	e.layers++
	e.open(`layer id="%d" name="Terrain" width="%d" height="%d"`, e.layers, grid.Width(), grid.Height())
	if grid.Width()*grid.Height() <= mostCSVCells {
		e.open(`data encoding="csv"`)
		e.csv(grid)
	} else {
		e.open(`data encoding="base64" compression="zlib"`)
		e.compressed(grid)
	}
	e.WriteString("\n")
	e.close()
	e.close()
}

func (e *encoder) csv(grid scenario.Grid) {
	separator := ""
	for _, row := range grid.Rows() {
		for _, id := range row {
			e.WriteString(separator + strconv.Itoa(int(e.gids[id])))
			separator = ","
		}
		separator = ",\n"
	}
}

func (e *encoder) compressed(grid scenario.Grid) {
	var packed bytes.Buffer // writing to it can't fail
	var line []byte
	compressor := zlib.NewWriter(&packed)
	for _, row := range grid.Rows() {
		line = line[:0]
		for _, id := range row {
			line = binary.LittleEndian.AppendUint32(line, e.gids[id])
		}
		_, _ = compressor.Write(line)
	}
	_ = compressor.Close()
	e.WriteString(base64.StdEncoding.EncodeToString(packed.Bytes()))
}

func (e *encoder) objectLayer(name string, c scenario.Color) {
	e.layers++
	tint := c.Nearest()
	e.open(`objectgroup id="%d" name=%s color="#%02x%02x%02x"`, e.layers, quote(escape(name)), tint.R, tint.G, tint.B)
}

func (e *encoder) castles() {
	e.objectLayer("Castles", scenario.Color{Red: 255, Green: 255, Blue: 255})
	e.properties(func() { e.text(roleKey, castlesRole) })
	for _, castle := range e.Scenario.Castles {
		e.object(scenario.KindCastle, castle.Name, castle.At, records.Castle(&castle), func() {})
	}
	e.close()
}

func (e *encoder) nation(n scenario.Nation) {
	e.objectLayer(n.Name, n.Color)
	e.properties(func() {
		e.text(roleKey, nationRole)
		e.record("", records.Nation(&n, new(int), new(int)), isNumber)
		e.text(castlesKey, records.JoinIDs(n.Castles))
	})
	for _, d := range n.Divisions {
		e.object(scenario.KindDivision, d.Name, d.At, records.Division(&d, new(int)), func() {
			e.text(generalsKey, records.JoinIDs(d.Generals))
		})
	}
	e.close()
}

func (e *encoder) object(kind scenario.Kind, name string, at scenario.Point, record records.Record, more func()) {
	size := int64(e.Properties.TileSize)
	e.objects++
	e.open(`object id="%d" name=%s type=%q x="%d" y="%d" width="%d" height="%[6]d"`,
		e.objects, quote(escape(name)), records.Noun(kind), int64(at.X)*size, int64(at.Y)*size, size)
	e.properties(func() {
		// Tiled keeps six digits of a position, which may be too few for one far off the map.
		e.record("", record, func(f records.Field) bool { return isNumber(f) || f.Coordinate != nil && !e.Scenario.Map.Contains(at) })
		more()
	})
	e.close()
}

func anyField(records.Field) bool   { return true }
func isNumber(f records.Field) bool { return f.Number != nil }
