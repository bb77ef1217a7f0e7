package tmx

import (
	"math"
	"strings"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/fileio/internal/records"
	"gridwork/fileio/source"
)

// objects reads castles, and a nation with its divisions from each layer that is marked as one.
func (d *decoder) objects(layers []layer) {
	var unnumbered []int // castles that were added in Tiled
	divisions := 0
	for _, layer := range layers {
		p, lost := propertiesOf(layer.element), 0
		role := p.text(roleKey, "")
		var nation scenario.Nation
		for e := range layer.all("object") {
			object := d.object(e, layer)
			switch class := strings.ToLower(object.class()); {
			case class == records.Noun(scenario.KindCastle) || role == castlesRole && class == "":
				if numbered := d.castle(object); !numbered {
					unnumbered = append(unnumbered, len(d.Scenario.Castles)-1)
				}
			case role == nationRole:
				nation.Divisions = append(nation.Divisions, d.division(object))
				divisions++
			default:
				lost++
			}
			if !d.within(e, "castle", len(d.Scenario.Castles)) || !d.within(e, "division", divisions) {
				return
			}
		}
		if role == nationRole {
			d.nation(layer.element, p, nation)
		}
		if lost > 0 {
			d.notice(layer.element, "objects that are not castles or a nation's divisions are not kept (%d in the layer %s)", lost, source.Quote(layer.get("name")))
		}
		d.leave(p)
	}
	free := freeIDs(d.Scenario, scenario.KindCastle, nil)
	for _, i := range unnumbered {
		d.Scenario.Castles[i].ID = scenario.CastleID(free())
	}
}

// freeIDs returns a source of ids that no record of a kind has, and that are not among others.
func freeIDs(s scenario.Scenario, kind scenario.Kind, others []int32) func() int32 {
	taken, last := map[int32]bool{}, int32(0)
	for ref := range s.All(kind) {
		taken[s.ID(ref)] = true
	}
	for _, id := range others {
		taken[id] = true
	}
	return func() int32 {
		for last++; taken[last]; {
			last++
		}
		return last
	}
}

func (d *decoder) nation(layer *element, p properties, n scenario.Nation) {
	n.Name, n.Castles = unescape(layer.get("name")), ids[scenario.CastleID](d, p.take(castlesKey))
	d.record(p, "", records.Nation(&n, new(int), new(int)))
	d.Scenario.Nations = append(d.Scenario.Nations, n)
	d.within(layer, "nation", len(d.Scenario.Nations))
}

func (d *decoder) castle(object object) (hasID bool) {
	p := propertiesOf(object.element)
	castle, hasID := standard.Castle(unescape(object.get("name")), 0, d.cellOf(object), 1), p["id"] != nil
	d.piece(p, records.Castle(&castle), &castle.At)
	if d.newSheet {
		castle.Image = scenario.TileCastle
	}
	d.Scenario.Castles = append(d.Scenario.Castles, castle)
	return hasID
}

func (d *decoder) division(object object) scenario.Division {
	const soldiers = 5000
	p := propertiesOf(object.element)
	division := standard.Division(unescape(object.get("name")), 0, soldiers, d.cellOf(object), ids[scenario.GeneralID](d, p.take(generalsKey))...)
	if types := d.Scenario.TroopTypes; len(types) > 0 {
		division.TroopType = types[0].ID
	}
	d.piece(p, records.Division(&division, new(int)), &division.At)
	return division
}

// piece reads an object's record. Its x and y properties count only while it is still far off the map.
func (d *decoder) piece(p properties, record records.Record, at *scenario.Point) {
	drawn := *at
	d.record(p, "", record)
	d.leave(p)
	const roundingError = 1e-5 // of Tiled's six digits
	moved := func(drawn, exact int) bool {
		return math.Abs(float64(drawn)-float64(exact)) > math.Abs(float64(exact))*roundingError
	}
	if moved(drawn.X, at.X) || moved(drawn.Y, at.Y) {
		*at = drawn
	}
}
