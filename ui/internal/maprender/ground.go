package maprender

import (
	"encoding/binary"
	"image"
	"image/color"

	"gridwork/core/scenario"
)

const (
	leastTileZoom = 6 // below it, a cell is one colour
	leastGridZoom = 8
	leastTextZoom = 16
)

var (
	gridLine       = color.NRGBA{A: 56}
	unknownTerrain = color.RGBA{R: 230, G: 60, B: 200, A: 255}
)

// ground draws the terrain, with its shading and the grid.
type ground struct {
	groundStyle
	terrains []scenario.Terrain
	sprites  *sprites

	byID     map[scenario.TerrainID]*scenario.Terrain
	swatches cache[look]
	colors   colorTable
	recent   [256]swatch // by the low byte of the id, since a map lookup for each cell is slow
}

type groundStyle struct {
	zoom          float64
	width, height int
	sheet         sheet
	layers        Layers
	shading       *Shading
}

// look is what decides the pixels of a cell.
type look struct {
	terrain scenario.TerrainID
	shade   Shade
}

type swatch struct {
	look
	pixels []byte // of a square of [tileSide], or of one pixel
	color  uint32
}

// use prepares for a scene, and reports whether the same cells would now look different.
func (g *ground) use(scene Scene, zoom float64, sprites *sprites) (changed bool) {
	s := scene.Scenario
	style := groundStyle{
		zoom: zoom, width: s.Map.Width(), height: s.Map.Height(),
		sheet: sprites.sheet, layers: scene.Layers & (Grid | Colors), shading: scene.Overlay.Shading,
	}
	sameTerrains := sameSlice(g.terrains, s.Terrains)
	if style == g.groundStyle && sameTerrains {
		return false
	}
	byID := g.byID
	if !sameTerrains {
		byID = make(map[scenario.TerrainID]*scenario.Terrain, len(s.Terrains))
		for i := len(s.Terrains) - 1; i >= 0; i-- { // the first of a repeated id counts
			byID[s.Terrains[i].ID] = &s.Terrains[i]
		}
	}
	*g = ground{groundStyle: style, terrains: s.Terrains, sprites: sprites, byID: byID}
	return true
}

func (g *ground) flat() bool { return g.zoom < leastTileZoom || g.layers.Has(Colors) }

// draw fills a picture, whose bounds are in the map's pixels and within the map.
func (g *ground) draw(dst *image.RGBA, grid scenario.Grid) {
	if g.flat() {
		g.drawColors(dst, grid)
	} else {
		g.drawTiles(dst, grid)
	}
}

func (g *ground) drawColors(dst *image.RGBA, grid scenario.Grid) {
	area := dst.Rect
	first, last := cellsIn(area, g.zoom)
	columns := make([]int, area.Dx())
	for x := range columns {
		columns[x] = cellOf(area.Min.X+x, g.zoom) - first.X
	}
	cells := make([]scenario.TerrainID, 0, last.X-first.X+1)
	var above []byte
	for y := area.Min.Y; y < area.Max.Y; y++ {
		line := dst.Pix[dst.PixOffset(area.Min.X, y):][:4*len(columns)]
		start := scenario.Point{X: first.X, Y: cellOf(y, g.zoom)}
		if above != nil && start.Y == cellOf(y-1, g.zoom) {
			copy(line, above)
			continue
		}
		g.drawLine(line, columns, grid.AppendRow(cells, start, cap(cells)), start)
		above = line
	}
}

func (g *ground) drawLine(line []byte, columns []int, cells []scenario.TerrainID, start scenario.Point) {
	if g.shading != nil {
		for x, column := range columns {
			at := scenario.Point{X: start.X + column, Y: start.Y}
			binary.LittleEndian.PutUint32(line[4*x:], g.swatch(at, cells[column]).color)
		}
		return
	}
	for done := 0; done < len(columns); {
		if done += g.colors.paint(line[4*done:], columns[done:], cells); done < len(columns) {
			id := cells[columns[done]]
			g.colors[uint8(id)] = uint64(uint32(id))<<32 | uint64(g.swatch(start, id).color)
		}
	}
}

// colorTable holds an id over its colour, at the id's low byte. No colour is 0.
type colorTable [256]uint64

// paint is the innermost loop of a map seen from far. It stops at an id that it doesn't have.
func (t *colorTable) paint(line []byte, columns []int, cells []scenario.TerrainID) (painted int) {
	for x, column := range columns {
		id := cells[column]
		entry := t[uint8(id)]
		if uint32(entry>>32) != uint32(id) || entry == 0 {
			return x
		}
		binary.LittleEndian.PutUint32(line[4*x:4*x+4], uint32(entry))
	}
	return len(columns)
}

