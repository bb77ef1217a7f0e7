package editor

import (
	"image"

	"gridwork/core/scenario"
	"gridwork/ui/internal/scenario/render"
	"gridwork/ui/internal/scenario/templates"
)

// cardPicture fills the home window's card with a varied part of a map. It has no labels, so that
// the home window need not wait for the system's fonts.
func cardPicture(width, height int) image.Image {
	const cellsAcross = 11
	example, picture := templates.Example(), image.NewRGBA(image.Rect(0, 0, width, height))
	cells := example.Scenario.Map.Bounds().Size()
	view := render.View{Zoom: float64(max(width/cellsAcross, height/(cells.Y-1)) + 1)}
	scene := render.Scene{Scenario: example.Scenario, Properties: example.Properties, Layers: render.Castles | render.Divisions}
	scene.Scale = min(view.Zoom/20, 1) // so that even a thumbnail has pictures of them, and not markers
	new(render.Renderer).Draw(picture, scene, view.CenteredOn(scenario.Point{X: 8, Y: 5}, picture.Rect.Size()))
	return picture
}
