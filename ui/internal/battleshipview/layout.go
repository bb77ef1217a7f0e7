package battleshipview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridwork/core/model"
	"gridwork/ui/internal/battleshipview/sea"
	"gridwork/ui/internal/kit"
)

// box is an area of the page, which is shared out by cutting pieces off it.
type box struct{ x, y, width, height float32 }

func (b *box) cutTop(height, gap float32) box {
	top := box{b.x, b.y, b.width, height}
	b.y, b.height = b.y+height+gap, b.height-height-gap
	return top
}

func (b *box) cutLeft(width, gap float32) box {
	left := box{b.x, b.y, width, b.height}
	b.x, b.width = b.x+width+gap, b.width-width-gap
	return left
}

// centred returns an area of at most some size in the middle of this one.
func (b box) centred(width, height float32) box {
	width, height = min(width, b.width), min(height, b.height)
	return box{b.x + (b.width-width)/2, b.y + (b.height-height)/2, width, height}
}

// put keeps to whole units, so that pictures stay sharp.
func (b box) put(object fyne.CanvasObject) {
	kit.Place(object, float32(int(b.x)), float32(int(b.y)), float32(int(max(b.width, 0))), float32(int(max(b.height, 0))))
}

// arrange has two seas of one size where there is room, and otherwise the main one large.
func (p *page) arrange(size fyne.Size) {
	const desktopWidth, desktopHeight = 700, 440
	phase := p.phase()
	kit.SetVisible(p.own.box, phase != model.HandingOver && phase != model.Reviewing)
	kit.SetVisible(p.enemy.box, phase != model.FleetPlacing)
	for of, row := range p.buttons {
		kit.SetVisible(row, row == p.buttonsNow() && (of != model.Aiming || p.gunner.touch))
	}
	p.own.box.Resize(size)
	p.enemy.box.Resize(size)
	all := box{0, 0, size.Width, size.Height}
	switch {
	case size.Width >= desktopWidth && size.Height >= desktopHeight && size.Width > size.Height:
		p.arrangeWide(all.centred(size.Width-32, size.Height-24))
	case size.Width > size.Height:
		p.arrangeLandscape(all.centred(size.Width-16, size.Height-12))
	default:
		p.arrangePortrait(all.centred(size.Width-16, size.Height-12))
	}
}

func (p *page) buttonsNow() *fyne.Container {
	if p.phase() == model.AwaitingComputer {
		return p.buttons[model.Aiming]
	}
	return p.buttons[p.phase()]
}

func (p *page) arrangeWide(area box) {
	const gap, leastWithLog = 18, 900
	logWidth, fleetHeight := float32(0), 4.2*theme.TextSize()
	if area.width >= leastWithLog && p.phase() != model.FleetPlacing {
		logWidth = max(11.5*theme.TextSize(), area.width/7) + gap
	}
	banner, heading := p.bannerHeight(theme.SizeNameHeadingText, theme.SizeNameText), p.own.title.MinSize().Height+4
	side := p.enemy.Fit(min((area.width-logWidth-gap)/2, area.height-banner-gap-heading-fleetHeight))
	area = area.centred(2*side+gap+logWidth, banner+gap+heading+side+fleetHeight)

	// The seas' coordinates hang in the margin, so that the banner lines up with the water.
	top := area.cutTop(banner, gap)
	top.cutLeft(sea.Margin(side), 0)
	if row := p.buttonsNow(); row != nil && row.Visible() {
		need := row.MinSize().Max(fyne.NewSize(120, 40))
		text := top.cutLeft(top.width-need.Width-gap, gap)
		top.centred(need.Width, need.Height).put(row)
		top = text
	}
	p.placeBanner(top)

	leftWidth := side
	if p.phase() == model.Reviewing {
		leftWidth, logWidth = side+logWidth, 0 // the chart is the log here
	}
	left, right := area.cutLeft(leftWidth, gap), area.cutLeft(side, gap)
	p.own.arrange(left, side, true)
	p.enemy.arrange(right, side, true)
	if p.phase() == model.FleetPlacing {
		left = right
	}
	left.cutLeft(sea.Margin(side), 0)
	p.panel.fit(left)
	kit.SetVisible(p.logCard, logWidth > 0)
	area.put(p.logCard)
}

func (p *page) arrangePortrait(area box) {
	const gap, leastBelow, fleetHeight = 6, 132, 26
	p.placeBanner(area.cutTop(p.bannerHeight(theme.SizeNameSubHeadingText, theme.SizeNameCaptionText), gap))
	side := p.enemy.Fit(min(area.width, area.height-leastBelow-fleetHeight-gap))
	p.mainSea().arrange(area.cutTop(side+fleetHeight, gap).centred(side, side+fleetHeight), side, false)
	p.arrangeRest(area)
}

func (p *page) arrangeLandscape(area box) {
	const gap, fleetHeight = 8, 24
	side := p.enemy.Fit(min(area.height, area.width*0.55))
	p.mainSea().arrange(area.cutLeft(side, 2*gap).centred(side, side), side, false)
	p.placeBanner(area.cutTop(p.bannerHeight(theme.SizeNameSubHeadingText, theme.SizeNameCaptionText), gap))
	area.cutTop(fleetHeight, gap).put(p.mainSea().fleet)
	p.arrangeRest(area)
}

// arrangeRest fills what the main sea leaves of a small window: with the panel, or the player's own sea.
func (p *page) arrangeRest(area box) {
	const gap = 10
	kit.SetVisible(p.logCard, false)
	p.panel.fit(area)
	if p.mainSea() == p.own {
		return
	}
	row, room := p.buttonsNow(), min(area.height-2, area.width*0.48)
	hasButtons := row != nil && row.Visible()
	if hasButtons {
		room = min(room, area.width-row.MinSize().Width-gap-2)
	}
	side := p.own.Fit(room)
	area.cutLeft(2, 0)
	area.cutLeft(side, gap).centred(side, side).put(p.own.Sea)
	kit.SetVisible(p.own.title, true)
	kit.SetVisible(p.own.status, false)
	area.cutTop(p.own.title.MinSize().Height, 2).put(p.own.title)
	if hasButtons {
		height := max(row.MinSize().Height, kit.TouchSize)
		above := area.cutTop(area.height-height-4, 4)
		area.put(row)
		area = above
	}
	area.put(p.own.fleet)
}

func (p *page) bannerHeight(title, detail fyne.ThemeSizeName) float32 {
	if p.title.SizeName != title {
		p.title.SizeName, p.detail.SizeName = title, detail
		p.title.Refresh()
		p.detail.Refresh()
	}
	return p.title.MinSize().Height + p.detail.MinSize().Height
}

func (p *page) placeBanner(area box) {
	area.cutTop(p.title.MinSize().Height, 0).put(p.title)
	area.put(p.detail)
}

// arrange puts the sea at the top of an area, or under its title, and the fleet in what is left.
func (c *seaColumn) arrange(area box, side float32, titled bool) {
	margin := sea.Margin(side)
	kit.SetVisible(c.title, titled)
	if kit.SetVisible(c.status, titled); titled {
		line := area.cutTop(c.title.MinSize().Height, 4)
		line.cutLeft(margin, 0)
		line.cutLeft(line.width-c.status.MinSize().Width, 0).put(c.title)
		line.put(c.status)
	}
	area.cutTop(side, min(10, (area.height-side)/5)).put(c.Sea)
	area.cutLeft(margin, 0)
	area.put(c.fleet)
}
