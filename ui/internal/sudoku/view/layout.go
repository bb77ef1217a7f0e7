package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/sudoku"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/shell/action"
	"gridwork/ui/internal/sudoku/model"
	"gridwork/ui/internal/sudoku/view/board"
	"gridwork/ui/internal/widgets"
)

const gap = 6

// arrangement places the board, and beside or under it the header, the pad, the tools and the card.
type arrangement struct {
	*view
	keys          []fyne.CanvasObject
	erase, lock   fyne.CanvasObject
	playingTools  []fyne.CanvasObject
	practiceTools []fyne.CanvasObject
}

func (v *view) arrange() *fyne.Container {
	table := v.window.Actions()
	lock := table.Button(v.actions.lock)
	lock.Importance = widget.HighImportance
	a := &arrangement{view: v, erase: table.ToolButton(v.actions.erase), lock: lock}
	for d := range sudoku.AllDigits.All() {
		a.keys = append(a.keys, v.board.NewKey(d))
	}
	for _, tool := range []*action.Action{v.actions.notes, v.actions.digitFirst, v.actions.hint} {
		a.playingTools = append(a.playingTools, table.ToolButton(tool))
	}
	check := table.Button(v.actions.check)
	check.Importance = widget.HighImportance
	a.practiceTools = []fyne.CanvasObject{table.Button(v.actions.reveal), check}
	objects := slices.Concat([]fyne.CanvasObject{v.board, v.header.content}, a.keys, a.playingTools, a.practiceTools,
		[]fyne.CanvasObject{a.erase, a.lock, v.card.content, v.browser.bar, v.browser.panel})
	return widgets.Arrange(func() fyne.Size { return fyne.NewSize(320, 240) }, a.place, objects...)
}

func (a *arrangement) place(size fyne.Size) {
	s := bind.Get(a.study)
	widgets.SetVisible(a.header.content, s.topic == nil)
	widgets.SetVisible(a.browser.bar, s.topic != nil)
	switch {
	case size.Width == 0:
	case size.Width >= 720 && size.Height >= 500 && size.Width > size.Height:
		a.placeRoomy(size)
	case size.Width > size.Height:
		a.placeLandscape(widgets.AreaOf(size).Inset(gap, gap))
	default:
		a.placePortrait(widgets.AreaOf(size).Inset(gap, gap))
	}
	if a.browsing() && a.browser.panel.Visible() && size.Width > 0 {
		a.browser.revealChosen()
	}
}

// placeHeading cuts the header off a panel, or the open study's bar. That has a way back to the list, if the list is hidden.
func (a *arrangement) placeHeading(panel *widgets.Area, below float32, listShows bool) {
	area := panel.CutTop(a.header.content.MinSize().Height, below)
	widgets.SetVisible(a.browser.panel, listShows)
	widgets.SetVisible(a.browser.backBox, !listShows)
	area.Put(a.header.content)
	area.Put(a.browser.bar)
	a.browser.bar.Refresh()
}

func (a *arrangement) listing() bool { return a.browsing() && bind.Get(a.study).listing }

func (a *arrangement) toolHeight() float32 { return a.erase.MinSize().Height }

func (a *arrangement) placeRoomy(size fyne.Size) {
	const margin, between = 14, 26
	panelWidth := min(max(size.Width*0.32, 290), 420)
	side := min(size.Height-2*margin, size.Width-panelWidth-between-2*margin-8)
	gutter := board.Gutter(side)
	left, top := (size.Width-side-between-panelWidth-gutter/2)/2, (size.Height-side-gutter/2)/2
	widgets.Area{X: left, Y: top, Width: side, Height: side}.Put(a.board)

	height := max(side-gutter-4, 470)
	panel := widgets.Area{X: left + side + between, Y: top + gutter + (side-gutter-height)/2, Width: panelWidth, Height: height}
	widgets.SetVisible(a.card.content, true)
	if a.browsing() {
		panel.Width = min(size.Width-margin-panel.X, 460)
		a.placeHeading(&panel, gap, true)
		a.showPad(false)
		panel.CutBottom(panel.Height*bind.Get(a.study).cardShare, gap).Put(a.card.content)
		panel.Put(a.browser.panel)
		return
	}
	a.placeHeading(&panel, 12, false)
	withPad := panel
	a.placeSquarePad(&panel, min(max(height*0.108, widgets.TouchSize), 84))
	panel.Put(a.card.content)

	// A long explanation is better read whole than scrolled.
	crowded := a.card.message.urgent && (a.card.overflows() || a.summary().Phase == model.Studying)
	a.showPad(!crowded)
	if crowded {
		withPad.Put(a.card.content)
	}
}

