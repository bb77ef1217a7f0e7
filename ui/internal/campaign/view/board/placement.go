package board

import (
	"cmp"
	"image"
	"slices"
)

// placeCard returns a place in the room for a card beside a fight. As far as it can, it is clear of the target,
// then of the rest of the fight, and then of the other pieces.
func placeCard(size image.Point, target, fight, room image.Rectangle, pieces []image.Rectangle) image.Rectangle {
	const gap = 10
	middle := fight.Min.Add(fight.Size().Sub(size).Div(2))
	var places []image.Rectangle
	for _, corner := range []image.Point{
		{middle.X, fight.Min.Y - gap - size.Y}, {middle.X, fight.Max.Y + gap},
		{fight.Max.X + gap, middle.Y}, {fight.Min.X - gap - size.X, middle.Y},
	} {
		corner.X = max(min(corner.X, room.Max.X-size.X), room.Min.X)
		corner.Y = max(min(corner.Y, room.Max.Y-size.Y), room.Min.Y)
		places = append(places, image.Rectangle{Min: corner, Max: corner.Add(size)})
	}
	return slices.MinFunc(places, func(a, b image.Rectangle) int {
		return cmp.Or(hidden(a, target)-hidden(b, target), hidden(a, fight)-hidden(b, fight), hidden(a, pieces...)-hidden(b, pieces...))
	})
}

func hidden(card image.Rectangle, things ...image.Rectangle) (area int) {
	for _, thing := range things {
		under := card.Intersect(thing)
		area += under.Dx() * under.Dy()
	}
	return area
}
