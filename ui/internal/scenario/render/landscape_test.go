package render

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/ui/internal/art"
	"gridwork/ui/internal/scenario/tileset"
)

func TestOnlyTheStandardTilesBlend(t *testing.T) {
	scene := busyScene(20)
	extended, _, err := tileset.Add(scene.Scenario, scene.Properties, art.Icon(40))
	if err != nil {
		t.Fatal(err)
	}
	picture := func(sheet *scenario.Sheet, layers Layers) []byte {
		scene.Properties.Sheet, scene.Layers = sheet, layers
		return drawn(new(Renderer), scene, View{Zoom: 40}).Pix
	}
	if bytes.Equal(picture(nil, 0), picture(nil, Plain)) {
		t.Error("the standard sheet is plain")
	}
	if !bytes.Equal(picture(extended, 0), picture(nil, 0)) {
		t.Error("adding a tile changed the landscape")
	}
	if !bytes.Equal(picture(&scenario.Sheet{Picture: art.Sheet(scenario.StandardTiles, 40)}, 0), picture(nil, Plain)) {
		t.Error("a scenario's own sheet is not drawn as it is")
	}
}

func TestPaintingACellRedrawsItsNeighboursOnOtherPagesAndChunks(t *testing.T) {
	const zoom, edge = 8, scenario.ChunkSide
	scene := Scene{Scenario: standard.Blank("", 3*edge, 3*edge), Properties: scenario.DefaultProperties()}
	grid, kept, view := &scene.Scenario.Map, new(Renderer), View{Zoom: zoom, Y: (edge - 10) * zoom}
	*grid = grid.Fill(grid.Bounds(), standard.Sea)
	for y := edge - 3; y < edge+3; y++ {
		for range 3 { // until every page is kept
			drawn(kept, scene, view)
		}
		cell := scenario.Point{X: 5 * (y - edge + 4), Y: y}
		*grid = grid.Fill(scenario.Span(cell, cell), standard.Forest)
		if !bytes.Equal(drawn(kept, scene, view).Pix, drawn(new(Renderer), scene, view).Pix) {
			t.Errorf("row %d is stale", y)
		}
	}
}

func TestAShadeKeepsToItsCell(t *testing.T) {
	scene, cell, tint := busyScene(30), scenario.Point{X: 3, Y: 2}, color.NRGBA{R: 255, B: 255, A: 255}
	scene.Layers = 0
	scene.Overlay.Shading = &Shading{At: func(at scenario.Point, _ scenario.TerrainID) Shade {
		return map[scenario.Point]Shade{cell: {Tint: tint}}[at]
	}}
	for _, zoom := range []float64{7.3, 27.5, 41} {
		view := View{Zoom: zoom}
		picture := drawn(new(Renderer), scene, view)
		for pixel := range pointsIn(picture.Rect) {
			if shaded := picture.RGBAAt(pixel.X, pixel.Y) == color.RGBA(tint); shaded != pixel.In(view.Bounds(cell)) {
				t.Fatalf("zoom %v, pixel %v: shaded is %v", zoom, pixel, shaded)
			}
		}
	}
}

func TestEveryArmyInACastleShowsAtEveryZoom(t *testing.T) {
	at, s := scenario.Point{X: 100, Y: 100}, standard.Blank("", 2048, 2048)
	s.Castles = []scenario.Castle{standard.Castle("Keep", 1, at, 1)}
	for _, rgb := range []int32{0xff0000, 0x0000ff, 0xff00ff} {
		army := standard.Division("Army", standard.Infantry, 1, at)
		s.Nations = append(s.Nations, scenario.Nation{Color: standard.Color(rgb), Divisions: []scenario.Division{army}})
	}
	scene := Scene{Scenario: s, Properties: scenario.DefaultProperties(), Layers: Castles | Divisions | Names}
	for _, zoom := range []float64{MinZoom, 0.5, 3, 8, 13.9, 14, 26, 80} {
		picture := drawn(new(Renderer), scene, View{Zoom: zoom}.CenteredOn(at, image.Pt(600, 200)))
		for _, nation := range s.Nations {
			c := nation.Color.Nearest()
			if !bytes.Contains(picture.Pix, []byte{c.R, c.G, c.B, c.A}) {
				t.Errorf("zoom %v: the army in %v is hidden", zoom, c)
			}
		}
	}
}

func TestACutSheetShowsItsLinesAndWhatIsLeftOver(t *testing.T) {
	p, white := scenario.DefaultProperties(), color.RGBA{R: 255, G: 255, B: 255, A: 255}
	sheet := image.NewRGBA(image.Rect(0, 0, 100, 40))
	fill(sheet, sheet.Rect, white)
	p.Sheet = &scenario.Sheet{Picture: sheet}
	picture := CutSheet(p, image.Pt(200, 200))
	inside, line, leftOver := picture.RGBAAt(60, 60), picture.RGBAAt(79, 60), picture.RGBAAt(180, 60)
	if inside != white || line != ink || leftOver.R <= leftOver.G {
		t.Errorf("got %v in a tile, %v at its edge and %v past the last", inside, line, leftOver)
	}
}
