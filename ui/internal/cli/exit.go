package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gridwork/fileio/source"
)

const (
	exitSuccess   = 0
	exitFailure   = 1
	exitWrongCall = 2
)

// errReported fails a command that has already printed why.
var errReported = errors.New("failure already reported")

// usageError is a wrong call, as opposed to bad input.
type usageError struct{ error }

// report prints a command's error and returns the exit status for it.
func report(cmd *cobra.Command, err error) int {
	if err == nil {
		return exitSuccess
	}
	message := source.Printable(err.Error())
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintf(cmd.ErrOrStderr(), "gridwork: %s\nSee '%s --help'.\n", message, cmd.CommandPath())
		return exitWrongCall
	}
	if _, ok := errors.AsType[source.Finding](err); ok {
		cmd.PrintErrln(message)
	} else if !errors.Is(err, errReported) {
		cmd.PrintErrln("gridwork: " + message)
	}
	return exitFailure
}
