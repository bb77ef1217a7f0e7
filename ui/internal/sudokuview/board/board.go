package board

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/model"
	"gridwork/core/sudoku"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/tr"
)

// Board is the 81 cells, with the labels that the tutor names them by. It is one stop for the keyboard.
type Board struct {
	widget.BaseWidget
	model  *model.Sudoku
	cells  [sudoku.CellCount]*Cell
	lines  *lines
	arrows *canvas.Raster
	drawn  *model.SudokuHint // whose arrows are showing
	keys   []*Key
	wave   *fyne.Animation
	drag   *drag
	lift   kit.Lift
}

// New returns a board that is bound to a model.
func New(m *model.Sudoku) *Board {
	b := &Board{model: m}
	b.ExtendBaseWidget(b)
	for p := range sudoku.CellCount {
		b.cells[p] = newCell(m.Cell(p))
	}
	b.lines = &lines{board: b}
	b.lines.ExtendBaseWidget(b.lines)
	b.arrows = canvas.NewRaster(b.drawArrows)
	b.arrows.Hide()
	for _, cell := range b.cells {
		model.Watch(cell.value, func(model.SudokuCell) { b.follow() })
	}
	model.Watch(m.Hint(), func(*model.SudokuHint) { b.follow() })
	model.Watch(m.Summary(), func(model.SudokuSummary) { b.follow() })
	return b
}

// follow repaints whatever differs from its binding. The first listener does it for all, since
// Fyne may paint a frame between any two, and a move would then trickle onto a slow screen.
func (b *Board) follow() {
	summary, hint := model.Get(b.model.Summary()), model.Get(b.model.Hint())
	for _, cell := range b.cells {
		cell.follow()
	}
	for _, key := range b.keys {
		key.follow(summary)
	}
	if paused := summary.Phase == model.SudokuPaused; paused != b.lines.covered {
		b.lines.covered = paused
		b.lines.Refresh()
	}
	if hint != nil && (!hint.Explained || b.lines.covered || len(hint.Step.Links)+len(hint.Sightlines) == 0) {
		hint = nil
	}
	if hint != b.drawn {
		b.drawn, b.arrows.Hidden = hint, hint == nil
		b.arrows.Refresh()
		canvas.Refresh(b)
	}
}

// Cell returns a cell's widget.
func (b *Board) Cell(p sudoku.Pos) *Cell { return b.cells[p] }

// Gutter returns the room that the labels take, above and to the left of a board with this side.
func Gutter(side float32) float32 { return min(max(side/28, 13), 26) }

func (b *Board) grid() grid {
	size := b.Size()
	return fitGrid(b, size, Gutter(min(size.Width, size.Height)), 9, 9)
}

// CreateRenderer implements [fyne.Widget].
func (b *Board) CreateRenderer() fyne.WidgetRenderer {
	cells := container.NewWithoutLayout()
	for _, cell := range b.cells {
		cells.Add(cell)
	}
	return kit.NewRenderer([]fyne.CanvasObject{cells, b.lines, b.arrows}, func() fyne.Size { return fyne.NewSquareSize(180) },
		func(size fyne.Size) {
			g := b.grid()
			for p := range sudoku.CellCount {
				kit.Place(b.cells[p], g.corner(p).X, g.corner(p).Y, g.side, g.side)
			}
			cells.Resize(size)
			b.lines.Resize(size)
			b.arrows.Resize(size)
		}, b)
}

// Celebrate sends a wave of colour out from the last cell that was filled.
func (b *Board) Celebrate() {
	const reach, width, brightest = 15, 3.5, 55 // in cells, and in hundredths
	from := b.model.Cursor()
	b.Stop()
	b.wave = fyne.NewAnimation(1300*time.Millisecond, func(done float32) {
		for p := range sudoku.CellCount {
			distance := math.Hypot(float64(p.Row()-from.Row()), float64(p.Col()-from.Col()))
			behindFront := min(max(float64(done)*reach-distance, 0), width)
			if glow := uint32(brightest * math.Abs(math.Sin(math.Pi*behindFront/width))); glow != b.cells[p].glow {
				b.cells[p].glow = glow
				b.cells[p].Refresh()
			}
		}
	})
	b.wave.Curve = fyne.AnimationLinear
	b.wave.Start()
}

// Stop ends the celebration.
func (b *Board) Stop() {
	if b.wave != nil {
		b.wave.Stop()
		b.wave.Tick(1)
		b.wave = nil
	}
}

// lines is what lies over and round the cells.
type lines struct {
	widget.BaseWidget
	board   *Board
	covered bool
}

func (l *lines) CreateRenderer() fyne.WidgetRenderer {
	return newSketch(l, fyne.Size{}, func(s *sketch, size fyne.Size) {
		g, gutter := l.board.grid(), Gutter(min(size.Width, size.Height))
		if l.covered {
			s.cover(g)
			return
		}
		s.rules(g)
		for i := range 9 {
			label, at := sudoku.At(i, i).String(), g.centre(sudoku.At(i, i))
			s.text(label[:1], look.Muted.Color(), fyne.NewPos(g.origin.X-gutter*0.6, at.Y), max(gutter*0.6, 10), false)
			s.text(label[1:], look.Muted.Color(), fyne.NewPos(at.X, g.origin.Y-gutter*0.68), max(gutter*0.6, 10), false)
		}
	})
}

func (s *sketch) cover(g grid) {
	// The cells under it are blank, and it reaches past their corners.
	ground := s.rectangle(look.Sunken.Color(), g.origin.X-2, g.origin.Y-2, 9*g.side+4, 9*g.side+4)
	ground.CornerRadius = 6
	centre := g.centre(sudoku.At(4, 4))
	sign := centre.AddXY(0, -0.7*g.side)
	s.disc(look.Accent.Color(), sign, 0.75*g.side)
	for _, x := range []float32{-0.26, 0.08} {
		s.rectangle(look.OnAccent.Color(), sign.X+x*g.side, sign.Y-0.3*g.side, 0.18*g.side, 0.6*g.side).CornerRadius = 2
	}
	s.text(tr.T("Paused"), look.Ink.Color(), centre.AddXY(0, 0.65*g.side), max(0.42*g.side, 17), true)
	s.text(tr.T("Press the board to go on"), look.Muted.Color(), centre.AddXY(0, 0.85*g.side+18), max(0.23*g.side, 12), false)
}
