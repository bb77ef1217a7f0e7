package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gridwork/fileio/source"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Print what is wrong in files, with lines and columns",
		Long: "Print what is wrong in files, as file:line:column: error: … or warning: …\n\n" +
			"The exit status is 1 if there is an error, and 0 if there are only warnings.",
		Example: "  gridwork check chuhan.dat game.txt",
		Args:    cobra.MinimumNArgs(1),
	}
	encoding := encodingFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var verdict error
		for _, arg := range args {
			opened, err := open(cmd, arg, *encoding)
			if finding, ok := errors.AsType[source.Finding](err); ok {
				opened.Findings = append(opened.Findings, finding)
			}
			for _, finding := range opened.Findings {
				if _, err := fmt.Fprintln(cmd.OutOrStdout(), finding.Error()); err != nil {
					return err
				}
				if finding.Severity != source.Warning {
					verdict = errReported
				}
			}
		}
		return verdict
	}
	return cmd
}
