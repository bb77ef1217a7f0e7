package board

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/sudoku"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/sudoku/model"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// Key is a digit of the number pad, with a count of how many more the board needs.
type Key struct {
	widget.BaseWidget
	board   *Board
	digit   sudoku.Digit
	press   func(sudoku.Digit)
	state   bind.Value[keyState]
	hovered bool
}

type keyState struct {
	remaining           int
	armed, noting, idle bool
}

// NewKey returns a key of the board's pad.
func (b *Board) NewKey(d sudoku.Digit) *Key {
	return b.newKey(d, func(d sudoku.Digit) {
		b.closePicker()
		b.press(d)
	})
}

func (b *Board) newKey(d sudoku.Digit, press func(sudoku.Digit)) *Key {
	k := &Key{board: b, digit: d, press: press, state: bind.Select(b.model.Summary(), func(s model.Summary) keyState {
		return keyState{s.Remaining[d], s.Armed == d, s.Noting, s.Phase == model.Paused || s.Phase == model.Solved || s.Phase == model.Studying}
	})}
	k.ExtendBaseWidget(k)
	bind.OnChange(k.Refresh, k.state)
	return k
}

// Tapped implements [fyne.Tappable].
func (k *Key) Tapped(*fyne.PointEvent) {
	k.board.takeFocus()
	if !bind.Get(k.state).idle {
		k.press(k.digit)
	}
}

// MouseIn implements [desktop.Hoverable].
func (k *Key) MouseIn(*desktop.MouseEvent) {
	k.hovered = true
	k.Refresh()
}

// MouseMoved implements [desktop.Hoverable].
func (k *Key) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (k *Key) MouseOut() {
	k.hovered = false
	k.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (k *Key) CreateRenderer() fyne.WidgetRenderer {
	return newSketch(k, fyne.NewSquareSize(widgets.TouchSize), k.draw)
}

func (k *Key) draw(s *sketch, size fyne.Size) {
	state := bind.Get(k.state)
	fill, edge, ink, small := theme.Surface, theme.Line, theme.Accent, theme.Muted
	switch {
	case state.idle:
		fill, ink = theme.Background, theme.Disabled
	case state.armed:
		fill, edge, ink, small = theme.Accent, theme.Accent, theme.OnAccent, theme.OnAccent
	case k.hovered:
		fill = theme.AccentTint
	case state.remaining <= 0:
		fill, ink = theme.Background, theme.Muted
	case state.noting:
		ink = theme.Muted
	}
	ground := s.rectangle(fill.Color(), 0, 0, size.Width, size.Height)
	ground.StrokeColor, ground.StrokeWidth, ground.CornerRadius = edge.Color(), 1, 10

	centre, digitSize := fyne.NewPos(size.Width/2, size.Height/2), size.Height*0.48
	if state.noting {
		digitSize *= 0.62 // it looks like what it would enter
	}
	s.text(k.digit.String(), ink.Color(), centre, digitSize, false)
	if countSize := max(size.Height*0.18, 10); !state.idle {
		s.text(strconv.Itoa(max(state.remaining, 0)), small.Color(), fyne.NewPos(size.Width-countSize*1.05, countSize*1.1), countSize, false)
	}
}
