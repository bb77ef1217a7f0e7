package home

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/widgets"
)

const (
	padding       = 13
	leastCard     = 230
	pictureHeight = 170
	thumbWidth    = 104
	thumbHeight   = 72
)

// Card presents a part.
type Card struct {
	title, blurb        string
	picture             *canvas.Raster
	Continue, New, Open *widgets.Button
}

// NewCard returns a card whose buttons do nothing yet.
func NewCard(title, blurb string, paint func(width, height int) image.Image) Card {
	button := func(label string) *widgets.Button { return widgets.NewButton(label, nil, nil) }
	return Card{title, blurb, canvas.NewRaster(paint), button(tr.T("Continue")), button(tr.T("New")), button(tr.T("Open…"))}
}

// panel has its picture over the text while *upright, and small beside it otherwise.
func (c Card) panel(upright *bool) fyne.CanvasObject {
	text := widgets.Column(0, widgets.NewTitle(c.title), widgets.Inset(-theme.InnerPadding(), -5, widgets.NewParagraph(c.blurb)))
	buttons := container.NewGridWithRows(1, c.Continue, c.New, c.Open)
	return widgets.NewCard(widgets.Inset(padding, padding, widgets.Arrange(
		func() fyne.Size {
			above := max(thumbHeight, text.MinSize().Height)
			if *upright {
				above = pictureHeight + padding + text.MinSize().Height
			}
			return buttons.MinSize().AddWidthHeight(0, above+padding)
		},
		func(size fyne.Size) {
			if *upright {
				widgets.Place(c.picture, 0, 0, size.Width, pictureHeight)
				widgets.Place(text, 0, pictureHeight+padding, size.Width, text.MinSize().Height)
			} else {
				widgets.Place(c.picture, 0, 0, thumbWidth, thumbHeight)
				widgets.Place(text, thumbWidth+padding, -2, size.Width-thumbWidth-padding, text.MinSize().Height)
			}
			widgets.Place(buttons, 0, size.Height-buttons.MinSize().Height, size.Width, buttons.MinSize().Height)
		}, c.picture, text, buttons)))
}

// cardGrid puts the cards side by side where there is room, and above each other where there isn't.
func cardGrid(cards []Card) fyne.CanvasObject {
	count, sideBySide := float32(len(cards)), true
	var panels []fyne.CanvasObject
	for _, card := range cards {
		panels = append(panels, card.panel(&sideBySide))
	}
	largest := func() (size fyne.Size) {
		for _, panel := range panels {
			size = size.Max(panel.MinSize())
		}
		return size
	}
	return widgets.Arrange(
		func() fyne.Size {
			if sideBySide {
				return largest()
			}
			return fyne.NewSize(largest().Width, count*(largest().Height+gap)-gap)
		},
		func(size fyne.Size) {
			width := (size.Width+gap)/count - gap
			sideBySide = width >= max(leastCard, largest().Width)
			height := largest().Height
			for i, panel := range panels {
				if sideBySide {
					widgets.Place(panel, float32(i)*(width+gap), 0, width, height)
				} else {
					widgets.Place(panel, 0, float32(i)*(height+gap), size.Width, height)
				}
			}
		}, panels...)
}
