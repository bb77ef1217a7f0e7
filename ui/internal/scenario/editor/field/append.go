package field

import (
	"image/color"
	"math"
	"strconv"

	"gridwork/core/scenario"
)

var unplaced = scenario.Point{X: -1, Y: -1}

// Append adds a record with the usual numbers, in constant time. The caller minds
// [scenario.MaxRecords], and finds a place on the map for a piece and a king for a nation.
// Id also numbers the record's name, and nation is for a division.
func (d *Draft) Append(kind scenario.Kind, id int32, nation int) scenario.Ref {
	seed := scenario.Seed{Name: WordsFor(kind).One + strconv.Itoa(int(id))}
	empty := scenario.Scenario{Nations: []scenario.Nation{{}}, TroopTypes: d.TroopTypes[:min(len(d.TroopTypes), 1)]}
	fresh, made := empty.Add(kind, seed)
	ref := scenario.Ref{Kind: kind}
	if kind == scenario.KindDivision {
		ref.Nation = nation
	}
	d.own(ref)
	switch i := made.Index; kind {
	case scenario.KindTerrain:
		fresh.Terrains[i].ID = scenario.TerrainID(id)
		ref.Index, d.Terrains = len(d.Terrains), append(d.Terrains, fresh.Terrains[i])
	case scenario.KindCastle:
		fresh.Castles[i].ID, fresh.Castles[i].At = scenario.CastleID(id), unplaced
		ref.Index, d.Castles = len(d.Castles), append(d.Castles, fresh.Castles[i])
	case scenario.KindGeneral:
		fresh.Generals[i].ID = scenario.GeneralID(id)
		ref.Index, d.Generals = len(d.Generals), append(d.Generals, fresh.Generals[i])
	case scenario.KindTroopType:
		fresh.TroopTypes[i].ID = scenario.TroopTypeID(id)
		ref.Index, d.TroopTypes = len(d.TroopTypes), append(d.TroopTypes, fresh.TroopTypes[i])
	case scenario.KindNation:
		ref.Index, d.Nations = len(d.Nations), append(d.Nations, scenario.Nation{Name: seed.Name, Color: nextColor(d.Nations)})
	case scenario.KindDivision:
		division, list := fresh.Division(made), &d.Nations[nation].Divisions
		division.At, division.Generals = unplaced, nil
		ref.Index, *list = len(*list), append(*list, division)
	case scenario.KindNone:
	}
	return ref
}

// nextColor goes on round the colour wheel, by the golden angle, once the standard colours are taken.
func nextColor(nations []scenario.Nation) scenario.Color {
	const standardColors, goldenAngle = 8, 2.39996
	n := len(nations)
	if n < standardColors {
		s, ref := scenario.Scenario{Nations: nations}.Add(scenario.KindNation, scenario.Seed{})
		return s.Nations[ref.Index].Color
	}
	sin, cos := math.Sincos(float64(n) * goldenAngle)
	red, green, blue := color.YCbCrToRGB(uint8(70+55*(n%3)), uint8(128+60*cos), uint8(128+60*sin))
	return scenario.Color{Red: int32(red), Green: int32(green), Blue: int32(blue)}
}

// MoveTo moves a castle or division.
func (d *Draft) MoveTo(ref scenario.Ref, at scenario.Point) {
	d.own(ref)
	if ref.Kind == scenario.KindCastle {
		d.Castles[ref.Index].At = at
	} else {
		d.Nations[ref.Nation].Divisions[ref.Index].At = at
	}
}

// Crown makes a general a nation's king.
func (d *Draft) Crown(nation, general scenario.Ref) {
	d.own(nation)
	d.Nations[nation.Index].King = d.Generals[general.Index].ID
}
