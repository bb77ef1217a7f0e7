package action

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/tr"
)

// HelpSheet lists the keys that widgets handle themselves, then every action that has a key.
func (t *Table) HelpSheet(own []KeyHelp) fyne.CanvasObject {
	sheet := kit.Column(14)
	section := func(title string, rows []KeyHelp) {
		if len(rows) == 0 {
			return
		}
		heading := kit.NewText(title, look.Accent)
		heading.Style.Bold = true
		column := kit.Column(4, heading)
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
	does, keys := kit.NewParagraph(row.Does), kit.NewParagraph(row.Keys)
	keys.Alignment, keys.Importance = fyne.TextAlignTrailing, widget.LowImportance
	padding := theme.InnerPadding()
	return kit.Inset(-padding, -padding, kit.Arrange(
		func() fyne.Size { return does.MinSize().Max(keys.MinSize()) },
		func(size fyne.Size) {
			width := min(fyne.MeasureText(row.Keys, theme.TextSize(), keys.TextStyle).Width+2*padding+1, size.Width*2/5)
			kit.Place(does, 0, 0, size.Width-width, size.Height)
			kit.Place(keys, size.Width-width, 0, width, size.Height)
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
