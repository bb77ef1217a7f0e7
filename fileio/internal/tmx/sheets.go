package tmx

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"path"
	"slices"

	"golang.org/x/image/draw"

	"gridwork/core/scenario"
	"gridwork/fileio/internal/companion"
	"gridwork/fileio/internal/picture"
)

var emptyColor = scenario.Color{Red: 40, Green: 44, Blue: 52}

func fill(dst draw.Image, area image.Rectangle, c color.Color) {
	draw.Draw(dst, area, image.NewUniform(c), image.Point{}, draw.Src)
}

// sheetLayout returns columns and rows for so many tiles: one row, or near enough a square.
func sheetLayout(tiles int) image.Point {
	const mostInOneRow = 16
	columns := max(min(tiles, mostInOneRow), int(math.Ceil(math.Sqrt(float64(tiles)))), 1)
	return image.Pt(columns, max((tiles+columns-1)/columns, 1))
}

// tilesPicture draws a tile for each terrain, as the editor shows it.
func (e *encoder) tilesPicture(standard image.Image) (file []byte, layout image.Point, err error) {
	layout, size := sheetLayout(len(e.tiles)), e.Properties.TileSize
	if err := picture.CheckSize(layout.X*size, layout.Y*size); err != nil {
		return nil, layout, err
	}
	from := e.Properties.Sheet
	if from == nil {
		from = &scenario.Sheet{Picture: standard}
	}
	tiles := image.NewRGBA(image.Rectangle{Max: layout.Mul(size)})
	for i, terrain := range e.tiles {
		area, _ := (&scenario.Sheet{Picture: tiles}).Tile(i, size)
		fill(tiles, area, terrain.Color.Nearest())
		if from.Picture == nil {
			continue
		}
		if part, ok := from.Tile(int(terrain.Image), size); ok {
			draw.Draw(tiles, area, from.Picture, part.Min, draw.Over)
		}
	}
	file, err = picture.PNG(tiles)
	return file, layout, err
}

// makeSheet gathers the terrains' tiles in one picture, round the three that every sheet needs.
// The first so many terrains have colours already.
func (d *decoder) makeSheet(tiles []gid, stacks stacks, colored int) {
	const largestTile = 256
	slot := func(i int) int {
		if i += scenario.TileRange + 1; i >= scenario.TileCastle {
			return i + 1
		}
		return i
	}
	layout := sheetLayout(max(slot(len(tiles)-1)+1, scenario.StandardTiles))
	width, height := d.tileSize()
	size := min(max(width, height), largestTile, int(math.Sqrt(float64(picture.MaxPixels/(layout.X*layout.Y)))))
	if width != size || height != size {
		d.notice(d.root, "tiles of %d × %d pixels are scaled to %d × %[3]d", width, height, size)
	}
	if colored > 0 {
		d.notice(d.root, "tiles from another tile set are used, so the scenario has a new tile sheet")
	}
	pixels := image.NewRGBA(image.Rectangle{Max: layout.Mul(size)})
	sheet := &scenario.Sheet{Name: companion.Stem(path.Base(d.name)) + "-sheet.png", Picture: pixels}
	for number, drawing := range symbols {
		area, _ := sheet.Tile(number, size)
		draw.NearestNeighbor.Scale(pixels, area, symbol(drawing), image.Rect(0, 0, symbolSide, symbolSide), draw.Src, nil)
	}
	var strokes []stroke
	for i, g := range tiles {
		area, _ := sheet.Tile(slot(i), size)
		plain := plainColor(i)
		if i < colored || g == 0 {
			plain = d.Scenario.Terrains[i].Color.Nearest()
		}
		if g == 0 {
			fill(pixels, area, plain)
		}
		for level, p := range stacks.pieces(g) {
			strokes = append(strokes, stroke{p, level, area, plain})
		}
	}
	d.paint(pixels, strokes)
	for i := range tiles {
		terrain := &d.Scenario.Terrains[i]
		terrain.Image = int32(slot(i))
		if area, _ := sheet.Tile(slot(i), size); i >= colored {
			terrain.Color = meanColor(pixels, area)
		}
	}
	var err error
	if sheet.Data, err = picture.PNG(pixels); err != nil {
		d.fail(d.root, "can't make the tile sheet: %v", err)
	}
	d.Properties.Sheet, d.Properties.TileSize = sheet, size
}

// plainColor tells apart the tiles that have no picture.
func plainColor(i int) color.RGBA {
	hash := uint32(i+1) * 0x9e3779b1
	return color.RGBA{R: 64 + uint8(hash>>25), G: 64 + uint8(hash>>17)/2, B: 64 + uint8(hash>>9)/2, A: 255}
}

// stroke draws a piece in a tile of the new sheet.
type stroke struct {
	piece
	level int
	area  image.Rectangle
	plain color.RGBA
}

// paint goes level by level in the tiles' order, so that it holds only one picture at a time.
func (d *decoder) paint(sheet *image.RGBA, strokes []stroke) {
	slices.SortFunc(strokes, func(a, b stroke) int { return cmp.Or(a.level-b.level, cmp.Compare(a.tile, b.tile)) })
	width, height := d.tileSize()
	pictures, cell := pictures{decoder: d}, image.Pt(width, height)
	for _, s := range strokes {
		t := tileOf(d.sets, s.tile)
		from, part := pictures.of(t)
		if from == nil {
			fill(sheet, s.area, s.plain)
			continue
		}
		shown, to := part, s.area
		if !s.fits {
			window := windowOf(s.cell, cell, part, t.drawnAt(part.Size(), cell))
			scaled := func(p image.Point) image.Point {
				return s.area.Min.Add(image.Pt((p.X-window.Min.X)*s.area.Dx()/width, (p.Y-window.Min.Y)*s.area.Dy()/height))
			}
			shown = window.Intersect(part)
			to = image.Rectangle{Min: scaled(shown.Min), Max: scaled(shown.Max)}
		}
		var options draw.Options
		if s.opacity < math.MaxUint8 {
			options.SrcMask = image.NewUniform(color.Alpha{A: s.opacity})
		}
		draw.NearestNeighbor.Scale(sheet, to, from, shown, draw.Over, &options)
	}
}

func meanColor(pixels *image.RGBA, area image.Rectangle) scenario.Color {
	var red, green, blue, alpha int64
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := pixels.RGBAAt(x, y)
			red, green, blue, alpha = red+int64(c.R), green+int64(c.G), blue+int64(c.B), alpha+int64(c.A)
		}
	}
	if alpha == 0 {
		return emptyColor
	}
	return scenario.Color{Red: int32(255 * red / alpha), Green: int32(255 * green / alpha), Blue: int32(255 * blue / alpha)}
}
