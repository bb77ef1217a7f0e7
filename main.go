// Gridwork is Sudoku, Battleship and an editor for W.C.P. strategy scenarios.
package main

import (
	_ "embed"
	"os"

	"gridwork/ui"
)

// A plain "go build" or "go install" embeds no metadata by itself.
var (
	//go:embed FyneApp.toml
	manifest []byte
	//go:embed Icon.png
	icon []byte
)

func main() { os.Exit(ui.Run(os.Args[1:], manifest, icon)) }
