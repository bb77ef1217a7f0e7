// Package ui is the program: its command line, and the windows that it opens.
package ui

import (
	"os"

	"gridwork/fileio/source"
	"gridwork/ui/internal/cli"
)

// Run carries out a command line, without the program's name, and returns the exit status.
func Run(args []string) int {
	return cli.Run(args, cli.Env{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		OpenWindows: func([]string, source.Encoding) error { return os.ErrInvalid },
	})
}
