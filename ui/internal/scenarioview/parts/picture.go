// Package parts holds the small widgets that the editor's panels show records with.
package parts

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/scenarioview/icons"
)

// Picture is a tile, or a square of colour with or without a sign on it. The zero Picture is none.
type Picture struct {
	Tile   image.Image
	Ground color.RGBA
	Icon   icons.Icon
}

// Thumbnail shows a picture.
type Thumbnail struct {
	widget.BaseWidget
	picture Picture
	side    float32
}

// NewThumbnail returns a square of a side, with no picture yet.
func NewThumbnail(side float32) *Thumbnail {
	t := &Thumbnail{side: side}
	t.ExtendBaseWidget(t)
	return t
}

// Set changes the picture.
func (t *Thumbnail) Set(p Picture) {
	if t.picture != p {
		t.picture = p
		t.Refresh()
	}
}

// CreateRenderer implements [fyne.Widget].
func (t *Thumbnail) CreateRenderer() fyne.WidgetRenderer {
	ground, tile, sign := &canvas.Rectangle{CornerRadius: 4}, &canvas.Image{}, &canvas.Image{}
	return kit.NewRenderer([]fyne.CanvasObject{ground, tile, sign},
		func() fyne.Size { return fyne.NewSquareSize(t.side) },
		func(size fyne.Size) {
			p := t.picture
			ground.FillColor, ground.StrokeColor, ground.StrokeWidth = p.Ground, look.Ink.Alpha(0x30), 1
			ground.Hidden, tile.Hidden, sign.Hidden = p == Picture{}, p.Tile == nil, p.Icon == ""
			tile.Image, sign.Resource = p.Tile, nil
			if p.Icon != "" {
				sign.Resource = p.Icon.On(p.Ground)
			}
			x, y, margin := float32(int(size.Width-t.side)/2), float32(int(size.Height-t.side)/2), float32(int(t.side/6))
			kit.Place(ground, x, y, t.side, t.side)
			kit.Place(tile, x, y, t.side, t.side)
			kit.Place(sign, x+margin, y+margin, t.side-2*margin, t.side-2*margin)
		}, t)
}
