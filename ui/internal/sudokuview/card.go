package sudokuview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/model"
	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/action"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/sudokutext"
	"gridwork/ui/internal/tr"
)

// message is what the card beside the board says.
type message struct {
	title, aside, text string
	shade              look.Shade
	urgent             bool // worth hiding the pad for, in a small window
	other, main        offer
}

// offer is a button of the card. One with no label isn't shown.
type offer struct {
	label  string
	action *action.Action
}

func (v *view) message() message {
	switch s, hint := v.summary(), model.Get(v.model.Hint()); {
	case s.Phase == model.SudokuEntering:
		return message{
			title: tr.T("Type in a puzzle"), shade: look.Ink, other: offer{tr.T("New Game…"), v.actions.create},
			text: tr.T("Type its clues row by row, with a space or 0 for each empty cell, or paste it. Then lock the clues to play."),
		}
	case s.Phase == model.SudokuSolved:
		return message{
			title: tr.T("Solved!"), shade: look.Success, urgent: true, text: v.praise() + hardestStep(s.Puzzle),
			other: offer{tr.T("New Game…"), v.actions.create}, main: offer{tr.T("Next Puzzle"), v.actions.next},
		}
	case s.Phase == model.SudokuPaused:
		return message{title: tr.T("Take your time"), shade: look.Ink, text: tr.T("The clock has stopped."), main: offer{tr.T("Resume"), v.actions.pause}}
	case hint != nil:
		return v.hintMessage(hint)
	}
	return v.tip()
}

func hardestStep(puzzle model.SudokuPuzzle) string {
	if puzzle.Rating.Score == 0 {
		return ""
	}
	return "\n" + tr.F("Hardest step: %s, which scores %v.", sudokutext.Technique(puzzle.Rating.Hardest), puzzle.Rating.Score)
}

func (v *view) hintMessage(hint *model.SudokuHint) message {
	m := message{
		title: tr.T("Where to look"), aside: tr.T("Step 1 of 3"), text: sudokutext.Where(hint.Step), shade: look.Warning, urgent: true,
		other: offer{tr.T("Close"), v.actions.closeHint}, main: offer{tr.T("Show Me"), v.actions.hint},
	}
	if hint.Explained {
		m.title, m.aside, m.text = sudokutext.Technique(hint.Step.Technique), tr.T("Step 2 of 3"), sudokutext.Why(hint.Step)
		m.main.label = tr.T("Apply")
		if hint.Step.Technique >= tutor.XChain && len(hint.Step.Links) > 0 {
			m.text += "\n" + tr.T("Along the arrows, a filled note is true and a ringed one is false.")
		}
	}
	return m
}

// tip says what the pad does now, or else that there is a tutor.
func (v *view) tip() message {
	switch s := v.summary(); {
	case s.Noting:
		return message{title: tr.T("Notes"), shade: look.Ink, text: tr.T("Digits now go in as notes. Drag across several cells to note them all at once.")}
	case s.DigitFirst:
		return message{title: tr.T("Digit First"), shade: look.Ink, text: tr.T("Pick a digit on the pad, and then every cell that should get it.")}
	}
	return message{
		title: tr.T("Stuck?"), shade: look.Ink, other: offer{tr.T("Give Me a Hint"), v.actions.hint},
		text: tr.T("The tutor first says where to look, then draws the technique on the board, and only then makes the move."),
	}
}

// tap runs an action from a button, and gives the keyboard back to the board.
func (v *view) tap(a *action.Action) {
	kit.Focus(v.window.Canvas(), v.board)
	v.window.Actions().Run(a)
}

type card struct {
	message      message
	title, aside *kit.Text
	text         *kit.Paragraph
	scroll       *container.Scroll
	other, main  *kit.Button
	content      *kit.Panel
}

func newCard(tap func(*action.Action)) *card {
	c := &card{title: kit.NewTitle(""), aside: kit.NewCaption(""), text: kit.NewParagraph("")}
	c.title.Shrinks = true
	c.other = kit.NewButton("", nil, func() { tap(c.message.other.action) })
	c.main = kit.NewButton("", nil, func() { tap(c.message.main.action) })
	c.main.Importance = widget.HighImportance
	c.scroll = container.NewVScroll(kit.Inset(0, -6, c.text))
	c.content = kit.NewCard(kit.Arrange(func() fyne.Size { return fyne.Size{} }, c.place, c.title, c.aside, c.scroll, c.other, c.main))
	return c
}

func (c *card) place(size fyne.Size) {
	// A low card has its buttons beside the text, where they take no height from it.
	const margin, lowest, lowMargin = 14, 180, 8
	inner := area{margin, margin - 2, size.Width - 2*margin, size.Height - 2*margin + 2}
	var buttons []fyne.CanvasObject
	var button fyne.Size
	for _, b := range []*kit.Button{c.other, c.main} {
		if b.Visible() {
			buttons, button = append(buttons, b), button.Max(b.MinSize())
		}
	}
	low := size.Height < lowest
	if low {
		inner.y, inner.height = lowMargin, size.Height-2*lowMargin
	}
	heading := inner.cut(c.title.MinSize().Height, 2)
	if kit.SetVisible(c.aside, !low); !low {
		aside := min(c.aside.MinSize().Width, max(heading.width-fyne.MeasureText(c.title.Text, theme.Size(c.title.SizeName), c.title.Style).Width-gap, 0))
		kit.SetVisible(c.aside, aside == c.aside.MinSize().Width)
		area{heading.x + heading.width - aside, heading.y, aside, heading.height}.give(c.aside)
	}
	heading.give(c.title)

	if height := max(button.Height, 38); low && len(buttons) > 0 {
		inner.width -= button.Width + gap
		column := area{inner.x + inner.width + gap, inner.y + inner.height - 2*kit.TouchSize - gap, button.Width, 0}
		for _, b := range buttons {
			column.cut(kit.TouchSize, gap).give(b)
		}
	} else if len(buttons) > 0 {
		inner.height -= height + gap
		area{inner.x, inner.y + inner.height + gap, inner.width, height}.share(buttons...)
	}
	padding := theme.InnerPadding()
	area{inner.x - padding, inner.y, inner.width + 2*padding - 2, inner.height}.give(c.scroll)
}

func (c *card) show(m message) {
	if m == c.message {
		return
	}
	c.message = m
	c.title.Text, c.title.Shade, c.aside.Text, c.text.Text = m.title, m.shade, m.aside, m.text
	c.other.Text, c.other.Hidden = m.other.label, m.other.label == ""
	c.main.Text, c.main.Hidden = m.main.label, m.main.label == ""
	c.scroll.Offset = fyne.Position{}
	c.content.Refresh()
}
