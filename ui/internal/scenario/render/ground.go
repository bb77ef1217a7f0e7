package render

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

// ground knows how the terrain looks, with its shading and the grid. Its brushes draw it.
type ground struct {
	groundStyle
	zoom     float64
	detail   detail
	terrains []scenario.Terrain
	sprites  *sprites

	byID    map[scenario.TerrainID]*scenario.Terrain
	painted cache[cellStyle, *swatch] // outlasts a change of zoom
	plane   plane
	palette palette
	coded   bool // the plane and the palette are ready for this frame
	brushes []*brush
}

type groundStyle struct {
	cells   scenario.Rect
	sheet   sheet
	layers  Layers
	shading *Shading
}

// detail is what the zoom decides of a cell's pixels.
type detail struct {
	side       int // 0 where a cell is one colour
	grid, text bool
}

func (d detail) flat() bool { return d.side == 0 }

// cellStyle is what decides the pixels of a cell.
type cellStyle struct {
	terrain scenario.TerrainID
	shade   Shade
	detail
}

// swatch is a cell's tile, or only its colour.
type swatch struct {
	color  uint32
	pixels []byte
	strips []strip // of a tile that is small enough for pages
}

func (s *swatch) bytes() int { return len(s.pixels) + len(s.strips)*len(strip{})*4*stripWidth }

// use prepares for a scene, and reports whether the same cells would now look different.
func (g *ground) use(scene Scene, zoom float64, sprites *sprites) (changed bool) {
	s := scene.Scenario
	style := groundStyle{cells: s.Map.Bounds(), sheet: sprites.sheet, layers: scene.Layers & (Grid | Colors), shading: scene.Overlay.Shading}
	sameTerrains := sameSlice(g.terrains, s.Terrains)
	if !sameTerrains {
		g.terrains, g.byID = s.Terrains, make(map[scenario.TerrainID]*scenario.Terrain, len(s.Terrains))
		for i := len(s.Terrains) - 1; i >= 0; i-- { // the first of a repeated id counts
			g.byID[s.Terrains[i].ID] = &s.Terrains[i]
		}
	}
	if style != g.groundStyle || !sameTerrains {
		g.painted = cache[cellStyle, *swatch]{}
	} else if zoom == g.zoom {
		return false
	}
	g.groundStyle, g.zoom, g.sprites, g.detail = style, zoom, sprites, detail{}
	if zoom >= leastTileZoom && !g.layers.Has(Colors) {
		g.detail = detail{side: tileSide(zoom), grid: g.layers.Has(Grid) && zoom >= leastGridZoom, text: zoom >= leastTextZoom}
	}
	for _, b := range g.brushes {
		b.forgetSwatches()
	}
	return true
}

// encode readies the plane and the palette, if they can be of use.
func (g *ground) encode(grid scenario.Grid) {
	g.coded = g.detail.flat() && g.shading == nil
	if !g.coded {
		return
	}
	g.plane.follow(grid)
	g.coded = !g.plane.crowded
	if !g.coded {
		return
	}
	b, colors := g.brushesFor(1)[0], make([]uint32, len(g.plane.ids))
	for code, id := range g.plane.ids {
		colors[code] = b.swatch(scenario.Point{}, id).color
	}
	g.palette.use(colors)
}

// slow reports whether drawing a page takes far longer than keeping it.
func (g *ground) slow() bool { return g.shading != nil || g.detail.flat() && !g.coded }

func (g *ground) brushesFor(workers int) []*brush {
	for len(g.brushes) < workers {
		b := &brush{ground: g}
		b.forgetSwatches()
		g.brushes = append(g.brushes, b)
	}
	return g.brushes[:workers]
}

func (g *ground) paint(style cellStyle) *swatch {
	side := style.side
	if style.flat() {
		side = 16 // enough to find the mean colour
	}
	cell := image.NewRGBA(image.Rectangle{Max: square(side)})
	over := func(s sprite) { g.sprites.stamp(cell, stamp{figure: s.figure(), area: cell.Rect}) }

	if terrain := g.byID[style.terrain]; terrain == nil {
		fill(cell, cell.Rect, unknownTerrain)
		over(sprite{kind: hatchSprite})
	} else {
		fill(cell, cell.Rect, terrain.Color.Nearest()) // shows where the tile is clear or missing
		if !g.layers.Has(Colors) {
			over(sprite{kind: tileSprite, tile: terrain.Image})
		}
	}
	wash(cell, cell.Rect, style.shade.Tint)
	if style.shade.Mark != NoMark {
		over(markSprite(style.shade.Mark))
	}
	if style.flat() {
		return &swatch{color: meanColor(cell)}
	}
	if style.shade.Text != "" && style.text {
		text := typeset(style.shade.Text, scenario.SansSerif, max(side*2/5, 10), ink, square(side-2))
		cutOut(text).drawOver(cell, centered(text.Rect.Size(), cell.Rect).Min)
	}
	if style.grid {
		wash(cell, image.Rect(0, 0, side, 1), gridLine)
		wash(cell, image.Rect(0, 1, 1, side), gridLine)
	}
	if side > leastDirectZoom {
		return &swatch{pixels: cell.Pix}
	}
	return &swatch{pixels: cell.Pix, strips: stripsOf(cell)}
}

func meanColor(picture *image.RGBA) uint32 {
	var sums [4]int
	for i, component := range picture.Pix {
		sums[i%4] += int(component)
	}
	var mean [4]byte
	for i, sum := range sums {
		mean[i] = uint8(4 * sum / len(picture.Pix))
	}
	return binary.LittleEndian.Uint32(mean[:])
}

// Swatch draws a shade over a colour, for a legend.
func Swatch(properties scenario.Properties, under color.Color, shade Shade, side int) *image.RGBA {
	cell := image.NewRGBA(image.Rectangle{Max: square(side)})
	fill(cell, cell.Rect, under)
	wash(cell, cell.Rect, shade.Tint)
	if shade.Mark != NoMark {
		cutOut(sheetOf(properties).paint(markSprite(shade.Mark), square(side))).drawOver(cell, image.Point{})
	}
	return cell
}
