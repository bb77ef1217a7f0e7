// Package dialogs holds the editor's questions: New, properties, resize, delete and export size.
package dialogs

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridwork/core/scenario"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/scenarioview/field"
	"gridwork/ui/internal/scenarioview/parts"
	"gridwork/ui/internal/tr"
)

// form makes the fields of a dialog, each of which writes to a variable whenever its text is good.
type form struct {
	changed  func() // after any field
	entries  []*parts.Entry
	refusals []parts.Refusal
}

func (f *form) ready() bool { return !slices.ContainsFunc(f.refusals, parts.Refusal.Visible) }

func (f *form) typed(label, text string, take func(string) error) fyne.CanvasObject {
	e, refusal := parts.NewEntry(), parts.NewRefusal()
	e.Text = text
	e.OnChanged = func(text string) {
		refusal.Set(take(text))
		f.changed()
	}
	f.entries, f.refusals = append(f.entries, e), append(f.refusals, refusal)
	return kit.Column(2, labelled(label, e), refusal.Container)
}

func (f *form) text(label string, value *string) fyne.CanvasObject {
	return f.typed(label, *value, func(text string) (err error) {
		*value, err = field.ParseName(text)
		return err
	})
}

func (f *form) number(label string, value *int, most int) fyne.CanvasObject {
	return f.typed(label, strconv.Itoa(*value), func(text string) error {
		n, err := field.ParseNumber(text, 1, most)
		if err == nil {
			*value = n
		}
		return err
	})
}

func (f *form) mapSize(size *scenario.Point) fyne.CanvasObject {
	return across(f.number(tr.T("Width in cells"), &size.X, scenario.MaxSide), f.number(tr.T("Height in cells"), &size.Y, scenario.MaxSide))
}

func labelled(label string, control fyne.CanvasObject) fyne.CanvasObject {
	caption := kit.NewCaption(label)
	caption.Shrinks = true
	return kit.Column(2, caption, kit.AtLeast(0, parts.ControlHeight, control))
}

func across(objects ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewGridWithColumns(len(objects), objects...)
}

func note(text string) *kit.Paragraph {
	label := kit.NewParagraph(text)
	label.SizeName = theme.SizeNameCaptionText
	return label
}

// flush takes away the padding round a label, to line it up with fields.
func flush(label *kit.Paragraph) fyne.CanvasObject {
	return kit.Inset(-theme.InnerPadding(), -theme.Padding(), label)
}

// names lists records with their kinds, and counts the rest of a long list.
func names(s scenario.Scenario, refs []scenario.Ref) string {
	const mostNamed = 8
	var lines []string
	for _, ref := range refs[:min(len(refs), mostNamed)] {
		lines = append(lines, tr.F("•  %s: %s", field.WordsFor(ref.Kind).One, s.Name(ref)))
	}
	if len(refs) > mostNamed {
		lines = append(lines, tr.F("…and %d more", len(refs)-mostNamed))
	}
	return strings.Join(lines, "\n")
}
