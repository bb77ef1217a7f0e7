// Gridwork is Sudoku, Battleship and an editor for W.C.P. strategy scenarios.
package main

import (
	"os"

	"gridwork/ui"
)

func main() { os.Exit(ui.Run(os.Args[1:])) }
