package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// NewHeading returns the small title of a part of a panel.
func NewHeading(text string) *Text {
	heading := NewCaption(text)
	heading.Style.Bold = true
	return heading
}

// Labelled puts a caption over a control.
func Labelled(label string, control fyne.CanvasObject) fyne.CanvasObject {
	caption := NewCaption(label)
	caption.Shrinks = true
	return Column(2, caption, Arrange(func() fyne.Size { return control.MinSize().Max(fyne.NewSize(0, entryHeight())) }, control.Resize, control))
}

// ErrorLabel is the sentence beside a field that says why its text was not taken.
type ErrorLabel struct {
	*fyne.Container
	label *Paragraph
}

// NewErrorLabel returns a label that is hidden.
func NewErrorLabel() ErrorLabel {
	label := NewParagraph("")
	label.Importance, label.SizeName = widget.DangerImportance, theme.SizeNameCaptionText
	r := ErrorLabel{Inset(-6, -6, label), label}
	r.Hide()
	return r
}

// Set shows an error, or hides for nil.
func (r ErrorLabel) Set(err error) {
	if err != nil {
		r.label.SetText(err.Error())
	}
	SetVisible(r.Container, err != nil)
}
