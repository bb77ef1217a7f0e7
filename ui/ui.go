// Package ui is the program: its command line, and the windows that it opens.
package ui

import (
	"fmt"
	"os"

	"github.com/BurntSushi/toml"

	"gridwork/fileio/source"
	"gridwork/ui/internal/cli"
)

// metadata is what the program needs of FyneApp.toml.
type metadata struct {
	Details struct {
		Name, ID, Version string
		Build             int
	}
	Migrations map[string]bool
}

// Run carries out a command line, without the program's name, and returns the exit status.
// The manifest is the content of FyneApp.toml.
func Run(args []string, manifest []byte) int {
	var meta metadata
	if err := toml.Unmarshal(manifest, &meta); err != nil {
		fmt.Fprintln(os.Stderr, "gridwork: FyneApp.toml:", err)
		return 1
	}
	return cli.Run(args, cli.Env{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Version: meta.Details.Version,
		OpenWindows: func(paths []string, encoding source.Encoding) error { return openWindows(meta, paths, encoding) },
	})
}

func noWindows(reason string) error {
	return fmt.Errorf("%s. The games also run in the console: try 'gridwork sudoku play' or 'gridwork battleship play'", reason)
}
