package editor

import (
	"image"
	"testing"

	"gridwork/core/scenario"
	"gridwork/ui/internal/art"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/scenario/tileset"
)

func (a author) lastTerrain() scenario.Terrain {
	terrains := a.w.State().Terrains
	return terrains[len(terrains)-1]
}

func TestAStandardTerrainIsAddedOnceAndIsReadyToPaintWith(t *testing.T) {
	a := copyOf(t, "chuhan.dat").openChuHan()
	before := len(a.w.State().Terrains)
	for range 2 {
		a.run("More Terrains…")
		a.tap("Marsh")
	}
	a.drag(at(5, 5))
	expect(t, "terrains", len(a.w.State().Terrains), before+1)
	expect(t, "tile", a.lastTerrain().Image, art.TileMarsh)
	expect(t, "cell", a.w.State().Map.At(at(5, 5)), a.lastTerrain().ID)
	expect(t, "sheet", a.w.State().Properties.Sheet, nil)
}

func TestAStandardTerrainBringsItsTileToAnOwnSheet(t *testing.T) {
	a := openChuHan(t)
	a.run("More Terrains…")
	a.tap("Snow")
	expect(t, "tile", a.lastTerrain().Image, 10)
	expect(t, "tiles", a.w.State().Properties.Tiles() > 10, true)
	a.run("Undo")
	expect(t, "tiles after undo", a.w.State().Properties.Tiles(), 10)
}

func TestATerrainFromAPictureIsSavedAndStillBlends(t *testing.T) {
	f := copyOf(t, "chuhan.dat")
	a := f.openChuHan()
	a.w.PickSheet = func(picked func(*scenario.Sheet, error)) {
		picked(&scenario.Sheet{Name: "Lava.jpg", Picture: image.NewGray(image.Rect(0, 0, 90, 60))}, nil)
	}
	a.w.AddTerrainFromPicture()
	expect(t, "in hand", bind.Get(a.w.Terrain()), a.lastTerrain().ID)
	a.run("Save")

	again := f.openChuHan()
	expect(t, "name", again.lastTerrain().Name, "Lava")
	expect(t, "tile", again.lastTerrain().Image, art.Tiles)
	expect(t, "tiles", again.w.State().Properties.Tiles(), art.Tiles+1)
	expect(t, "blends", tileset.IsStandard(again.w.State().Properties), true)
}
