package insight

import (
	"fmt"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridwork/core/scenario"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/maprender"
	"gridwork/ui/internal/scenarioview/parts"
	"gridwork/ui/internal/tr"
)

// swatchGround stands for the terrain under a shade.
var swatchGround = color.RGBA{R: 0x94, G: 0xbf, B: 0x6a, A: 0xff}

// legend explains the overlay. It is hidden when there is none.
type legend struct {
	content    *fyne.Container
	title      *kit.Text
	dismiss    *parts.IconButton
	keep       *kit.Check
	keepRow    fyne.CanvasObject
	lines      *fyne.Container
	pointed    *kit.Text // about the cell under the pointer
	keys       []key
	properties scenario.Properties
}

func newLegend(dismiss, keep func()) *legend {
	l := &legend{title: parts.NewHeading(""), lines: kit.Column(3), pointed: kit.NewText("", look.Accent)}
	l.pointed.SizeName, l.pointed.Shrinks = theme.SizeNameCaptionText, true
	l.dismiss = parts.NewIconButton(theme.CancelIcon(), func(bool) {}, dismiss)
	l.keep = kit.NewCheck(tr.T("Keep showing"), false, func(bool) { keep() })
	l.keepRow = kit.Inset(-6, -6, l.keep)
	top := parts.Edges{Right: kit.Inset(-6, -6, l.dismiss)}.Around(l.title)
	l.content = kit.AtLeast(170, 0, kit.NewCard(kit.Inset(10, 8, kit.Column(5, top, l.lines, l.pointed, l.keepRow))))
	l.content.Hide()
	return l
}

func (l *legend) show(p picture, properties scenario.Properties, dismissible bool) {
	const side, sharpness, longestText = 16, 3, 32
	short := func(text string) string { return fmt.Sprintf("%.*s", longestText, text) }
	if short(p.title) == l.title.Text && slices.Equal(p.keys, l.keys) && properties == l.properties {
		return
	}
	l.title.Text, l.keys, l.properties, l.lines.Objects = short(p.title), p.keys, properties, nil
	for _, k := range p.keys {
		swatch, text := parts.NewThumbnail(side), kit.NewText(short(k.text), look.Ink)
		swatch.Set(parts.Picture{Tile: maprender.Swatch(properties, swatchGround, k.shade, side*sharpness)})
		text.SizeName = theme.SizeNameCaptionText
		l.lines.Objects = append(l.lines.Objects, kit.Row(7, swatch, text))
	}
	kit.SetVisible(l.dismiss, dismissible)
	kit.SetVisible(l.content, len(p.keys) > 0)
	l.content.Refresh()
}

func (l *legend) showKeep(offered, kept bool) {
	if l.keep.Checked != kept {
		l.keep.Checked = kept // SetChecked would call back
		l.keep.Refresh()
	}
	if kit.SetVisible(l.keepRow, offered) {
		l.content.Refresh()
	}
}

func (l *legend) remark(text string) {
	if text != l.pointed.Text {
		l.pointed.SetText(text)
	}
}
