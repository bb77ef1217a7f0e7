package kit

import (
	"cmp"
	"sort"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/go-text/typesetting/segmenter"
)

// Paragraph is text that wraps. Like a Fyne label it has padding round it, but its lines end where
// Unicode allows. Fyne knows only spaces, and so starts lines of Japanese with 。 or 、.
type Paragraph struct {
	widget.BaseWidget
	Text       string
	Alignment  fyne.TextAlign
	TextStyle  fyne.TextStyle
	Importance widget.Importance
	SizeName   fyne.ThemeSizeName
}

// NewParagraph returns a paragraph of body text.
func NewParagraph(text string) *Paragraph {
	p := &Paragraph{Text: text}
	p.ExtendBaseWidget(p)
	return p
}

// SetText changes the text.
func (p *Paragraph) SetText(text string) {
	p.Text = text
	p.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (p *Paragraph) CreateRenderer() fyne.WidgetRenderer {
	label := &widget.Label{Wrapping: fyne.TextWrapBreak} // for a word that is wider than a line
	return NewRenderer([]fyne.CanvasObject{label}, label.MinSize, func(size fyne.Size) {
		label.Alignment, label.TextStyle, label.Importance, label.SizeName = p.Alignment, p.TextStyle, p.Importance, p.SizeName
		text := p.textAt(size.Width - 2*theme.InnerPadding())
		label.Resize(size)
		if text != label.Text {
			label.SetText(text)
		}
	}, p)
}

func (p *Paragraph) textAt(width float32) string {
	if width <= 0 { // not laid out yet
		return p.Text
	}
	textSize := theme.Size(cmp.Or(p.SizeName, theme.SizeNameText))
	fits := func(line string) bool { return fyne.MeasureText(line, textSize, p.TextStyle).Width <= width }
	var lines []string
	for line := range strings.SplitSeq(p.Text, "\n") {
		lines = append(lines, wrap(line, fits)...)
	}
	return strings.Join(lines, "\n")
}

// wrap breaks text into lines that fit. A word that fits no line gets one to itself.
func wrap(text string, fits func(line string) bool) (lines []string) {
	if fits(text) {
		return []string{text}
	}
	for words := unbreakableParts(text); len(words) > 0; {
		line := func(count int) string { return strings.TrimRightFunc(strings.Join(words[:count], ""), unicode.IsSpace) }
		count := 1 + sort.Search(len(words)-1, func(i int) bool { return !fits(line(i + 2)) })
		lines, words = append(lines, line(count)), words[count:]
	}
	return lines
}

func unbreakableParts(text string) (parts []string) {
	var breaks segmenter.Segmenter
	breaks.Init([]rune(text))
	for each := breaks.LineIterator(); each.Next(); {
		parts = append(parts, string(each.Line().Text))
	}
	return parts
}
