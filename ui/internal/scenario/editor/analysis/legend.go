package analysis

import (
	"fmt"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"

	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/render"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// swatchGround stands for the terrain under a shade.
var swatchGround = color.RGBA{R: 0x94, G: 0xbf, B: 0x6a, A: 0xff}

// legend explains the overlay, in a low card along the foot of the map. It is hidden when there is none.
type legend struct {
	content    *fyne.Container
	card       *widgets.Panel
	title      *widgets.Text
	remark     *widgets.Text // about the cell under the pointer
	keep       *widgets.Check
	dismiss    *widgets.FlatButton
	swatches   *fyne.Container
	entries    []legendEntry
	properties scenario.Properties
}

const keyGap = 12

func newLegend(dismiss, keep func()) *legend {
	l := &legend{
		card: widgets.NewCard(container.NewStack()), title: widgets.NewHeading(""), remark: widgets.NewCaption(""),
		keep:     widgets.NewCheck(tr.T("Keep showing"), false, func(bool) { keep() }),
		dismiss:  widgets.NewFlatButton(fynetheme.CancelIcon(), func(bool) {}, dismiss),
		swatches: container.New(layout.NewRowWrapLayoutWithCustomPadding(keyGap, 3)),
	}
	l.card.Radius, l.title.Shrinks, l.remark.Shrinks, l.remark.Shade = 8, true, true, theme.Accent
	l.content = widgets.Arrange(func() fyne.Size { return fyne.Size{} }, l.place, l.card, l.title, l.remark, l.swatches, l.keep, l.dismiss)
	l.content.Hide()
	return l
}

func (l *legend) place(scene fyne.Size) {
	const margin, padding = 6, 9
	var oneRow float32
	for _, swatch := range l.swatches.Objects {
		oneRow += swatch.MinSize().Width + keyGap
	}
	width := min(max(oneRow+1, 25*fynetheme.TextSize()), scene.Width-2*(margin+padding))
	l.swatches.Resize(fyne.NewSize(width+keyGap, l.swatches.Size().Height)) // it knows its height only at a width
	head, body := 2*fynetheme.TextSize(), l.swatches.MinSize().Height+padding
	left, top := float32(margin+padding), float32(int(scene.Height-margin-head-body))
	widgets.Place(l.card, margin, top, width+2*padding, head+body)
	widgets.Place(l.swatches, left, top+head, width+keyGap, body-padding)

	right := left + width + padding
	for _, control := range []fyne.CanvasObject{l.dismiss, l.keep} {
		if size := control.MinSize(); control.Visible() {
			right -= size.Width
			widgets.Place(control, right, top+(head-size.Height)/2+1, size.Width, size.Height)
		}
	}
	room := right - left
	title := min(widgets.TextWidth(l.title), max(room-widgets.TextWidth(l.remark)-padding, room/4))
	widgets.Place(l.title, left, top, title, head)
	widgets.Place(l.remark, left+title+padding, top, room-title-padding, head)
}

func (l *legend) show(p shading, properties scenario.Properties, dismissible bool) {
	const side, sharpness, longestText = 16, 3, 40
	short := func(text string) string { return fmt.Sprintf("%.*s", longestText, text) }
	if short(p.title) == l.title.Text && slices.Equal(p.entries, l.entries) && properties == l.properties {
		return
	}
	l.title.Text, l.entries, l.properties, l.swatches.Objects = short(p.title), p.entries, properties, nil
	for _, k := range p.entries {
		swatch, text := widgets.NewThumbnail(side), widgets.NewText(short(k.text), theme.Ink)
		swatch.Set(widgets.Picture{Image: render.Swatch(properties, swatchGround, k.shade, side*sharpness)})
		text.SizeName = fynetheme.SizeNameCaptionText
		l.swatches.Objects = append(l.swatches.Objects, widgets.Row(5, swatch, text))
	}
	l.swatches.Refresh()
	widgets.SetVisible(l.dismiss, dismissible)
	widgets.SetVisible(l.content, len(p.entries) > 0)
	l.content.Refresh()
}

func (l *legend) showKeep(offered, kept bool) {
	if l.keep.Checked != kept {
		l.keep.Checked = kept // SetChecked would call back
		l.keep.Refresh()
	}
	changed := widgets.SetVisible(l.keep, offered)
	if changed {
		l.content.Refresh()
	}
}

func (l *legend) say(remark string) {
	if remark != l.remark.Text {
		l.remark.SetText(remark)
		l.place(l.content.Size())
	}
}