func (g *ground) drawTiles(dst *image.RGBA, grid scenario.Grid) {
	type span struct {
		skip, length int // in bytes of a row of the tile
		pixels       []byte
	}
	area, stride := dst.Rect, 4*tileSide(g.zoom)
	first, last := cellsIn(area, g.zoom)
	spans := make([]span, last.X-first.X+1)
	for i := range spans {
		left, right := edgeOf(first.X+i, g.zoom), edgeOf(first.X+i+1, g.zoom)
		from := max(left, area.Min.X)
		spans[i] = span{skip: 4 * (from - left), length: 4 * (min(right, area.Max.X) - from)}
	}
	cells := make([]scenario.TerrainID, 0, len(spans))
	for row := first.Y; row <= last.Y; row++ {
		for i, id := range grid.AppendRow(cells, scenario.Point{X: first.X, Y: row}, len(spans)) {
			spans[i].pixels = g.swatch(scenario.Point{X: first.X + i, Y: row}, id).pixels[spans[i].skip:]
		}
		top, bottom := edgeOf(row, g.zoom), min(edgeOf(row+1, g.zoom), area.Max.Y)
		for y := max(top, area.Min.Y); y < bottom; y++ {
			line, from := dst.Pix[dst.PixOffset(area.Min.X, y):], (y-top)*stride
			for i := range spans {
				line = line[copy(line, spans[i].pixels[from:from+spans[i].length]):]
			}
		}
	}
}

// swatch returns how a cell looks. It is valid until the next call.
func (g *ground) swatch(at scenario.Point, id scenario.TerrainID) *swatch {
	wanted := look{terrain: id}
	if g.shading != nil {
		wanted.shade = g.shading.At(at, id)
	}
	s := &g.recent[uint8(id)]
	if s.look != wanted || s.pixels == nil {
		pixels := g.swatches.get(wanted, g.paint).Pix
		*s = swatch{look: wanted, pixels: pixels, color: binary.LittleEndian.Uint32(pixels)}
	}
	return s
}

func (g *ground) paint(l look) *image.RGBA {
	side := tileSide(g.zoom)
	if g.flat() {
		side = 16 // enough to find the mean colour
	}
	cell := image.NewRGBA(image.Rectangle{Max: square(side)})
	over := func(s sprite) { g.sprites.stamp(cell, stamp{sprite: s, area: cell.Rect}) }

	if terrain := g.byID[l.terrain]; terrain == nil {
		fill(cell, cell.Rect, unknownTerrain)
		over(sprite{kind: hatchSprite, size: square(side)})
	} else {
		fill(cell, cell.Rect, terrain.Color.Nearest()) // shows where the tile is clear or missing
		if !g.layers.Has(Colors) {
			over(sprite{kind: tileSprite, tile: terrain.Image, size: square(side)})
		}
	}
	wash(cell, cell.Rect, l.shade.Tint)
	if l.shade.Mark != NoMark {
		over(markSprite(l.shade.Mark, side))
	}
	if g.flat() {
		return meanColor(cell)
	}
	if l.shade.Text != "" && g.zoom >= leastTextZoom {
		text := typeset(l.shade.Text, scenario.SansSerif, max(side*2/5, 10), ink, square(side-2))
		overlay(cell, centered(text.Rect.Size(), cell.Rect), text)
	}
	if g.layers.Has(Grid) && g.zoom >= leastGridZoom {
		wash(cell, image.Rect(0, 0, side, 1), gridLine)
		wash(cell, image.Rect(0, 1, 1, side), gridLine)
	}
	return cell
}

func meanColor(picture *image.RGBA) *image.RGBA {
	var sums [4]int
	for i, component := range picture.Pix {
		sums[i%4] += int(component)
	}
	mean := image.NewRGBA(image.Rect(0, 0, 1, 1))
	for i, sum := range sums {
		mean.Pix[i] = uint8(4 * sum / len(picture.Pix))
	}
	return mean
}

// Swatch draws a shade over a colour, for a legend.
func Swatch(properties scenario.Properties, under color.Color, shade Shade, side int) *image.RGBA {
	cell := image.NewRGBA(image.Rectangle{Max: square(side)})
	fill(cell, cell.Rect, under)
	wash(cell, cell.Rect, shade.Tint)
	if shade.Mark != NoMark {
		overlay(cell, cell.Rect, sheetOf(properties).paint(markSprite(shade.Mark, side)))
	}
	return cell
}
