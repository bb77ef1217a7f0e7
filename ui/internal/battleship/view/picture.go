package view

import (
	"image"
	"image/draw"

	"gridwork/core/battleship"
	"gridwork/ui/internal/battleship/view/paint"
)

// picture is a corner of a battle, for the home window.
func picture(width, height int) image.Image {
	const across, down = 8, 5
	pitch := max(1, min(width/across, height/down))
	columns, rows := across+2*((width-across*pitch+2*pitch-1)/(2*pitch)), down+2*((height-down*pitch+2*pitch-1)/(2*pitch))
	summary := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(summary, summary.Rect, paint.Water(columns*pitch, rows*pitch, columns, rows),
		image.Pt((columns*pitch-width)/2, (rows*pitch-height)/2), draw.Src)
	put := func(x, y int, sprite image.Image) {
		at := image.Pt((width-across*pitch)/2+x*pitch, (height-down*pitch)/2+y*pitch)
		draw.Draw(summary, sprite.Bounds().Add(at), sprite, image.Point{}, draw.Over)
	}
	hull := func(x, y int, t battleship.ShipType, setting paint.Setting) {
		put(x, y, paint.Hull(t.Width*pitch, t.Height*pitch, t, setting))
	}
	fleet := battleship.ClassicFleet()
	hull(0, 1, fleet[0], paint.Afloat)
	hull(2, 3, fleet[1], paint.Afloat)
	hull(7, 0, fleet[4].Turned(), paint.Wrecked)
	for result, cells := range map[battleship.Result][][2]int{
		battleship.Miss: {{5, 0}, {1, 3}, {6, 2}, {0, 4}, {7, 4}}, battleship.Hit: {{3, 3}}, battleship.Sunk: {{7, 0}, {7, 1}},
	} {
		for _, c := range cells {
			put(c[0], c[1], paint.Mark(pitch, result))
		}
	}
	put(4, 3, paint.Cursor(pitch))
	return summary
}
