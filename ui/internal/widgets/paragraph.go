package widgets

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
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

// Flush takes away the padding round paragraphs, to line them up with other things.
func Flush(text fyne.CanvasObject) *fyne.Container {
	return Inset(-theme.InnerPadding(), -theme.Padding(), text)
}

// SetText changes the text.
func (p *Paragraph) SetText(text string) {
	p.Text = text
	p.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (p *Paragraph) CreateRenderer() fyne.WidgetRenderer {
	r := &paragraphRenderer{paragraph: p}
	r.Layout(p.Size())
	return r
}

func (p *Paragraph) textSize() float32 { return theme.Size(cmp.Or(p.SizeName, theme.SizeNameText)) }

func (p *Paragraph) measure(text string) fyne.Size {
	return fyne.MeasureText(text, p.textSize(), p.TextStyle)
}

func (p *Paragraph) linesAt(width float32) []string {
	text := clipped(p.Text, longestParagraph)
	if width <= 0 { // not laid out yet
		return strings.Split(text, "\n")
	}
	return wrap(text, width, func(line string) float32 { return p.measure(line).Width })
}

var importanceColors = map[widget.Importance]fyne.ThemeColorName{
	widget.LowImportance:     theme.ColorNamePlaceHolder,
	widget.MediumImportance:  theme.ColorNameForeground,
	widget.HighImportance:    theme.ColorNamePrimary,
	widget.DangerImportance:  theme.ColorNameError,
	widget.WarningImportance: theme.ColorNameWarning,
	widget.SuccessImportance: theme.ColorNameSuccess,
}

type paragraphRenderer struct {
	paragraph *Paragraph
	lines     []fyne.CanvasObject
}

func (r *paragraphRenderer) Objects() []fyne.CanvasObject { return r.lines }
func (r *paragraphRenderer) Destroy()                     {}

func (r *paragraphRenderer) MinSize() fyne.Size {
	letter, padding := r.paragraph.measure("M"), 2*theme.InnerPadding()
	return fyne.NewSize(letter.Width+padding, float32(len(r.lines))*letter.Height+padding)
}

func (r *paragraphRenderer) Layout(size fyne.Size) {
	p, padding := r.paragraph, theme.InnerPadding()
	width, height := size.Width-2*padding, p.measure("M").Height
	texts := p.linesAt(width)
	for len(r.lines) < len(texts) {
		r.lines = append(r.lines, &canvas.Text{})
	}
	r.lines = r.lines[:len(texts)]
	for i, text := range texts {
		line := r.lines[i].(*canvas.Text)
		line.Text, line.Color = text, theme.Color(importanceColors[p.Importance])
		line.TextSize, line.TextStyle, line.Alignment = p.textSize(), p.TextStyle, p.Alignment
		Place(line, padding, padding+float32(i)*height, max(width, 0), height)
	}
}

func (r *paragraphRenderer) Refresh() {
	r.Layout(r.paragraph.Size())
	canvas.Refresh(r.paragraph)
}
