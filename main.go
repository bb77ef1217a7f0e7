// Gridwork is Sudoku, Battleship and an editor for W.C.P. strategy scenarios.
package main

import (
	_ "embed"
	"os"

	"gridwork/ui"
)

// A plain "go build" or "go install" embeds no metadata by itself.
//
//go:embed FyneApp.toml
var manifest []byte

func main() { os.Exit(ui.Run(os.Args[1:], manifest)) }
