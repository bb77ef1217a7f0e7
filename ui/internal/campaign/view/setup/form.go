package setup

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gridwork/core/campaign"
	"gridwork/fileio"
	"gridwork/ui/internal/campaign/text"
	"gridwork/ui/internal/campaign/view/paint"
	"gridwork/ui/internal/campaign/view/panel"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/render"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// form is a scenario's map, and a choice of player for each of its nations.
type form struct {
	content  *fyne.Container
	document fileio.Campaign
	preview  *canvas.Raster
	nations  *fyne.Container
}

func newForm(c fyne.Canvas) *form {
	f := &form{nations: widgets.Column(6)}
	f.preview = canvas.NewRaster(f.drawMap)
	// The list is in a scroller only where it has a fixed height, so that the dialog keeps its size from scenario to scenario.
	if c.Size().Width < 600 || widgets.IsLow(c) {
		f.preview.SetMinSize(fyne.NewSize(0, 130))
		f.content = widgets.Column(8, f.preview, f.nations)
		return f
	}
	f.preview.SetMinSize(fyne.NewSize(0, 320))
	f.content = widgets.Edges{Right: widgets.AtLeast(330, 0, container.NewVScroll(widgets.Inset(12, 0, f.nations)))}.Around(f.preview)
	return f
}

func (f *form) drawMap(width, height int) image.Image {
	game, size := f.document.Game, image.Pt(max(width, 1), max(height, 1))
	scale := float64(size.Y) / float64(max(f.preview.Size().Height, 1))
	marks := paint.Still(game, f.document.Properties, render.Castles, size, render.Fit(game.Scenario().Map, size), scale*0.8)
	for d := range game.Divisions() {
		marks.Piece(paint.PieceOf(game, d, paint.NoBadge), d.At, false)
	}
	return marks.Image
}

// show takes up a campaign. If it has no players yet, the first nation is a person's, and the rest are rivals of one level.
func (f *form) show(document fileio.Campaign, rivals campaign.Player) {
	game := document.Game
	document.Players = slices.Clone(document.Players)
	if document.Players == nil {
		document.Players = slices.Repeat([]campaign.Player{rivals}, len(game.Scenario().Nations))
		document.Players[game.Active()] = campaign.Person
	}
	f.document, f.nations.Objects = document, nil
	for i, standing := range game.Standings() {
		if nation := campaign.NationID(i); !game.Fallen(nation) {
			f.nations.Add(f.row(nation, standing))
		}
	}
	f.content.Refresh()
}

func (f *form) row(nation campaign.NationID, standing campaign.Standing) fyne.CanvasObject {
	var names []string
	for player := range campaign.Strategist + 1 {
		names = append(names, text.Player(player))
	}
	game, choice := f.document.Game, widgets.NewSelect(names, names[f.document.Players[nation]])
	choice.PlaceHolder = slices.MaxFunc(names, func(a, b string) int { return len(a) - len(b) }) // which gives its width
	choice.OnChanged = func(string) { f.document.Players[nation] = campaign.Player(choice.SelectedIndex()) }
	name := widgets.NewText(text.Nation(game, nation), theme.Ink)
	strength := widgets.NewCaption(tr.N(standing.Castles, "%d castle, %s soldiers", "%d castles, %s soldiers", text.Number(standing.Soldiers)))
	name.Shrinks, strength.Shrinks = true, true
	return widgets.Edges{Left: panel.Icon(paint.Banner(game.Scenario(), nation), 24), Right: choice}.Around(widgets.Inset(6, 0, widgets.Column(0, name, strength)))
}
