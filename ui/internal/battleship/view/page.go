package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/battleship/model"
	"gridwork/ui/internal/battleship/view/sea"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell/action"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// page is the window's content. Which of its parts show, and where, follows the phase and the size.
type page struct {
	*view
	content *fyne.Container
	shown   model.Phase

	title      *widgets.Text
	detail     *widgets.Text
	buttons    map[model.Phase]*fyne.Container
	own, enemy *seaColumn
	panel      *panel
	log        *shotLog
	logCard    fyne.CanvasObject
}

// seaColumn is a sea under its title and over its fleet.
type seaColumn struct {
	*sea.Sea
	title, status *widgets.Text
	fleet         *sea.Fleet
	box           *fyne.Container
}

func newSeaColumn(m *model.Sea, animated func() bool) *seaColumn {
	c := &seaColumn{Sea: sea.New(m, animated), title: widgets.NewText("", theme.Ink), status: widgets.NewCaption(""), fleet: sea.NewFleet()}
	c.title.Style.Bold, c.title.Shrinks = true, true
	c.box = container.NewWithoutLayout(c.title, c.status, c.Sea, c.fleet)
	bind.Watch(m.Fleet(), c.showFleet)
	return c
}

func newPage(v *view) *page {
	p := &page{
		view: v, title: widgets.NewTitle(""), detail: widgets.NewText("", theme.Muted), log: newShotLog(func() { v.page.focusMainSea() }),
		own: newSeaColumn(v.game.Own, v.animated), enemy: newSeaColumn(v.game.Enemy, v.animated),
	}
	p.title.Shrinks, p.detail.Shrinks = true, true
	heading := widgets.NewText(tr.T("Shots"), theme.Ink)
	heading.Style.Bold = true
	p.logCard = widgets.NewCard(widgets.Inset(6, 8, container.NewBorder(widgets.Inset(4, 2, heading), nil, nil, nil, p.log.content)))
	p.panel = newPanel(v)
	a := v.actions
	p.buttons = map[model.Phase]*fyne.Container{
		model.NoBattle:      v.buttonRow(a.create),
		model.PositionReady: v.buttonRow(a.play, a.savePosition),
		model.BattleOver:    v.buttonRow(a.review, a.rematch),
		model.Aiming:        v.buttonRow(a.fire),
	}
	p.content = widgets.Arrange(func() fyne.Size { return fyne.NewSize(320, 240) }, p.arrange,
		p.title, p.detail, p.own.box, p.enemy.box, p.panel.card, p.logCard)
	for _, phase := range []model.Phase{model.NoBattle, model.PositionReady, model.BattleOver, model.Aiming} {
		p.buttons[phase].Hidden = true
		p.content.Objects = append(p.content.Objects, p.buttons[phase])
	}
	bind.Watch(v.headline(), p.showHeadline)
	bind.Watch(v.game.Summary(), p.showSummary)
	bind.Watch(bind.DeriveFunc(v.logEntries, slices.Equal, v.game.Summary()), p.log.set)
	return p
}

// buttonRow stresses its last button.
func (v *view) buttonRow(actions ...*action.Action) *fyne.Container {
	row := container.NewGridWithColumns(len(actions))
	for i, a := range actions {
		button := v.window.Actions().Button(a)
		if i == len(actions)-1 {
			button.Importance = widget.HighImportance
		}
		row.Add(button)
	}
	return row
}

// mainSea is the one that the player is working on.
func (p *page) mainSea() *seaColumn {
	if p.phase() == model.FleetPlacing {
		return p.own
	}
	return p.enemy
}

func (p *page) focusMainSea() {
	if c := p.window.Canvas(); c.Overlays().Top() == nil {
		p.mainSea().box.Hidden = false // Fyne gives no focus to what is hidden, and the page's listener may not have run yet
		widgets.Focus(c, p.mainSea().Sea)
	}
}

func (p *page) showHeadline(h headline) {
	p.detail.Shade = theme.Muted
	if h.refusal {
		p.detail.Shade = theme.Danger
	}
	p.title.SetText(h.title)
	p.detail.SetText(h.detail)
	p.arrange(p.content.Size()) // a long detail is set smaller
}

func (p *page) showSummary(summary model.Summary) {
	if lineup := p.game.Match().Lineup; summary.Phase != model.NoBattle {
		p.own.title.SetText(fleetTitle(lineup, summary.Viewer))
		p.enemy.title.SetText(fleetTitle(lineup, summary.Viewer.Other()))
	}
	p.arrange(p.content.Size())
	// The computer's turn is over at once, and must not take the focus from where the player put it.
	if phase := summary.Phase; phase != p.shown && phase != model.AwaitingComputer {
		p.shown = phase
		p.focusMainSea()
	}
}

func (c *seaColumn) showFleet(ships []model.FleetShip) {
	c.fleet.Set(ships)
	afloat := 0
	for _, ship := range ships {
		if !ship.Sunk {
			afloat++
		}
	}
	if len(ships) > 0 {
		c.status.SetText(tr.F("%d of %d afloat", afloat, len(ships)))
	}
}
