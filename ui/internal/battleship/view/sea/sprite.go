package sea

import (
	"image"

	"fyne.io/fyne/v2/canvas"

	"gridwork/core/battleship"
	"gridwork/ui/internal/battleship/view/paint"
)

// Sprite is a picture that is drawn at the screen's own pixels, and again only when what it shows has changed.
type Sprite[T comparable] struct {
	*canvas.Raster
	subject T
}

// newSprite returns a sprite that shows the zero subject.
func newSprite[T comparable](draw func(width, height int, subject T) image.Image) *Sprite[T] {
	s := &Sprite[T]{}
	var drawn image.Image
	var drawnSize image.Point
	var drawnSubject T
	s.Raster = canvas.NewRaster(func(width, height int) image.Image {
		if size := image.Pt(width, height); drawn == nil || size != drawnSize || s.subject != drawnSubject {
			drawn, drawnSize, drawnSubject = draw(width, height, s.subject), size, s.subject
		}
		return drawn
	})
	return s
}

// Set changes what the sprite shows.
func (s *Sprite[T]) Set(subject T) {
	if subject != s.subject {
		s.subject = subject
		s.Refresh()
	}
}

// NewBadge returns a square picture that never changes.
func NewBadge(draw func(side int) image.Image) *canvas.Raster {
	return newSprite(func(width, _ int, _ struct{}) image.Image { return draw(width) }).Raster
}

// NewMark returns the picture of a shot's result.
func NewMark() *Sprite[battleship.Result] {
	return newSprite(func(width, _ int, result battleship.Result) image.Image { return paint.Mark(width, result) })
}

type hullLook struct {
	battleship.ShipType
	setting paint.Setting
}

func newHull() *Sprite[hullLook] {
	return newSprite(func(width, height int, h hullLook) image.Image {
		return paint.Hull(width, height, h.ShipType, h.setting)
	})
}