func (a *arrangement) placeLandscape(all widgets.Area) {
	const between, leastPanel, widestPanel = 2 * gap, 5*widgets.TouchSize + 4*gap, 400
	side := min(all.Height, all.Width-leastPanel-between)
	all = all.Centred(min(all.Width-gap, side+between+widestPanel), all.Height)
	all.CutLeft(side, between).Centred(side, side).Put(a.board)
	a.placeHeading(&all, gap, a.listing())
	all.Put(a.browser.panel)
	a.placeCompact(all)
}

func (a *arrangement) placePortrait(all widgets.Area) {
	const leastWidth = 348
	header, pad := a.header.content.MinSize().Height, 2*(widgets.TouchSize+gap)+a.toolHeight()
	side := min(all.Width, all.Height-header-pad-gap)
	all = all.Centred(max(side, leastWidth), all.Height)
	a.placeHeading(&all, 0, a.listing())
	widgets.Area{X: all.X, Y: all.Y + 2, Width: all.Width, Height: all.Height - 2}.Put(a.browser.panel) // over the board, which keeps the keys
	all.CutTop(side, gap).Put(a.board)
	a.placeCompact(all)
}

// placeCompact has room for the pad or the card, so the card shows only when it has something to say.
func (a *arrangement) placeCompact(panel widgets.Area) {
	const tallestKey = 68
	widgets.SetVisible(a.card.content, a.card.message.urgent && !a.listing())
	a.showPad(!a.card.message.urgent)
	panel.Put(a.card.content)

	forKeys := panel.Height - a.toolHeight()
	if keyHeight := forKeys/3 - gap; keyHeight >= widgets.TouchSize {
		a.placeSquarePad(&panel, min(keyHeight, tallestKey))
		return
	}
	keyHeight := min(forKeys/2-gap, tallestKey)
	panel.CutTop(keyHeight, gap).Share(gap, a.keys[:5]...)
	second := panel.CutTop(keyHeight, gap)
	keyWidth := (second.Width+gap)/5 - gap
	second.CutRight(keyWidth, gap).Centred(keyWidth, a.toolHeight()).Put(a.erase)
	second.Share(gap, a.keys[5:]...)
	panel.CutTop(a.toolHeight(), 0).Share(gap, a.tools()...)
}

// placeSquarePad cuts three rows of keys and a row of tools off a panel.
func (a *arrangement) placeSquarePad(panel *widgets.Area, keyHeight float32) {
	for row := range slices.Chunk(a.keys, 3) {
		panel.CutTop(keyHeight, gap).Share(gap, row...)
	}
	panel.CutTop(a.toolHeight(), 10).Share(gap, append([]fyne.CanvasObject{a.erase}, a.tools()...)...)
}

func (a *arrangement) tools() []fyne.CanvasObject {
	switch a.summary().Phase {
	case model.Entering:
		return []fyne.CanvasObject{a.lock}
	case model.Practising, model.Studying:
		return a.practiceTools
	default:
		return a.playingTools
	}
}

func (a *arrangement) showPad(shown bool) {
	for _, object := range append(slices.Clone(a.keys), a.erase) {
		widgets.SetVisible(object, shown)
	}
	for _, tool := range append(slices.Concat(a.playingTools, a.practiceTools), a.lock) {
		widgets.SetVisible(tool, shown && slices.Contains(a.tools(), tool))
	}
}
