package render

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"gridwork/core/scenario"
	"gridwork/core/scenario/generate"
	"gridwork/ui/internal/art"
)

// viewer is a canvas that shows the middle of a map.
type viewer struct {
	Renderer
	scene Scene
	view  View
	frame int
}

func middleOf(grid scenario.Grid) scenario.Point {
	return scenario.Point{X: grid.Width() / 2, Y: grid.Height() / 2}
}

var betweenFrames = []struct {
	name   string
	change func(v *viewer)
}{
	{"pan", func(v *viewer) { v.view.X += float64(16 - v.frame/40%2*32) }},
	{"stroke", func(v *viewer) {
		grid := &v.scene.Scenario.Map
		*grid = grid.Fill(scenario.Span(middleOf(*grid), middleOf(*grid)), scenario.TerrainID(1+v.frame%7))
	}},
	{"jump", func(v *viewer) { v.keepPages(image.Rectangle{}) }},
	// Any change of zoom, however slight, places the pieces and draws the pages again.
	{"zoom", func(v *viewer) { v.view.Zoom += float64(v.frame%2*2-1) / (1 << 20) }},
}

// generatedScene is like the maps that people make.
func generatedScene(b *testing.B) Scene {
	b.Helper()
	s, err := generate.Scenario(b.Context(), generate.Options{Width: 320, Height: 192, Nations: 8, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	return Scene{Scenario: s, Properties: scenario.DefaultProperties(), Layers: Grid | Names | Castles | Divisions}
}

// BenchmarkFrame draws 1920 × 1080 pixels of a large map, and copies as many, by turns.
// It reports the median frame, and its ratio to the median copy.
func BenchmarkFrame(b *testing.B) {
	screen := image.NewRGBA(image.Rect(0, 0, 1920, 1080))
	picture, scene := bytes.Repeat([]byte{1}, len(screen.Pix)), busyScene(2048)
	plain, world := scene, generatedScene(b)
	plain.Layers |= Plain
	for _, look := range []struct {
		name  string
		scene Scene
		zooms []float64
	}{
		{"plain", plain, []float64{0.25, 0.6, 0.94, 1.3, 2.5, 6, 9, 16, 24, 30, 40, 512}},
		{"blended", world, []float64{6, 9, 12, 16, 24, 30, 40, 80, 512}},
		{"jumbled", scene, []float64{6, 9, 12, 16, 24, 30, 40, 80, 512}}, // further out, it is the same as plain
	} {
		for _, between := range betweenFrames {
			for _, zoom := range look.zooms {
				b.Run(fmt.Sprintf("%s/%s/zoom=%v", look.name, between.name, zoom), func(b *testing.B) {
					v := &viewer{scene: look.scene, view: View{Zoom: zoom}.CenteredOn(middleOf(look.scene.Scenario.Map), screen.Rect.Size())}
					var frames, copies []time.Duration
					for b.Loop() {
						frames = timeBurst(frames, func() {
							v.frame++
							between.change(v)
							v.Draw(screen, v.scene, v.view)
						})
						copies = timeBurst(copies, func() { copy(screen.Pix, picture) })
					}
					b.ReportMetric(median(frames), "ns/op")
					b.ReportMetric(median(frames)/median(copies), "x-copy")
				})
			}
		}
	}
}

// BenchmarkFromNothing times the work that a Renderer does once and keeps: drawing the standard tiles
// at a new size, and a whole frame with no tiles, labels or anything else to start from.
func BenchmarkFromNothing(b *testing.B) {
	screen, scene := image.NewRGBA(image.Rect(0, 0, 1920, 1080)), generatedScene(b)
	for _, zoom := range []float64{1, 6, 16, 40, 512} {
		if zoom >= leastTileZoom {
			b.Run(fmt.Sprintf("tiles/zoom=%v", zoom), func(b *testing.B) {
				for b.Loop() {
					art.Sheet(art.Tiles, tileSide(zoom))
				}
			})
		}
		b.Run(fmt.Sprintf("frame/zoom=%v", zoom), func(b *testing.B) {
			for b.Loop() {
				standardTiles.pictures = nil
				new(Renderer).Draw(screen, scene, View{Zoom: zoom}.CenteredOn(middleOf(scene.Scenario.Map), screen.Rect.Size()))
			}
		})
	}
}

// timeBurst times work several times in a row, so that it finds the caches as it left them.
func timeBurst(times []time.Duration, work func()) []time.Duration {
	for range 12 {
		start := time.Now()
		work()
		times = append(times, time.Since(start))
	}
	return times
}

func median(times []time.Duration) float64 {
	return float64(slices.Sorted(slices.Values(times))[len(times)/2])
}
