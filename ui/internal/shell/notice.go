package shell

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/fileio/source"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/tr"
	"gridwork/ui/internal/translations"
)

// Tone is how serious a [Notice] is.
type Tone uint8

// The tones. Only news goes away by itself.
const (
	News Tone = iota
	Warning
	Failure
)

// Notice is a message that floats at the foot of a window, and is in nobody's way.
type Notice struct {
	Tone    Tone
	Text    string // one short line
	Detail  string // wraps
	Excerpt string // a line from a file

	ButtonLabel string // with OnButton, one thing to do about it
	OnButton    func()
}

func errorNotice(what string, cause error) Notice {
	notice := Notice{Tone: Failure, Text: what, Detail: translations.Cause(source.Printable(cause.Error()))}
	if finding, ok := errors.AsType[source.Finding](cause); ok {
		notice.Detail, notice.Excerpt = describe(finding), finding.Excerpt
	}
	return notice
}

func describe(finding source.Finding) string {
	name, message := source.Printable(filepath.Base(finding.File)), translations.Cause(source.Printable(finding.Message))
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

const (
	mostNotices = 3
	newsLife    = 3 * time.Second
)

type noticeCard struct {
	notice Notice
	object fyne.CanvasObject
	expiry *time.Timer
}

// noticeLayer stacks notices and tasks' progress from the bottom of a window.
type noticeLayer struct {
	layer *fyne.Container
	cards []*noticeCard
}

func newNoticeLayer() *noticeLayer {
	n := &noticeLayer{}
	n.layer = kit.Arrange(func() fyne.Size { return fyne.Size{} }, n.place)
	return n
}

func (n *noticeLayer) place(size fyne.Size) {
	const margin, gap = 14, 8
	bottom := size.Height - margin
	for _, card := range slices.Backward(n.layer.Objects) {
		width := min(card.MinSize().Width, size.Width-2*margin)
		card.Resize(fyne.NewSize(width, card.Size().Height)) // wrapped text knows its height only at a width
		height := card.MinSize().Height
		kit.Place(card, float32(int(size.Width-width)/2), bottom-height, width, height)
		bottom -= height + gap
	}
}

func (n *noticeLayer) put(object fyne.CanvasObject) {
	n.layer.Add(object)
	n.layer.Refresh()
}

func (n *noticeLayer) take(object fyne.CanvasObject) {
	n.layer.Remove(object)
	n.layer.Refresh()
}

func (n *noticeLayer) add(notice Notice, newsExpires bool) {
	n.removeIf(func(old Notice) bool {
		return old.Tone == News || old.Text == notice.Text && old.Detail == notice.Detail
	})
	if len(n.cards) == mostNotices {
		n.remove(n.cards[0])
	}
	card := &noticeCard{notice: notice}
	card.object = noticeContent(notice, func() { n.remove(card) })
	if notice.Tone == News && notice.OnButton == nil && newsExpires {
		card.expiry = time.AfterFunc(newsLife, func() { fyne.Do(func() { n.remove(card) }) })
	}
	n.cards = append(n.cards, card)
	n.put(card.object)
}

func (n *noticeLayer) remove(card *noticeCard) {
	if card.expiry != nil {
		card.expiry.Stop()
	}
	n.cards = slices.DeleteFunc(n.cards, func(other *noticeCard) bool { return other == card })
	n.take(card.object)
}

func (n *noticeLayer) removeIf(stale func(Notice) bool) {
	for _, card := range slices.Clone(n.cards) {
		if stale(card.notice) {
			n.remove(card)
		}
	}
}

func (n *noticeLayer) clear() { n.removeIf(func(Notice) bool { return true }) }

func (n *noticeLayer) dismissNewest() bool {
	if len(n.cards) == 0 {
		return false
	}
	n.remove(n.cards[len(n.cards)-1])
	return true
}

func (n *noticeLayer) showing() []Notice {
	var notices []Notice
	for _, card := range n.cards {
		notices = append(notices, card.notice)
	}
	return notices
}

func noticeContent(notice Notice, dismiss func()) fyne.CanvasObject {
	icon, border := fyne.Resource(theme.NewPrimaryThemedResource(theme.InfoIcon())), look.Accent
	switch notice.Tone {
	case Warning:
		icon, border = theme.NewWarningThemedResource(theme.WarningIcon()), look.Warning
	case Failure:
		icon, border = theme.NewErrorThemedResource(theme.ErrorIcon()), look.Danger
	case News:
	}
	buttons := kit.Row(4)
	if notice.OnButton != nil {
		buttons.Add(kit.NewButton(notice.ButtonLabel, nil, func() { dismiss(); notice.OnButton() }))
	}
	closer := kit.NewButton("", theme.CancelIcon(), dismiss)
	closer.Importance = widget.LowImportance
	buttons.Add(closer)

	heading := kit.NewParagraph(notice.Text)
	heading.TextStyle.Bold = notice.Detail != ""
	body := kit.Column(-12, heading)
	width := fyne.MeasureText(notice.Text, theme.TextSize(), heading.TextStyle).Width + buttons.MinSize().Width + 76
	if notice.Detail != "" {
		body.Add(kit.NewParagraph(notice.Detail))
		width = max(width, 560)
	}
	if notice.Excerpt != "" {
		line := kit.NewParagraph(notice.Excerpt)
		// Fyne cuts the foot off Japanese in a line of its monospaced font, which is lower.
		line.TextStyle.Monospace = !strings.ContainsFunc(notice.Excerpt, func(r rune) bool { return r > unicode.MaxLatin1 && r != '…' })
		excerpt := kit.NewPanel(look.Sunken, line)
		excerpt.Radius = 6
		body = kit.Column(0, body, kit.Inset(8, 4, excerpt))
	}
	mark := container.NewVBox(kit.Inset(2, 8, widget.NewIcon(icon)))
	card := kit.NewCard(kit.Inset(10, 6, container.NewBorder(nil, nil, mark, container.NewVBox(buttons), body)))
	card.Border = border
	return kit.AtLeast(width, 0, card)
}
