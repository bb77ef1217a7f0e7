package dialogs

import (
	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/picker"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/widgets"
)

// Properties asks for the title and for what the applet page holds.
func Properties(w *workspace.Workspace) {
	state, f := w.State(), &form{}
	p := &state.Properties
	sheet, showSheet := sheetChooser(w, p, func() { f.changed() })
	content := widgets.Column(10,
		across(f.text(tr.T("Title"), &state.Title), f.trimmed(tr.T("Author"), &p.Author)),
		f.prose(tr.T("Briefing for the players"), &p.Briefing),
		sheet,
		across(f.number(tr.T("Tile size in pixels"), &p.TileSize, 1, scenario.MaxTileSize),
			widgets.Labelled(tr.T("Encoding of the data file"), picker.NewWordDropdown(w.Canvas, &p.Encoding, scenario.Encodings()))),
		across(widgets.Labelled(tr.T("Label font"), picker.NewWordDropdown(w.Canvas, &p.Font, scenario.Fonts())),
			f.number(tr.T("Label size"), &p.FontSize, 1, scenario.MaxFontSize)),
		across(f.number(tr.T("Applet width"), &p.AppletWidth, 1, scenario.MaxAppletSide), f.number(tr.T("Applet height"), &p.AppletHeight, 1, scenario.MaxAppletSide)),
		widgets.Flush(note(tr.T("All but the title and the encoding are saved in the applet page beside the data file."))))
	dialog := widgets.Ask(w.Canvas, widgets.Question{
		Title: tr.T("Scenario Properties"), Content: content, Width: 520, Focus: f.entries[0],
		Choices: []widgets.Choice{widgets.Cancel(), {
			Label: tr.T("Apply"), Role: widgets.Default,
			Ready: func() bool { return f.ready() && p.Tiles() > 0 },
			Run:   func() { w.ApplyState(tr.T("Change properties"), state) },
		}},
	})
	f.changed = func() {
		showSheet()
		dialog.Changed()
	}
	f.changed()
}
