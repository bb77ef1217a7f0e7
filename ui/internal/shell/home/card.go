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
	leastCard     = 210
	leastLowCard  = 320
	pictureHeight = 170
	thumbWidth    = 104
	thumbHeight   = 72
	slimWidth     = 58
	slimHeight    = 40
	mostLowCards  = 3 // in one column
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

// shape is how a card is laid out.
type shape uint8

const (
	upright shape = iota // the picture is over the text
	low                  // it is small, and beside the text
	slim                 // it is smaller still and there is no blurb, so that a phone shows every card
)

func (c Card) panel(as *shape) fyne.CanvasObject {
	title, blurb := widgets.NewTitle(c.title), widgets.Inset(-theme.InnerPadding(), -5, widgets.NewParagraph(c.blurb))
	text, buttons := widgets.Column(0, title, blurb), container.NewGridWithRows(1, c.Continue, c.New, c.Open)
	return widgets.NewCard(widgets.Inset(padding, padding, widgets.Arrange(
		func() fyne.Size {
			above := float32(slimHeight)
			switch *as {
			case upright:
				above = pictureHeight + padding + text.MinSize().Height
			case low:
				above = max(thumbHeight, text.MinSize().Height)
			case slim:
			}
			return buttons.MinSize().AddWidthHeight(0, above+padding)
		},
		func(size fyne.Size) {
			blurb.Hidden = *as == slim
			height := text.MinSize().Height
			switch *as {
			case upright:
				widgets.Place(c.picture, 0, 0, size.Width, pictureHeight)
				widgets.Place(text, 0, pictureHeight+padding, size.Width, height)
			case low:
				widgets.Place(c.picture, 0, 0, thumbWidth, thumbHeight)
				widgets.Place(text, thumbWidth+padding, -2, size.Width-thumbWidth-padding, height)
			case slim:
				widgets.Place(c.picture, 0, 0, slimWidth, slimHeight)
				widgets.Place(text, slimWidth+padding, float32(int(slimHeight-height)/2), size.Width-slimWidth-padding, height)
			}
			widgets.Place(buttons, 0, size.Height-buttons.MinSize().Height, size.Width, buttons.MinSize().Height)
		}, c.picture, text, buttons)))
}

// cardGrid puts the cards side by side where there is room, and otherwise low ones in two columns or one.
func cardGrid(cards []Card) fyne.CanvasObject {
	columns, as := len(cards), upright
	var panels []fyne.CanvasObject
	for _, card := range cards {
		panels = append(panels, card.panel(&as))
	}
	largest := func() (size fyne.Size) {
		for _, panel := range panels {
			size = size.Max(panel.MinSize())
		}
		return size
	}
	return widgets.Arrange(
		func() fyne.Size {
			rows := (len(cards) + columns - 1) / columns
			return fyne.NewSize(largest().Width, float32(rows)*(largest().Height+gap)-gap)
		},
		func(size fyne.Size) {
			widthOf := func(columns int) float32 { return (size.Width+gap)/float32(columns) - gap }
			switch {
			case widthOf(len(cards)) >= max(leastCard, largest().Width):
				columns, as = len(cards), upright
			case len(cards)%2 == 0 && widthOf(2) >= max(leastLowCard, largest().Width):
				columns, as = 2, low
			case len(cards) > mostLowCards:
				columns, as = 1, slim
			default:
				columns, as = 1, low
			}
			width, height := widthOf(columns), largest().Height
			for i, panel := range panels {
				widgets.Place(panel, float32(i%columns)*(width+gap), float32(i/columns)*(height+gap), width, height)
			}
		}, panels...)
}
