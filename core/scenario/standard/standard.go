// Package standard holds the terrains and troop types that go with the standard tile sheet.
package standard

import "gridwork/core/scenario"

// The standard terrains. Each one's id is one less than its tile.
const (
	Sea scenario.TerrainID = iota + 1
	Grassland
	Forest
	Mountain
	HighMountain
	River
	Desert
)

// The standard troop types.
const (
	Infantry scenario.TroopTypeID = iota + 1
	Cavalry
	Archers
)

// impassable is more than any troop type's mobility.
const impassable = 99

// Blank returns a map of grassland with the standard terrains and troop types, and nothing on it.
func Blank(title string, width, height int) scenario.Scenario {
	return scenario.Scenario{
		Title: title,
		Map:   scenario.NewGrid(width, height, Grassland),
		Terrains: []scenario.Terrain{
			terrain("Sea", Sea, impassable, 0, 0, 0x3a6ea5),
			terrain("Grassland", Grassland, 1, 0, 0, 0x94bf6a),
			terrain("Forest", Forest, 2, 20, 1, 0x3f7d48),
			terrain("Mountain", Mountain, 3, 30, 1, 0x967a55),
			terrain("Peaks", HighMountain, impassable, 50, 0, 0xd9dbe0),
			terrain("River", River, 4, -10, 0, 0x6aaede),
			terrain("Desert", Desert, 2, 0, 0, 0xe3cc8f),
		},
		TroopTypes: []scenario.TroopType{
			{ID: Infantry, Name: "Infantry", Move: 5, Attack: 10, AttackRange: 1, Counter: 1, Defence: 11, Cost: 10},
			{ID: Cavalry, Name: "Cavalry", Move: 8, Attack: 13, AttackRange: 1, Counter: 1, Defence: 8, Cost: 24},
			{ID: Archers, Name: "Archers", Move: 4, Attack: 9, AttackRange: 2, Counter: 0, Defence: 6, Cost: 16},
		},
	}
}

func terrain(name string, id scenario.TerrainID, move, effect, ambush, rgb int32) scenario.Terrain {
	return scenario.Terrain{
		Name: name, ID: id, Move: move, Effect: effect, Ambush: ambush, Image: int32(id) + 1, Color: Color(rgb),
	}
}

// Color returns the colour that is written 0xRRGGBB.
func Color(rgb int32) scenario.Color {
	return scenario.Color{Red: rgb >> 16, Green: rgb >> 8 & 0xff, Blue: rgb & 0xff}
}

// Castle returns a castle whose stores and output suit its class, which is from 1 to 5.
func Castle(name string, id scenario.CastleID, at scenario.Point, class int32) scenario.Castle {
	return scenario.Castle{
		Name: name, ID: id, At: at, Move: 1, Image: scenario.TileCastle, Color: Color(0xffffff), Class: class,
		Food: 1000 + 1500*class, Money: 1200 * class, FoodProduct: 120 + 60*class, MoneyProduct: 50 + 70*class,
	}
}

// Division returns a division with stores to suit its number of soldiers.
func Division(name string, troops scenario.TroopTypeID, soldiers int32, at scenario.Point, generals ...scenario.GeneralID) scenario.Division {
	return scenario.Division{
		Name: name, TroopType: troops, Soldiers: soldiers, Training: 70,
		Food: soldiers / 5, Money: soldiers / 20, At: at, Generals: generals,
	}
}
