package dialogs

import (
	"errors"
	"slices"
	"unicode"

	"gridwork/core/scenario"
	"gridwork/fileio/source"
	"gridwork/fileio/wcp"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/widgets"
)

// AppletEncoding offers Shift_JIS for an exported applet's data file. It asks nothing where the bytes would be the same.
func AppletEncoding(w *workspace.Workspace, chosen func(scenario.Encoding)) {
	words, own := w.State().Scenario, w.State().Properties.Encoding
	words.Map = scenario.NewGrid(1, 1, 0) // cells are only digits
	data, err := wcp.Encode(words, source.Style{Encoding: source.ShiftJIS})
	plain := err == nil && !slices.ContainsFunc(data, func(b byte) bool { return b > unicode.MaxASCII })
	if own == scenario.ShiftJIS || plain && own != scenario.UTF16LE && own != scenario.UTF16BE {
		chosen(own)
		return
	}
	choice := func(encoding scenario.Encoding, role widgets.Role) widgets.Choice {
		return widgets.Choice{Label: tr.F("Use %s", encoding), Role: role, Run: func() { chosen(encoding) }}
	}
	question := widgets.Question{
		Title: tr.T("Which encoding for the applet?"), Width: 480,
		Message: tr.F("An applet of that time is likely to expect Shift_JIS. This scenario is in %s.", own),
		Choices: []widgets.Choice{widgets.Cancel(), choice(own, widgets.Plain), choice(scenario.ShiftJIS, widgets.Default)},
	}
	if lacking, ok := errors.AsType[*source.UnencodableError](err); ok {
		question.Message += "\n\n" + tr.F("To use Shift_JIS, first change what it can't write: %s", lacking.List())
		question.Choices = []widgets.Choice{widgets.Cancel(), choice(own, widgets.Default)}
	}
	widgets.Ask(w.Canvas, question)
}
