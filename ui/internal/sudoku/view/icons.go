package view

import (
	"embed"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

//go:embed icons/*.svg
var iconFiles embed.FS

func icon(name string) fyne.Resource {
	data, _ := iconFiles.ReadFile("icons/" + name + ".svg") // a test asks for each
	return theme.NewThemedResource(fyne.NewStaticResource("sudoku-"+name+".svg", data))
}
