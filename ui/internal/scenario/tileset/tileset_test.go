package tileset_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/fileio"
	"gridwork/ui/internal/art"
	"gridwork/ui/internal/scenario/tileset"
)

var red, blue = color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}

func filled(width, height int, c color.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return picture
}

// added adds a red tile, and reads the sheet back from its file.
func added(t *testing.T, p scenario.Properties) (scenario.Properties, int32) {
	t.Helper()
	sheet, n, err := tileset.Add(scenario.Scenario{}, p, filled(300, 170, red))
	if err != nil {
		t.Fatal(err)
	}
	p.Sheet, err = fileio.ReadSheet(bytes.NewReader(sheet.Data), sheet.Name)
	if err != nil {
		t.Fatal(err)
	}
	if got := tileset.MeanColor(p.Sheet, n, p.TileSize).Nearest(); got != red {
		t.Errorf("tile %d is %v", n, got)
	}
	return p, n
}

func TestTheStandardSheetGoesAsFarAsItsTilesAreUsed(t *testing.T) {
	for tile, want := range map[int32]int{-1: 10, 9: 10, art.TileRoad: 11, art.TileTown: 16, art.Tiles: 10} {
		s := standard.Blank("", 1, 1)
		s.Terrains[0].Image = tile
		if got := tileset.Standard(s)(8).Rect.Dx() / 8; got != want {
			t.Errorf("with tile %d: got %d tiles, want %d", tile, got, want)
		}
	}
}

func TestTheStandardSheetStaysStandardWithTilesAdded(t *testing.T) {
	p := scenario.DefaultProperties()
	for want := int32(art.Tiles); want < art.Tiles+2; want++ {
		var n int32
		p, n = added(t, p)
		if n != want || !tileset.IsStandard(p) {
			t.Errorf("got tile %d, want %d; standard is %v", n, want, tileset.IsStandard(p))
		}
	}
	paintedOn := art.Sheet(art.Tiles, p.TileSize)
	paintedOn.SetRGBA(100, 20, red)
	p.Sheet = &scenario.Sheet{Picture: paintedOn}
	p, _ = added(t, p)
	if tileset.IsStandard(p) {
		t.Error("a sheet that was painted on counts as standard")
	}
}

func TestAnAddedTileLeavesTheOthersTheirNumbers(t *testing.T) {
	p := scenario.DefaultProperties()
	p.Sheet = &scenario.Sheet{Name: "own.gif", Picture: filled(3*40+7, 2*40+7, blue)}
	for i, wantTiles := range []int{9, 9, 9, 12} {
		var n int32
		p, n = added(t, p)
		if int(n) != 6+i || p.Tiles() != wantTiles || p.Sheet.Name != "own.png" {
			t.Errorf("got tile %d of %d in %s, want %d of %d", n, p.Tiles(), p.Sheet.Name, 6+i, wantTiles)
		}
	}
	if got := tileset.MeanColor(p.Sheet, 5, p.TileSize).Nearest(); got != blue {
		t.Errorf("tile 5 has become %v", got)
	}
}

func TestASheetCannotGrowPastItsLimit(t *testing.T) {
	p := scenario.DefaultProperties()
	p.TileSize = scenario.MaxTileSize
	if _, _, err := tileset.Add(scenario.Scenario{}, p, filled(1, 1, red)); err == nil {
		t.Error("it did")
	}
}
