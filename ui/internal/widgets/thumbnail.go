package widgets

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/theme"
)

// Picture is a tile, or a square of colour with or without a sign on it. The zero Picture is none.
type Picture struct {
	Tile   image.Image
	Ground color.RGBA
	Icon   Sign
}

// Sign is an icon that can be inked to stand out on any ground. It must be comparable.
type Sign interface {
	On(ground color.Color) fyne.Resource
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
	return NewRenderer([]fyne.CanvasObject{ground, tile, sign},
		func() fyne.Size { return fyne.NewSquareSize(t.side) },
		func(size fyne.Size) {
			p := t.picture
			ground.FillColor, ground.StrokeColor, ground.StrokeWidth = p.Ground, theme.Ink.Alpha(0x30), 1
			ground.Hidden, tile.Hidden, sign.Hidden = p == Picture{}, p.Tile == nil, p.Icon == nil
			tile.Image, sign.Resource = p.Tile, nil
			if p.Icon != nil {
				sign.Resource = p.Icon.On(p.Ground)
			}
			x, y, margin := float32(int(size.Width-t.side)/2), float32(int(size.Height-t.side)/2), float32(int(t.side/6))
			Place(ground, x, y, t.side, t.side)
			Place(tile, x, y, t.side, t.side)
			Place(sign, x+margin, y+margin, t.side-2*margin, t.side-2*margin)
		}, t)
}
