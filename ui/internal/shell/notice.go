package shell

import (
	"errors"
	"path/filepath"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/fileio/source"
	"gridwork/ui/internal/i18n"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// Tone is how serious a [Notice] is.
type Tone uint8

// The tones. Only news goes away by itself.
const (
	News Tone = iota
	Warning
	Failure
)

// Notice is a message that floats over a window, and is in nobody's way.
type Notice struct {
	Tone    Tone
	Text    string // one short line
	Detail  string // wraps
	Excerpt string // a line from a file

	ButtonLabel string // with OnButton, one thing to do about it
	OnButton    func()
}

func errorNotice(what string, cause error) Notice {
	notice := Notice{Tone: Failure, Text: what, Detail: i18n.Cause(cause)}
	if finding, ok := errors.AsType[source.Finding](cause); ok {
		notice.Detail, notice.Excerpt = describe(finding), finding.Excerpt
	}
	return notice
}

func describe(finding source.Finding) string {
	name, message := source.Printable(filepath.Base(finding.File)), i18n.Cause(finding)
	switch {
	case finding.File == "" && finding.Line == 0:
		return message
	case finding.File == "":
		return tr.F("Line %d, column %d: %s", finding.Line, max(finding.Column, 1), message)
	case finding.Line == 0:
		return name + ": " + message
	}
	return tr.F("%s, line %d, column %d: %s", name, finding.Line, max(finding.Column, 1), message)
}

func noticeContent(notice Notice, dismiss func()) fyne.CanvasObject {
	icon, border := fyne.Resource(fynetheme.NewPrimaryThemedResource(fynetheme.InfoIcon())), theme.Accent
	switch notice.Tone {
	case Warning:
		icon, border = fynetheme.NewWarningThemedResource(fynetheme.WarningIcon()), theme.Warning
	case Failure:
		icon, border = fynetheme.NewErrorThemedResource(fynetheme.ErrorIcon()), theme.Danger
	case News:
	}
	buttons := widgets.Row(4)
	if notice.OnButton != nil {
		buttons.Add(widgets.NewButton(notice.ButtonLabel, nil, func() { dismiss(); notice.OnButton() }))
	}
	closer := widgets.NewButton("", fynetheme.CancelIcon(), dismiss)
	closer.Importance = widget.LowImportance
	buttons.Add(closer)

	heading := widgets.NewParagraph(notice.Text)
	heading.TextStyle.Bold = notice.Detail != ""
	body := widgets.Column(-12, heading)
	width := fyne.MeasureText(notice.Text, fynetheme.TextSize(), heading.TextStyle).Width + buttons.MinSize().Width + 76
	if notice.Detail != "" {
		body.Add(widgets.NewParagraph(notice.Detail))
		width = max(width, 560)
	}
	if notice.Excerpt != "" {
		line := widgets.NewParagraph(notice.Excerpt)
		// Fyne cuts the foot off Japanese in a line of its monospaced font, which is lower.
		line.TextStyle.Monospace = !strings.ContainsFunc(notice.Excerpt, func(r rune) bool { return r > unicode.MaxLatin1 && r != '…' })
		excerpt := widgets.NewPanel(theme.Sunken, line)
		excerpt.Radius = 6
		body = widgets.Column(0, body, widgets.Inset(8, 4, excerpt))
	}
	mark := container.NewVBox(widgets.Inset(2, 8, widget.NewIcon(icon)))
	card := widgets.NewCard(widgets.Inset(10, 6, container.NewBorder(nil, nil, mark, container.NewVBox(buttons), body)))
	card.Border = border
	return widgets.AtLeast(width, 0, card)
}
