package action

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// HelpSheet lists the keys that widgets handle themselves, then every action that has a key.
func (t *Table) HelpSheet(own []KeyHelp) fyne.CanvasObject {
	sheet := widgets.Column(14)
	section := func(title string, rows []KeyHelp) {
		if len(rows) == 0 {
			return
		}
		heading := widgets.NewText(title, theme.Accent)
		heading.Style.Bold = true
		column := widgets.Column(4, heading)
		for _, row := range rows {
			column.Add(helpRow(row))
		}
		sheet.Add(column)
	}
	section(tr.T("Basics"), slices.Concat(own, helpFor(t.unlisted)))
	for _, menu := range t.menus {
		section(menu.Title, helpFor(menu.actions()))
	}
	return sheet
}

// helpRow gives the keys up to two fifths of the width, and wraps both columns.
func helpRow(row KeyHelp) fyne.CanvasObject {
	does, keys := widgets.NewParagraph(row.Does), widgets.NewParagraph(row.Keys)
	keys.Alignment, keys.Importance = fyne.TextAlignTrailing, widget.LowImportance
	padding := fynetheme.InnerPadding()
	return widgets.Inset(-padding, -padding, widgets.Arrange(
		func() fyne.Size { return does.MinSize().Max(keys.MinSize()) },
		func(size fyne.Size) {
			width := min(fyne.MeasureText(row.Keys, fynetheme.TextSize(), keys.TextStyle).Width+2*padding+1, size.Width*2/5)
			widgets.Place(does, 0, 0, size.Width-width, size.Height)
			widgets.Place(keys, size.Width-width, 0, width, size.Height)
		}, does, keys))
}

func helpFor(actions Group) []KeyHelp {
	var rows []KeyHelp
	for _, a := range actions {
		var keys []string
		for _, key := range a.Keys {
			keys = append(keys, key.String())
		}
		if len(keys) > 0 && a.Label != "" {
			rows = append(rows, KeyHelp{Keys: strings.Join(slices.Compact(keys), ",  "), Does: strings.TrimSuffix(a.Label, "…")})
		}
	}
	return rows
}
