package export_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"testing"

	"gridwork/ui/internal/scenario/export"
	"gridwork/ui/internal/scenario/render"
	"gridwork/ui/internal/scenario/templates"
)

func TestThePictureIsWhatTheCanvasShows(t *testing.T) {
	document := templates.Example()
	for _, tileSize := range []int{1, 7, 40} {
		files, err := export.Files(t.Context(), document, nil, "map.PNG", export.Options{TileSize: tileSize})
		if err != nil {
			t.Fatal(err)
		}
		exported, err := png.Decode(bytes.NewReader(files[0].Data))
		if err != nil {
			t.Fatal(err)
		}
		got, want := image.NewRGBA(exported.Bounds()), image.NewRGBA(image.Rect(0, 0, 28*tileSize, 18*tileSize))
		draw.Draw(got, got.Rect, exported, image.Point{}, draw.Src)
		new(render.Renderer).Draw(want, render.Scene{
			Scenario: document.Scenario, Properties: document.Properties, Layers: render.Names | render.Castles | render.Divisions,
		}, render.View{Zoom: float64(tileSize)})
		if got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("the pictures differ at a tile size of %d", tileSize)
		}
	}
}

func TestTiledGetsAPictureOfEachTerrainEvenIfTwoShareATile(t *testing.T) {
	document := templates.Blank(2, 2)
	document.Scenario.Terrains[6].Image = document.Scenario.Terrains[0].Image
	files, err := export.Files(t.Context(), document, nil, "map.tmx", export.Options{})
	if err != nil {
		t.Fatal(err)
	}
	tiles, err := png.Decode(bytes.NewReader(files[1].Data))
	if err != nil || tiles.Bounds() != image.Rect(0, 0, 7*40, 40) {
		t.Fatal(tiles.Bounds(), err)
	}
	for i, terrain := range document.Scenario.Terrains {
		if got, want := tiles.At(40*i+20, 20), render.Tile(document.Properties, int(terrain.Image), 40).At(20, 20); got != want {
			t.Errorf("%s: got %v, want %v", terrain.Name, got, want)
		}
	}
}
