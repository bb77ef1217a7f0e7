package maprender

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"gridwork/core/scenario"
)

// Zooms, in the screen's own units.
const (
	leastPieceZoom        = 14 // below it, castles and divisions are markers
	leastDivisionNameZoom = 20
)

// pieces places castles, divisions and their names on the whole map, so that panning moves none.
type pieces struct {
	scene  Scene
	zoom   float64
	onPage map[image.Point][]stamp
}

// piece is a castle or a division that has been placed, and may get a label.
type piece struct {
	name  string
	area  image.Rectangle
	label spriteKind
	rank  int32 // the highest gets its label first
}

func (p *pieces) use(scene Scene, zoom float64) {
	was, now := p.scene.Scenario, scene.Scenario
	unchanged := zoom == p.zoom && scene.Layers == p.scene.Layers && scene.Scale == p.scene.Scale &&
		scene.Properties == p.scene.Properties && mapBounds(was.Map, 1) == mapBounds(now.Map, 1) &&
		sameSlice(was.Castles, now.Castles) && sameSlice(was.Nations, now.Nations) && sameSlice(was.TroopTypes, now.TroopTypes)
	if unchanged {
		return
	}
	*p = pieces{scene: scene, zoom: zoom, onPage: map[image.Point][]stamp{}}
	var placed []piece
	castleCells := map[scenario.Point]bool{}
	if scene.Layers.Has(Castles) {
		placed = p.placeCastles(castleCells)
		slices.SortStableFunc(placed, func(a, b piece) int { return cmp.Compare(b.rank, a.rank) })
	}
	if scene.Layers.Has(Divisions) {
		placed = append(placed, p.placeDivisions(castleCells)...)
	}
	if scene.Layers.Has(Names) {
		p.placeLabels(placed)
	}
}

func (p *pieces) asMarkers() bool {
	return p.zoom < leastPieceZoom*p.scene.scale() || p.scene.Layers.Has(Colors)
}

// marker returns the area of a marker, which stays large enough to see however small its cell is.
func (p *pieces) marker(at scenario.Point, share float64) image.Rectangle {
	least := min(max(8*p.zoom, 5*p.scene.scale()), 9*p.scene.scale())
	if p.scene.Layers.Has(Colors) {
		least = 6 * p.scene.scale()
	}
	return centered(square(round(max(p.zoom, least)*share)), cellBounds(at, p.zoom))
}

func (p *pieces) tileArea(at scenario.Point) image.Rectangle {
	return image.Rectangle{Max: square(tileSide(p.zoom))}.Add(cellBounds(at, p.zoom).Min)
}

func (p *pieces) add(s sprite, area image.Rectangle) {
	s.size = area.Size()
	for index := range pointsIn(squaresOf(area, pageSize)) {
		p.onPage[index] = append(p.onPage[index], stamp{sprite: s, area: area})
	}
}

func (p *pieces) placeCastles(cells map[scenario.Point]bool) []piece {
	s := p.scene.Scenario
	flags := map[scenario.CastleID]color.RGBA{}
	for _, nation := range slices.Backward(s.Nations) {
		for _, id := range nation.Castles {
			flags[id] = nation.Color.Nearest()
		}
	}
	placed := make([]piece, 0, len(s.Castles))
	for _, castle := range s.Castles {
		if s.Map.Contains(castle.At) {
			cells[castle.At] = true
			flag, owned := flags[castle.ID]
			area := p.placeCastle(castle, flag, owned)
			placed = append(placed, piece{name: castle.Name, area: area, label: darkLabel, rank: castle.Class})
		}
	}
	return placed
}

func (p *pieces) placeCastle(castle scenario.Castle, flag color.RGBA, owned bool) image.Rectangle {
	marker := sprite{kind: castleMarker, color: castle.Color.Nearest(), trim: ink}
	if owned && p.scene.Layers.Has(Colors) {
		marker.trim = flag
	} else if owned {
		marker.color = flag
	}
	if p.asMarkers() {
		area := p.marker(castle.At, 1)
		p.add(marker, area)
		return area
	}
	area := p.tileArea(castle.At)
	if castle.Image >= 0 && int(castle.Image) < p.scene.Properties.Tiles() {
		p.add(sprite{kind: tileSprite, tile: castle.Image}, area)
	} else {
		p.add(marker, area.Inset(area.Dx()/5))
	}
	if owned {
		p.add(sprite{kind: flagSprite, color: flag}, area)
	}
	return area
}

func (p *pieces) placeDivisions(castleCells map[scenario.Point]bool) []piece {
	s := p.scene.Scenario
	ranged := map[scenario.TroopTypeID]bool{}
	for _, troops := range slices.Backward(s.TroopTypes) {
		ranged[troops.ID] = troops.AttackRange > 1
	}
	var placed []piece
	for _, nation := range s.Nations {
		for _, division := range nation.Divisions {
			if !s.Map.Contains(division.At) {
				continue
			}
			look, area := sprite{kind: meleeSprite, color: nation.Color.Nearest()}, p.tileArea(division.At)
			if ranged[division.TroopType] {
				look.kind = rangedSprite
			}
			drawn := area
			switch garrison := castleCells[division.At]; {
			case p.asMarkers() && garrison:
				continue // it would hide the castle
			case p.asMarkers():
				area = p.marker(division.At, 0.9)
				look.kind, drawn = divisionMarker, area
			case garrison:
				drawn.Min = area.Min.Add(square(area.Dx() * 2 / 5))
			}
			p.add(look, drawn)
			placed = append(placed, piece{name: division.Name, area: area, label: lightLabel})
		}
	}
	return placed
}
