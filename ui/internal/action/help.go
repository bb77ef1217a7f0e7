package action

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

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
		column := kit.Column(5, heading)
		for _, row := range rows {
			does := kit.NewText(row.Does, look.Ink)
			does.Shrinks = true
			column.Add(container.NewBorder(nil, nil, nil, kit.Inset(12, 0, kit.NewText(row.Keys, look.Muted)), does))
		}
		sheet.Add(column)
	}
	section(tr.T("Basics"), slices.Concat(own, helpFor(t.unlisted)))
	for _, menu := range t.menus {
		section(menu.Title, helpFor(menu.actions()))
	}
	return sheet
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
