package picker

import (
	"fyne.io/fyne/v2"

	"gridwork/core/scenario"
	"gridwork/ui/internal/scenario/editor/field"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/widgets"
)

// Show opens the picker that a record's field has, and reports whether it has one.
func Show(w *workspace.Workspace, anchor fyne.CanvasObject, ref scenario.Ref, f field.Field) bool {
	if !w.State().Has(ref) { // undone since its control was last updated
		return true
	}
	set := func(text string) {
		if err := w.SetField(ref, f, text); err != nil {
			w.Notify(err.Error())
		}
	}
	switch f.Control {
	case field.Choice, field.Members:
		showLink(w, anchor, ref, f)
	case field.Tile:
		showTiles(w, anchor, f.Rank(w.Index(), ref), set, func() { w.SetTileFromPicture(ref, f) })
	case field.Color:
		showColors(w, anchor, f.Get(w.Index(), ref), set)
	default:
		return false
	}
	return true
}

// Picture returns what a field's value looks like, if it looks like anything.
func Picture(w *workspace.Workspace, ref scenario.Ref, f field.Field) widgets.Picture {
	x := w.Index()
	switch {
	case f.Control == field.Tile:
		return w.Tile(f.Rank(x, ref))
	case f.Control == field.Color:
		if c, err := field.ParseColor(f.Get(x, ref)); err == nil {
			return widgets.Picture{Ground: c.Nearest()}
		}
	case f.Link != nil && f.Control != field.Members:
		for _, target := range f.Link.Chosen(x, ref) {
			return w.Picture(target)
		}
	}
	return widgets.Picture{}
}
