package dialogs

import (
	"math"

	"gridwork/core/scenario"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/mapexport"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/tr"
)

// PictureSize asks how large a tile is to be in an exported picture. It offers the sheet's size, or the largest that the limit allows.
func PictureSize(w *workspace.Workspace, chosen func(tileSize int)) {
	cells, f := w.State().Map.Bounds().Size(), &form{}
	largest := min(int(math.Sqrt(float64(mapexport.MaxPixels/(cells.X*cells.Y)))), scenario.MaxTileSize)
	size, result := min(w.State().Properties.TileSize, largest), note("")
	dialog := kit.Ask(w.Canvas, kit.Question{
		Title:   tr.T("Export Picture"),
		Content: kit.Column(6, f.number(tr.T("Tile size in pixels"), &size, 1, largest), kit.Flush(result)), Focus: f.entries[0],
		Choices: []kit.Choice{kit.Cancel(), {Label: tr.T("Export…"), Role: kit.Default, Ready: f.ready, Run: func() { chosen(size) }}},
	})
	f.changed = func() {
		result.SetText(tr.F("The picture will be %d × %d pixels.", cells.X*size, cells.Y*size))
		dialog.Changed()
	}
	f.changed()
}
