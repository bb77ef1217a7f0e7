package setup

import (
	"cmp"

	"fyne.io/fyne/v2"

	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/widgets"
)

// HasBriefing reports whether a scenario's author has said anything to its players.
func HasBriefing(p scenario.Properties) bool { return p.Author != "" || p.Briefing != "" }

// ShowBriefing shows the author's words again, during play.
func ShowBriefing(w *shell.Window, title string, p scenario.Properties) {
	w.Ask(widgets.Question{
		Title: cmp.Or(title, tr.T("Briefing")), Content: widgets.Column(6, briefing(p)...),
		Width: 560, Choices: []widgets.Choice{widgets.Done()},
	})
}

func briefing(p scenario.Properties) (lines []fyne.CanvasObject) {
	if p.Author != "" {
		author := widgets.NewCaption(tr.F("By %s", p.Author))
		author.Shrinks = true
		lines = append(lines, author)
	}
	if p.Briefing != "" {
		lines = append(lines, widgets.Flush(widgets.NewParagraph(p.Briefing)))
	}
	return lines
}
