package render

import (
	"image"

	"golang.org/x/image/draw"

	"gridwork/core/scenario"
	"gridwork/ui/internal/art"
)

// Tile draws tile n of a scenario's sheet at any size. It is clear if the sheet has no such tile.
func Tile(properties scenario.Properties, n, side int) *image.RGBA {
	return sheetOf(properties).tile(n, side)
}

// sheet is where tiles come from.
type sheet struct {
	own      *scenario.Sheet // nil for the standard one
	tileSize int
}

func sheetOf(p scenario.Properties) sheet { return sheet{own: p.Sheet, tileSize: p.TileSize} }

func (s sheet) tile(n, side int) *image.RGBA {
	tile := image.NewRGBA(image.Rectangle{Max: square(side)})
	if s.own == nil {
		if n >= 0 && n < art.Tiles {
			draw.Draw(tile, tile.Rect, standardTiles.get(tileAtSize{n, side}, paintStandardTile).RGBA, image.Point{}, draw.Src)
		}
		return tile
	}
	if from, ok := s.own.Tile(n, s.tileSize); ok {
		var scaler draw.Scaler = draw.BiLinear
		if side%s.tileSize == 0 || side > 2*s.tileSize {
			scaler = draw.NearestNeighbor // sheets of the applet's time are pixel art
		}
		scaler.Scale(tile, tile.Rect, s.own.Picture, from, draw.Src, nil)
	}
	return tile
}

var standardTiles cache[tileAtSize, standardTile]

type tileAtSize struct{ n, side int }

type standardTile struct{ *image.RGBA }

func (t standardTile) bytes() int { return len(t.Pix) }

func paintStandardTile(t tileAtSize) standardTile { return standardTile{art.Tile(t.n, t.side)} }
