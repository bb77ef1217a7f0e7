package tileset

import (
	"image"

	"golang.org/x/image/draw"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/ui/internal/art"
	"gridwork/ui/internal/i18n/tr"
)

// MoreTerrains returns terrains, with no ids, for the standard tiles that a new scenario does not use.
func MoreTerrains() []scenario.Terrain {
	return []scenario.Terrain{
		{Name: tr.T("Road"), Move: 1, Effect: -5, Image: art.TileRoad, Color: standard.Color(0xc9b183)},
		{Name: tr.T("Bridge"), Move: 1, Effect: -10, Image: art.TileBridge, Color: standard.Color(0xa97f4b)},
		{Name: tr.T("Marsh"), Move: 3, Effect: -15, Ambush: 1, Image: art.TileMarsh, Color: standard.Color(0x7fa58a)},
		{Name: tr.T("Hills"), Move: 2, Effect: 15, Image: art.TileHills, Color: standard.Color(0xa9b565)},
		{Name: tr.T("Snow"), Move: 3, Effect: -5, Image: art.TileSnow, Color: standard.Color(0xf0f4f8)},
		{Name: tr.T("Town"), Move: 1, Effect: 20, Ambush: 1, Image: art.TileTown, Color: standard.Color(0xc4714f)},
	}
}

// MeanColor returns the colour of a tile of a sheet, as seen from far.
func MeanColor(sheet *scenario.Sheet, n int32, tileSize int) scenario.Color {
	area, _ := sheet.Tile(int(n), tileSize)
	dot := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	draw.BiLinear.Scale(dot, dot.Rect, sheet.Picture, area, draw.Src, nil)
	return scenario.Color{Red: int32(dot.Pix[0]), Green: int32(dot.Pix[1]), Blue: int32(dot.Pix[2])}
}
