package tracing_test

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"testing"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/ui/internal/scenario/tracing"
)

// noisy draws a map at a scale that is no whole number, with grain and with black and white specks.
func noisy(grid scenario.Grid, colors map[scenario.TerrainID]color.RGBA) image.Image {
	random, picture := rand.New(rand.NewPCG(1, 2)), image.NewRGBA(image.Rect(0, 0, grid.Width()*19/2, grid.Height()*19/2))
	grain := func(v uint8) uint8 { return uint8(max(0, min(float64(v)+18*random.NormFloat64(), 255))) }
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			c := colors[grid.At(scenario.Point{X: x * 2 / 19, Y: y * 2 / 19})]
			picture.Set(x, y, color.RGBA{R: grain(c.R), G: grain(c.G), B: grain(c.B), A: 255})
			if random.IntN(20) == 0 {
				picture.Set(x, y, color.Gray{Y: uint8(255 * random.IntN(2))})
			}
		}
	}
	return picture
}

func read(t *testing.T, picture image.Image, encode func(io.Writer, image.Image) error) tracing.Picture {
	t.Helper()
	var file bytes.Buffer
	if err := encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	p, err := tracing.Read(&file, "picture")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func patchwork(terrains ...scenario.TerrainID) scenario.Scenario {
	s, random := standard.Blank("", 24, 16), rand.New(rand.NewPCG(3, 4))
	draft := s.Map.Draft()
	for i := range 24 * 16 {
		draft.Set(scenario.Point{X: i % 24, Y: i / 24}, terrains[random.IntN(len(terrains))])
	}
	s.Map = draft.Grid()
	return s
}

func TestANoisyPictureGivesBackItsMap(t *testing.T) {
	s, colors := patchwork(1, 2, 3, 4, 5, 6, 7), map[scenario.TerrainID]color.RGBA{}
	for _, pair := range tracing.OwnColors(s.Terrains) {
		colors[pair.Terrain] = pair.Color
	}
	for format, encode := range map[string]func(io.Writer, image.Image) error{
		"PNG":          png.Encode,
		"JPEG":         func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, &jpeg.Options{Quality: 60}) },
		"dithered GIF": func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) },
	} {
		got, _ := read(t, noisy(s.Map, colors), encode).Trace(t.Context(), scenario.NewGrid(24, 16, 0), s.Map.Bounds(), tracing.OwnColors(s.Terrains))
		if !got.Equal(s.Map) {
			t.Errorf("the %s gives another map", format)
		}
	}
}

func TestAnAtlasColorsAreSuggestedTheirTerrains(t *testing.T) {
	s := patchwork(standard.Sea, standard.Grassland, standard.Mountain, standard.Desert)
	picture := read(t, noisy(s.Map, map[scenario.TerrainID]color.RGBA{
		standard.Sea: {R: 0xA9, G: 0xD3, B: 0xEA}, standard.Grassland: {R: 0x7F, G: 0xAE, B: 0x58},
		standard.Mountain: {R: 0x9A, G: 0x75, B: 0x50}, standard.Desert: {R: 0xEC, G: 0xE3, B: 0xB8},
	}), png.Encode)
	pairs := tracing.Suggest(picture.Colors(), s.Terrains)
	if got, _ := picture.Trace(t.Context(), scenario.NewGrid(24, 16, 0), s.Map.Bounds(), pairs); !got.Equal(s.Map) {
		t.Errorf("%v give another map", pairs)
	}
}

func TestWhatIsSeeThroughIsSeaAndWhatIsUncoveredStays(t *testing.T) {
	s := standard.Blank("", 6, 6)
	over := scenario.Span(scenario.Point{X: -2, Y: -2}, scenario.Point{X: 1, Y: 2})
	got, _ := read(t, image.NewNRGBA(image.Rect(0, 0, 1, 1)), png.Encode).Trace(t.Context(), s.Map, over, tracing.OwnColors(s.Terrains))
	if !got.Equal(s.Map.Fill(over, standard.Sea)) {
		t.Errorf("%d cells are sea, want the 6 in the corner", got.Count(standard.Sea))
	}
}
