package tmx

import (
	"image"
	"image/color"
	"strings"

	"gridwork/core/scenario"
)

const symbolSide = 16

// symbols are the cursor, the range marker and the castle of a sheet that is made from someone
// else's tiles. They are pixel art, as those usually are. Each is its left half, which is mirrored.
var symbols = map[int]string{
	scenario.TileCursor: `
		yyyyy... ykkkk... yk...... yk...... yk...... ........ ........ ........
		........ ........ ........ yk...... yk...... yk...... ykkkk... yyyyy...`,
	scenario.TileRange: `
		........ .wwwwwww .w------ .w------ .w------ .w------ .w------ .w------
		.w------ .w------ .w------ .w------ .w------ .w------ .wwwwwww ........`,
	scenario.TileCastle: `
		........ ........ .....k.k .....kkk .....kss .k.k.ksk .kkk.ksk .ksk.kss
		.kskkkss .kssssss .kssssss .ksssssk .ksssskk .ksssskk .kkkkkkk ........`,
}

var symbolColors = map[rune]color.NRGBA{
	'y': {R: 255, G: 214, B: 64, A: 255},
	'k': {R: 40, G: 42, B: 54, A: 255},
	'w': {R: 255, G: 255, B: 255, A: 255},
	'-': {R: 255, G: 255, B: 255, A: 96},
	's': {R: 214, G: 207, B: 191, A: 255},
}

func symbol(drawing string) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, symbolSide, symbolSide))
	for y, row := range strings.Fields(drawing) {
		for x, letter := range row {
			picture.SetNRGBA(x, y, symbolColors[letter])
			picture.SetNRGBA(symbolSide-1-x, y, symbolColors[letter])
		}
	}
	return picture
}
