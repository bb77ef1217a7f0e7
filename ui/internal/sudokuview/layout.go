package sudokuview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/model"
	"gridwork/core/sudoku"
	"gridwork/ui/internal/action"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/sudokuview/board"
)

const gap = 6

// arrangement places the board, and beside or under it the header, the pad, the tools and the card.
type arrangement struct {
	*view
	keys         []fyne.CanvasObject
	erase, lock  fyne.CanvasObject
	playingTools []fyne.CanvasObject
}

type area struct{ x, y, width, height float32 }

func (a area) give(object fyne.CanvasObject) {
	kit.Place(object, float32(int(a.x)), float32(int(a.y)), float32(int(a.width)), float32(int(a.height)))
}

// cut splits a strip off the top, and leaves a gap under it.
func (a *area) cut(height, gap float32) area {
	top := area{a.x, a.y, a.width, height}
	a.y, a.height = a.y+height+gap, a.height-height-gap
	return top
}

// share lays objects side by side, equally wide.
func (a area) share(objects ...fyne.CanvasObject) {
	pitch := (a.width + gap) / float32(len(objects))
	for i, object := range objects {
		area{a.x + float32(i)*pitch, a.y, pitch - gap, a.height}.give(object)
	}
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
	objects := slices.Concat([]fyne.CanvasObject{v.board, v.header.content}, a.keys, a.playingTools, []fyne.CanvasObject{a.erase, a.lock, v.card.content})
	return kit.Arrange(func() fyne.Size { return fyne.NewSize(320, 240) }, a.place, objects...)
}

func (a *arrangement) place(size fyne.Size) {
	switch {
	case size.Width == 0:
	case size.Width >= 720 && size.Height >= 500 && size.Width > size.Height:
		a.placeRoomy(size)
	case size.Width > size.Height:
		a.placeLandscape(size)
	default:
		a.placePortrait(size)
	}
}

func (a *arrangement) toolHeight() float32 { return a.erase.MinSize().Height }

func (a *arrangement) placeRoomy(size fyne.Size) {
	const margin, between = 14, 26
	panelWidth := min(max(size.Width*0.32, 290), 420)
	side := min(size.Height-2*margin, size.Width-panelWidth-between-2*margin-8)
	gutter := board.Gutter(side)
	left, top := (size.Width-side-between-panelWidth-gutter/2)/2, (size.Height-side-gutter/2)/2
	area{left, top, side, side}.give(a.board)

	height := max(side-gutter-4, 470)
	panel := area{left + side + between, top + gutter + (side-gutter-height)/2, panelWidth, height}
	panel.cut(a.header.content.MinSize().Height, 12).give(a.header.content)
	for row := range slices.Chunk(a.keys, 3) {
		panel.cut(min(max(height*0.108, kit.TouchSize), 84), gap).share(row...)
	}
	a.showPad(true)
	panel.cut(a.toolHeight(), 10).share(slices.Insert(a.tools(), 0, a.erase)...)
	panel.give(a.card.content)
	kit.SetVisible(a.card.content, true)
}

func (a *arrangement) placeLandscape(size fyne.Size) {
	const margin, leastPanel = 6, 5*kit.TouchSize + 4*gap
	side := min(size.Height-2*margin, size.Width-leastPanel-4*margin)
	panelWidth := min(size.Width-side-5*margin, 400)
	left, top := (size.Width-side-panelWidth-3*margin)/2, (size.Height-side)/2
	area{left, top, side, side}.give(a.board)
	panel := area{left + side + 2*margin, margin, panelWidth, size.Height - 2*margin}
	panel.cut(a.header.content.MinSize().Height, gap).give(a.header.content)
	a.placeCompact(panel)
}

func (a *arrangement) placePortrait(size fyne.Size) {
	const margin = 6
	header, pad := a.header.content.MinSize().Height, 2*(kit.TouchSize+gap)+a.toolHeight()
	side := min(size.Width-2*margin, size.Height-header-pad-2*margin-gap)
	width := min(max(side, 348), size.Width-2*margin)
	rest := area{(size.Width - width) / 2, margin, width, size.Height - 2*margin}
	rest.cut(header, 0).give(a.header.content)
	rest.cut(side, gap).give(a.board)
	a.placeCompact(rest)
}

// placeCompact has room for the pad or the card, so the card shows only when it has something to say.
func (a *arrangement) placeCompact(panel area) {
	kit.SetVisible(a.card.content, a.card.message.urgent)
	a.showPad(!a.card.message.urgent)
	panel.give(a.card.content)
	keyHeight := min((panel.height-a.toolHeight())/2-gap, 68)
	panel.cut(keyHeight, gap).share(a.keys[:5]...)
	panel.cut(keyHeight, gap).share(append(slices.Clone(a.keys[5:]), a.erase)...)
	at := a.erase.Position()
	area{at.X, at.Y + (keyHeight-a.toolHeight())/2, a.erase.Size().Width, a.toolHeight()}.give(a.erase)
	panel.cut(a.toolHeight(), 0).share(a.tools()...)
}

func (a *arrangement) tools() []fyne.CanvasObject {
	if a.summary().Phase == model.SudokuEntering {
		return []fyne.CanvasObject{a.lock}
	}
	return slices.Clone(a.playingTools)
}

func (a *arrangement) showPad(shown bool) {
	for _, object := range append(slices.Clone(a.keys), a.erase) {
		kit.SetVisible(object, shown)
	}
	for _, tool := range append(slices.Clone(a.playingTools), a.lock) {
		kit.SetVisible(tool, shown && slices.Contains(a.tools(), tool))
	}
}
