package widgets

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/theme"
)

// Picture is an image, or a square of colour with or without an icon on it. The zero Picture is none.
type Picture struct {
	Image  image.Image
	Ground color.RGBA
	Icon   InkedIcon
}

// InkedIcon is an icon that can be inked to stand out on any ground. It must be comparable.
type InkedIcon interface {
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
	ground, img, icon := &canvas.Rectangle{CornerRadius: 4}, &canvas.Image{}, &canvas.Image{}
	return NewRenderer([]fyne.CanvasObject{ground, img, icon},
		func() fyne.Size { return fyne.NewSquareSize(t.side) },
		func(size fyne.Size) {
			p := t.picture
			ground.FillColor, ground.StrokeColor, ground.StrokeWidth = p.Ground, theme.Ink.Alpha(0x30), 1
			ground.Hidden, img.Hidden, icon.Hidden = p == Picture{}, p.Image == nil, p.Icon == nil
			img.Image, icon.Resource = p.Image, nil
			if p.Icon != nil {
				icon.Resource = p.Icon.On(p.Ground)
			}
			x, y, margin := float32(int(size.Width-t.side)/2), float32(int(size.Height-t.side)/2), float32(int(t.side/6))
			Place(ground, x, y, t.side, t.side)
			Place(img, x, y, t.side, t.side)
			Place(icon, x+margin, y+margin, t.side-2*margin, t.side-2*margin)
		}, t)
}
