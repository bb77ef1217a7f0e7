package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridwork/ui/internal/battleship/model"
	"gridwork/ui/internal/battleship/view/sea"
	"gridwork/ui/internal/widgets"
)

// arrange has two seas of one size where there is room, and otherwise the main one large.
func (p *page) arrange(size fyne.Size) {
	const desktopWidth, desktopHeight = 700, 440
	phase := p.phase()
	widgets.SetVisible(p.own.box, phase != model.HandingOver && phase != model.Reviewing)
	widgets.SetVisible(p.enemy.box, phase != model.FleetPlacing)
	for of, row := range p.buttons {
		widgets.SetVisible(row, row == p.buttonsNow() && (of != model.Aiming || p.shots.touch))
	}
	p.own.box.Resize(size)
	p.enemy.box.Resize(size)
	all := widgets.AreaOf(size)
	switch {
	case size.Width >= desktopWidth && size.Height >= desktopHeight && size.Width > size.Height:
		p.arrangeWide(all.Inset(16, 12))
	case size.Width > size.Height:
		p.arrangeLandscape(all.Inset(8, 6))
	default:
		p.arrangePortrait(all.Inset(8, 6))
	}
}

func (p *page) buttonsNow() *fyne.Container {
	if p.phase() == model.AwaitingComputer {
		return p.buttons[model.Aiming]
	}
	return p.buttons[p.phase()]
}

func (p *page) arrangeWide(area widgets.Area) {
	const gap, leastWithLog = 18, 900
	logWidth, fleetHeight := float32(0), 4.2*theme.TextSize()
	if area.Width >= leastWithLog && p.phase() != model.FleetPlacing {
		logWidth = max(11.5*theme.TextSize(), area.Width/7) + gap
	}
	banner, heading := p.bannerHeight(theme.SizeNameHeadingText), p.own.title.MinSize().Height+4
	side := p.enemy.Fit(min((area.Width-logWidth-gap)/2, area.Height-banner-gap-heading-fleetHeight))
	area = area.Centred(2*side+gap+logWidth, banner+gap+heading+side+fleetHeight)

	// The seas' coordinates hang in the margin, so that the banner lines up with the water.
	top := area.CutTop(banner, gap)
	top.CutLeft(sea.Margin(side), 0)
	if row := p.buttonsNow(); row != nil && row.Visible() {
		need := row.MinSize().Max(fyne.NewSize(120, 40))
		top.CutRight(need.Width, gap).Centred(need.Width, need.Height).Put(row)
	}
	p.placeBanner(top)

	leftWidth := side
	if p.phase() == model.Reviewing {
		leftWidth, logWidth = side+logWidth, 0 // the chart is the log here
	}
	left, right := area.CutLeft(leftWidth, gap), area.CutLeft(side, gap)
	p.own.arrange(left, side, true)
	p.enemy.arrange(right, side, true)
	if p.phase() == model.FleetPlacing {
		left = right
	}
	left.CutLeft(sea.Margin(side), 0)
	p.panel.fit(left)
	widgets.SetVisible(p.logCard, logWidth > 0)
	area.Put(p.logCard)
}

func (p *page) arrangePortrait(area widgets.Area) {
	const gap, leastBelow, fleetHeight = 6, 132, 26
	p.placeBanner(area.CutTop(p.bannerHeight(theme.SizeNameSubHeadingText), gap))
	side := p.enemy.Fit(min(area.Width, area.Height-leastBelow-fleetHeight-gap))
	p.mainSea().arrange(area.CutTop(side+fleetHeight, gap).Centred(side, side+fleetHeight), side, false)
	p.arrangeRest(area)
}

func (p *page) arrangeLandscape(area widgets.Area) {
	const gap, fleetHeight = 8, 24
	side := p.enemy.Fit(min(area.Height, area.Width*0.55))
	p.mainSea().arrange(area.CutLeft(side, 2*gap).Centred(side, side), side, false)
	p.placeBanner(area.CutTop(p.bannerHeight(theme.SizeNameSubHeadingText), gap))
	area.CutTop(fleetHeight, gap).Put(p.mainSea().fleet)
	p.arrangeRest(area)
}

// arrangeRest fills what the main sea leaves of a small window: with the panel, or the player's own sea.
func (p *page) arrangeRest(area widgets.Area) {
	const gap = 10
	widgets.SetVisible(p.logCard, false)
	p.panel.fit(area)
	if p.mainSea() == p.own {
		return
	}
	area.CutLeft(2, 0) // for the coast
	row := p.buttonsNow()
	room, buttonHeight := min(area.Height-2, area.Width*0.48), float32(0)
	if row != nil && row.Visible() {
		buttonHeight = max(row.MinSize().Height, widgets.TouchSize)
		// The buttons go under the sea or beside it, whichever leaves it larger.
		under, beside := area.Height-buttonHeight-gap, area.Width-row.MinSize().Width-gap
		if min(room, under) >= min(room, beside) {
			area.CutBottom(buttonHeight, gap).Put(row)
			buttonHeight = 0
		}
		room = min(room, max(under, beside))
	}
	side := p.own.Fit(room)
	area.CutLeft(side, gap).Centred(side, side).Put(p.own.Sea)
	if buttonHeight > 0 {
		area.CutBottom(buttonHeight, 4).Put(row)
	}
	widgets.SetVisible(p.own.title, true)
	widgets.SetVisible(p.own.status, false)
	area.CutTop(p.own.title.MinSize().Height, 2).Put(p.own.title)
	area.Put(p.own.fleet)
}

// bannerHeight gives the title a size, and returns the height of the two lines.
func (p *page) bannerHeight(title fyne.ThemeSizeName) float32 {
	setSize(p.title, title)
	return p.title.MinSize().Height + fyne.MeasureText("M", theme.TextSize(), p.detail.Style).Height
}

// placeBanner sets a detail smaller rather than cut it short.
func (p *page) placeBanner(area widgets.Area) {
	area.CutTop(p.title.MinSize().Height, 0).Put(p.title)
	if fyne.MeasureText(p.detail.Text, theme.TextSize(), p.detail.Style).Width < area.Width-1 {
		setSize(p.detail, theme.SizeNameText)
	} else {
		setSize(p.detail, theme.SizeNameCaptionText)
	}
	area.Put(p.detail)
}

func setSize(text *widgets.Text, size fyne.ThemeSizeName) {
	if text.SizeName != size {
		text.SizeName = size
		text.Refresh()
	}
}

// arrange puts the sea at the top of an area, or under its title, and the fleet in what is left.
func (c *seaColumn) arrange(area widgets.Area, side float32, titled bool) {
	margin := sea.Margin(side)
	widgets.SetVisible(c.title, titled)
	widgets.SetVisible(c.status, titled)
	if titled {
		line := area.CutTop(c.title.MinSize().Height, 4)
		line.CutLeft(margin, 0)
		line.CutRight(c.status.MinSize().Width, 0).Put(c.status)
		line.Put(c.title)
	}
	area.CutTop(side, min(10, (area.Height-side)/5)).Put(c.Sea)
	area.CutLeft(margin, 0)
	area.Put(c.fleet)
}
