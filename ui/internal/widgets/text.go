// Package widgets holds the small widgets and layouts that all of Gridwork's windows are built from.
package widgets

import (
	"fmt"
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/theme"
)

// Text is one line in a shade of the palette, with no padding of its own.
type Text struct {
	widget.BaseWidget
	Text     string
	Shade    theme.Shade
	SizeName fyne.ThemeSizeName
	Style    fyne.TextStyle
	Align    fyne.TextAlign
	Shrinks  bool // asks for no width, and ends in an ellipsis if it gets too little
}

// NewText returns a line of body text.
func NewText(text string, shade theme.Shade) *Text {
	t := &Text{Text: text, Shade: shade, SizeName: fynetheme.SizeNameText}
	t.ExtendBaseWidget(t)
	return t
}

// NewTitle returns the heading of a card or a dialog.
func NewTitle(text string) *Text {
	t := NewText(text, theme.Ink)
	t.SizeName, t.Style.Bold = fynetheme.SizeNameSubHeadingText, true
	return t
}

// NewCaption returns a line of small, muted text.
func NewCaption(text string) *Text {
	t := NewText(text, theme.Muted)
	t.SizeName = fynetheme.SizeNameCaptionText
	return t
}

// SetText changes the text.
func (t *Text) SetText(text string) {
	if t.Text != text {
		t.Text = text
		t.Refresh()
	}
}

// Fyne shapes and keeps all of a text, whatever shows, and one from a file can have millions of characters.
const longestLine, longestParagraph = 400, 12_000

func clipped(text string, most int) string {
	if len(text) <= most {
		return text
	}
	if start := fmt.Sprintf("%.*s", most, text); start != text {
		return start + "…"
	}
	return text
}

// CreateRenderer implements [fyne.Widget].
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	line := &canvas.Text{}
	measure := func(text string) fyne.Size { return fyne.MeasureText(text, fynetheme.Size(t.SizeName), t.Style) }
	return NewRenderer([]fyne.CanvasObject{line},
		func() fyne.Size {
			if t.Shrinks || t.Text == "" {
				return measure("…")
			}
			return measure(clipped(t.Text, longestLine))
		},
		func(size fyne.Size) {
			line.Text, line.Color = clipped(t.Text, longestLine), t.Shade.Color()
			line.TextSize, line.TextStyle, line.Alignment = fynetheme.Size(t.SizeName), t.Style, t.Align
			if t.Shrinks && measure(line.Text).Width > size.Width {
				runes := []rune(line.Text)
				tooLong := sort.Search(len(runes), func(n int) bool { return measure(string(runes[:n])+"…").Width > size.Width })
				line.Text = string(runes[:max(tooLong-1, 0)]) + "…"
			}
			line.Resize(size)
		}, t)
}

// NewTableRow returns columns of text: a name, and then figures set to the right in narrower ones.
func NewTableRow(shade theme.Shade, texts ...string) fyne.CanvasObject {
	const nameShares = 1.4
	cells := make([]fyne.CanvasObject, len(texts))
	for i, text := range texts {
		cell := NewText(text, shade)
		cell.Shrinks = true
		if i > 0 {
			cell.Align = fyne.TextAlignTrailing
		}
		cells[i] = cell
	}
	return Arrange(cells[0].MinSize, func(size fyne.Size) {
		share := size.Width / (nameShares + float32(len(cells)-1))
		Place(cells[0], 0, 0, nameShares*share, size.Height)
		for i, cell := range cells[1:] {
			Place(cell, (nameShares+float32(i))*share, 0, share, size.Height)
		}
	}, cells...)
}
