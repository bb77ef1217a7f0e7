// Emptywindow is the peer of the home window in the benchmarks: a Fyne window of the same size with nothing in it.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	_ "gridwork/ui/internal/i18n/locale"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "app.gridwork.empty", Name: "Empty", Migrations: map[string]bool{"fyneDo": true}})
	window := app.New().NewWindow("Empty")
	window.Resize(fyne.NewSize(960, 680))
	window.ShowAndRun()
}
