package battleshipview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/model"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/tr"
)

// panel stands in for one of the seas while ships are placed, the device is handed over, or shots are reviewed.
type panel struct {
	*view
	card    *kit.Panel
	faces   map[model.BattlePhase]*fyne.Container
	extras  map[fyne.CanvasObject]float32 // what a low panel does without, and the height in lines that it needs
	rules   *kit.Paragraph
	warning *kit.Paragraph
	heading *kit.Text
	summary *kit.Paragraph
	chart   *chart
}

func newPanel(v *view) *panel {
	p := &panel{
		view: v, rules: kit.NewParagraph(""), warning: kit.NewParagraph(""), summary: kit.NewParagraph(""),
		heading: kit.NewTitle(""), chart: newChart(v.game.GoToStep),
	}
	p.heading.Shrinks, p.warning.Alignment = true, fyne.TextAlignCenter
	p.extras = make(map[fyne.CanvasObject]float32)
	extra := func(lines float32, objects ...fyne.CanvasObject) *fyne.Container {
		column := kit.Column(10, objects...)
		p.extras[column] = lines
		return column
	}
	a, button := v.actions, v.window.Actions().Button
	advice := kit.Column(10, extra(18, kit.NewTitle(tr.T("Arrange your fleet"))),
		extra(11.5, paragraph(tr.T("Drag a ship, or choose one and then a cell of open water."))))
	if !fyne.CurrentDevice().IsMobile() {
		advice.Add(extra(27, keyList(
			tr.T("Arrows"), tr.T("Move the ship"), "R", tr.T("Turn it, as the right button does"),
			tr.T("Space"), tr.T("Take the next ship"), "S", tr.T("Shuffle"), "Enter", tr.T("Ready"))))
	}
	hidden := widget.NewIcon(theme.NewDisabledResource(theme.VisibilityOffIcon()))
	p.faces = map[model.BattlePhase]*fyne.Container{
		model.FleetPlacing: container.NewBorder(advice, kit.Column(6,
			extra(18, flush(p.rules)), container.NewGridWithColumns(2, button(a.turn), button(a.shuffle)), v.buttonRow(a.ready)), nil, nil),
		model.HandingOver: kit.Column(8, layout.NewSpacer(),
			extra(18, container.NewCenter(kit.AtLeast(72, 72, hidden))), p.warning, container.NewCenter(v.buttonRow(a.takeOver)), layout.NewSpacer()),
		model.Reviewing: container.NewBorder(extra(23, p.heading, flush(p.summary), chartLegend()), kit.Column(4,
			container.NewGridWithColumns(2, button(a.previous), button(a.next)), extra(15, v.buttonRow(a.otherSide, a.endReview))),
			nil, nil, kit.Inset(0, 4, p.chart)),
	}
	p.card = kit.NewCard(kit.Inset(16, 12, container.NewStack(p.faces[model.FleetPlacing], p.faces[model.HandingOver], p.faces[model.Reviewing])))
	return p
}

// keyList lays out pairs of a key and what it does.
func keyList(pairs ...string) fyne.CanvasObject {
	list := container.New(layout.NewFormLayout())
	for i := 0; i < len(pairs); i += 2 {
		key := kit.NewCaption(pairs[i])
		key.Shade, key.Align = look.Ink, fyne.TextAlignCenter
		keycap := kit.NewPanel(look.Sunken, kit.Inset(8, 4, key))
		keycap.Radius = 5
		meaning := kit.NewText(pairs[i+1], look.Muted)
		meaning.Shrinks = true
		list.Objects = append(list.Objects, keycap, kit.Inset(6, 0, meaning))
	}
	return list
}

func (p *panel) show() {
	m, scene := p.game.Match(), p.scene()
	switch scene.Phase {
	case model.FleetPlacing:
		p.rules.SetText(rulesText(m.Game().Rules()))
	case model.HandingOver:
		name := playerName(m.Lineup, p.game.NextViewer())
		if p.gunner.touch {
			p.warning.SetText(tr.F("The fleets are hidden. Go on when only %s can see the screen.", name))
		} else {
			p.warning.SetText(tr.F("The fleets are hidden. Press Space when only %s can see the screen.", name))
		}
	case model.Reviewing:
		if isYou(m.Lineup, scene.Viewer) {
			p.heading.SetText(tr.T("Your shots"))
		} else {
			p.heading.SetText(tr.F("%s's shots", playerName(m.Lineup, scene.Viewer)))
		}
		p.summary.SetText(reviewSummary(p.game.Review()))
		p.chart.set(p.game.Review(), scene.Step)
	default:
	}
}

// fit shows the face for the phase, if it has one, with its extras if there is room.
func (p *panel) fit(area box) {
	face, changed := p.faces[p.phase()], false
	for _, other := range p.faces {
		changed = kit.SetVisible(other, other == face) || changed
	}
	for extra, lines := range p.extras {
		changed = kit.SetVisible(extra, area.height >= lines*theme.TextSize()) || changed
	}
	kit.SetVisible(p.card, face != nil)
	if area.put(p.card); changed {
		p.card.Refresh()
	}
}
