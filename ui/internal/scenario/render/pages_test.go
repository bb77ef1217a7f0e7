package render

import (
	"bytes"
	"image"
	"image/color"
	"runtime"
	"testing"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
)

func TestALargeViewIsTheSameInEveryFrameAndOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	scene, bounds := busyScene(1300), image.Rect(0, 0, 1500, 900)
	for _, zoom := range []float64{0.9, 2.5, 7.3, 27.5, 40} {
		view := View{Zoom: zoom}.CenteredOn(middleOf(scene.Scenario.Map), bounds.Size())
		want, shared := image.NewRGBA(bounds), new(Renderer)
		runtime.GOMAXPROCS(1)
		new(Renderer).Draw(want, scene, view)
		runtime.GOMAXPROCS(3)
		for frame := range 14 { // until every page is kept
			got := image.NewRGBA(bounds)
			shared.Draw(got, scene, view)
			if !bytes.Equal(got.Pix, want.Pix) {
				t.Fatalf("zoom %v: frame %d differs", zoom, frame)
			}
		}
	}
}

func TestSmallTilesAreWholeAcrossPages(t *testing.T) {
	scene := busyScene(256)
	scene.Layers = Plain
	for _, zoom := range []float64{6, 7.3, 8, 9, 16.5, 31.9} {
		view := View{Zoom: zoom, X: pageWidth - 301, Y: 5}
		picture, tiles := drawn(new(Renderer), scene, view), map[scenario.TerrainID]*image.RGBA{}
		for _, terrain := range scene.Scenario.Terrains {
			tiles[terrain.ID] = Tile(scene.Properties, int(terrain.Image), tileSide(zoom))
		}
		for pixel := range pointsIn(picture.Rect) {
			cell := view.CellAt(pixel)
			inTile := pixel.Sub(view.Bounds(cell).Min)
			if got, want := picture.RGBAAt(pixel.X, pixel.Y), tiles[scene.Scenario.Map.At(cell)].RGBAAt(inTile.X, inTile.Y); got != want {
				t.Fatalf("zoom %v, pixel %v: got %v, want %v", zoom, pixel, got, want)
			}
		}
	}
}

func TestAnyNumberOfTerrainsKeepTheirColoursFromFar(t *testing.T) {
	scene, kept := busyScene(40), new(Renderer)
	s := &scene.Scenario
	scene.Layers, s.Terrains = Colors, nil
	for i := range 300 {
		// Ids that share their low byte, and negative ones, are the hardest to tell apart.
		s.Terrains = append(s.Terrains, scenario.Terrain{ID: scenario.TerrainID(128*i - 1024), Color: standard.Color(int32(i) * 0x010305)})
	}
	for _, count := range []int{3, 256, 257, 300, 2} {
		draft, want := s.Map.Draft(), map[image.Point]color.RGBA{}
		for cell := range pointsIn(image.Rect(0, 0, 40, 40)) {
			terrain := s.Terrains[len(want)%count]
			draft.Set(scenario.Point(cell), terrain.ID)
			want[cell] = terrain.Color.Nearest()
		}
		s.Map = draft.Grid()
		picture := drawn(kept, scene, View{Zoom: 1})
		for cell, c := range want {
			if got := picture.RGBAAt(cell.X, cell.Y); got != c {
				t.Fatalf("%d terrains, cell %v: got %v, want %v", count, cell, got, c)
			}
		}
	}
}
